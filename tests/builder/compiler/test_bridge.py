"""Python and the browser's objects, calling each other."""

import pytest
from playwright.sync_api import Error

from tests.support.runtime import python_page, run_python
from tests.support.serving import serve

PRELUDE = """
import javascript
from browser import document, window
from tests.builder.compiler.samples import outcome
"""


def script(body):
    """A module whose main() has the given body, which is indented as in a test."""
    return f"{PRELUDE}\ndef main():{body}"


def test_values_come_in_as_python_values(browser):
    body = """
        js = window.eval("({whole: 3, part: 0.5, big: 2 ** 60, small: 5n, yes: true, wide: '😀'})")
        return repr([js.whole, js.part, js.big, js.small + 1, js.yes, len(js.wide), js["whole"]])
    """
    assert run_python(browser, script(body)) == repr([3, 0.5, 2**60, 6, True, 1, 3])


def test_values_go_out_as_copies(browser):
    body = """
        options = {"list": [1, (2.5, None)], "__proto__": "😀", 7: True}
        first = window.JSON.stringify(options)
        options["list"] = 0
        return first, window.JSON.stringify(options)
    """
    assert run_python(browser, script(body)) == [
        '{"7":true,"list":[1,[2.5,null]],"__proto__":"😀"}',
        '{"7":true,"list":0,"__proto__":"😀"}',
    ]


def test_null_and_undefined_are_falsy_but_not_none(browser):
    body = """
        return [
            [bool(nothing), nothing is None, nothing == "a", nothing in {"a": 1}, nothing in {1},
             nothing in ("a",), isinstance(nothing, str), hasattr(nothing, "x"),
             getattr(nothing, "x", "default"), outcome(lambda: nothing.x), f"{nothing}"]
            for nothing in (document.body.closest("p"), window.eval("undefined"))
        ]
    """
    assert run_python(browser, script(body)) == [
        [*[False] * 8, "default", "raises AttributeError", f"<JavaScript {name}>"]
        for name in ("null", "undefined")
    ]


def test_elements_have_their_own_methods_and_keep_their_identity(browser):
    body = """
        made = document.createElement("p")
        made.textContent = "<b>"
        made.style.setProperty("--size", 4)
        made.dataset["x"] = 2
        document.body.append(made, document.createElement("p"))
        found = document.querySelectorAll("p")
        return [
            made.outerHTML, window.Object.keys(made).length, len(found), made in found,
            found[0] is made, found[-1] == made, {made: "key"}[found[0]],
            [each.tagName for each in found], outcome(lambda: found[2]),
            outcome(lambda: made.missing), getattr(made, "missing", 0), "x" in made.dataset,
        ]
    """
    assert run_python(browser, script(body)) == [
        *('<p data-x="2" style="--size: 4;">&lt;b&gt;</p>', 0, 2, True, True, False, "key"),
        *(["P", "P"], "raises IndexError", "raises AttributeError", 0, True),
    ]


def test_constructors_arrays_and_detached_methods(browser):
    body = """
        array = window.Array.new()
        was_true = bool(array)
        push = array.push
        push(1, "a", 2.5)
        url = window.URL.new("b", "https://example.org/a/")
        return [was_true, bool(array), list(array), array[1:], str(url), array.length]
    """
    expected = [False, True, [1, "a", 2.5], ["a", 2.5], "https://example.org/a/b", 3]
    assert run_python(browser, script(body)) == expected


def test_a_listener_gets_the_arguments_it_has_room_for_and_can_be_removed(browser):
    body = """
        heard = []
        class Ear:
            def hear(self, event):
                heard.append(event.type)
        ear = Ear()
        window.addEventListener("ping", ear.hear, {"passive": True})
        window.addEventListener("ping", lambda: heard.append("once"), {"once": True})
        for _ in range(2):
            window.dispatchEvent(window.Event.new("ping"))
        window.removeEventListener("ping", ear.hear)
        window.dispatchEvent(window.Event.new("ping"))
        window.Array.of("a").forEach(lambda *args: heard.append(len(args)))
        return heard, window.Array.of(ear)[0] is ear
    """
    assert run_python(browser, script(body)) == [["ping", "once", "ping", 3], True]


def test_a_javascript_error_is_an_exception(browser):
    body = """
        try:
            window.URL.new("not a URL")
        except Exception as error:
            return type(error).__name__, str(error), outcome(javascript.JSON.parse, "{")
    """
    kind, message, parsing = run_python(browser, script(body))
    assert (kind, parsing) == ("JavascriptError", "raises JavascriptError")
    assert "Invalid URL" in message


def test_json_gives_plain_python_data(browser):
    text = '{"b":[1,2.5,null,{"__proto__":true}],"hasOwnProperty":"😀"}'
    body = f"""
        data = javascript.JSON.parse({text!r})
        return repr(data), javascript.JSON.stringify(data), javascript.JSON.stringify([2**70])
    """
    data = {"b": [1, 2.5, None, {"__proto__": True}], "hasOwnProperty": "😀"}
    assert run_python(browser, script(body)) == [repr(data), text, f"[{2**70}]"]


def test_a_window_of_another_origin_can_be_held_and_written_to(browser):
    body = """
        def hear(event):
            window.heard = [event.data.echo, event.source == frame.contentWindow]
        frame = document.createElement("iframe")
        frame.sandbox = "allow-scripts"
        frame.src = window.location.href
        frame.onload = lambda: frame.contentWindow.postMessage({"echo": "hello"}, "*")
        window.addEventListener("message", hear)
        document.body.append(frame)
    """
    echo = b"<script>onmessage = event => event.source.postMessage(event.data, '*')</script>"
    with serve({"index.html": echo}) as url, python_page(browser, script(body), at=url) as page:
        assert page.wait_for_function("window.heard").json_value() == ["hello", True]


FAILING = """
from browser import window

class Board:
    def redraw(self):
        return {}["square"]

def on_click(event):
    Board().redraw()

def main():
    window.addEventListener("click", on_click)
"""


def test_an_uncaught_exception_in_a_callback_is_logged_with_its_functions(browser):
    with python_page(browser, FAILING) as page:
        with page.expect_console_message() as logged:
            page.evaluate("dispatchEvent(new Event('click'))")
        assert logged.value.type == "error"
        assert logged.value.text == "KeyError: 'square'\n  in Board.redraw\n  in on_click"


def test_a_failure_at_start_up_is_a_javascript_error(browser):
    with pytest.raises(Error, match=r"ZeroDivisionError: division by zero\n  in main"):
        run_python(browser, "def main():\n    return 1 / 0")


LEAKY = """
from browser import window

def steps(held):
    try:
        yield 1
        yield 2
    finally:
        held.x = 1

def fail(held):
    raise ValueError(held)

def use(held):
    next(steps(held))
    try:
        fail(held)
    except ValueError:
        pass
    window.Promise.new(lambda resolve: resolve(lambda: held))
    window.Array.of(1).forEach(lambda: held)

def main():
    window.use = use
"""


def test_callbacks_exceptions_and_abandoned_generators_leave_nothing_behind(browser):
    with python_page(browser, LEAKY) as page:
        page.evaluate("""() => {
            window.refs = Array.from({length: 5000}, () => {
                const held = {};
                use(held);
                return new WeakRef(held);
            });
        }""")

        def survivors():
            page.request_gc()
            return page.evaluate("refs.filter(ref => ref.deref()).length")

        # The engine's caches may hold the last few, and a collection under way spares the new.
        assert any(survivors() < 50 for _ in range(10))
