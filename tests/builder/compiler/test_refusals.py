"""Python that the browser would not run as CPython does stops the build, at its line."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from pencil_mines_builder.compiler import Module, bundle
from pencil_mines_builder.errors import BuildError

ROOT = Path(__file__).parents[3]


def build(source, other=""):
    sources = {"app": source, "other": other, "unshipped": ""}
    library = {name: Module(name, text, f"{name}.py") for name, text in sources.items()}
    return bundle(library, "app")


def assert_refused(source, cause):
    """The fault is on the line that ends in `#!`, or else on the first."""
    line = source[: max(source.find("#!"), 0)].count("\n") + 3
    with pytest.raises(BuildError, match=re.escape(f"app.py:{line}: {cause}")):
        build(f"x = 1\n\n{source}\n")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import math", "math is imported here, but it is not shipped"),
        ("def f(): import unshipped", "unshipped is imported here"),
        ("from browser import html", "browser.html is imported here"),
        ("from __future__ import annotations", "__future__ is imported here"),
        ("from . import other", "a relative import is not available"),
        ("from other import *", "import * is not available"),
        ("import javascript; javascript.Date", "javascript.Date is not available"),
        ("def f(:", "invalid syntax"),
        ("return 1", "'return' outside function"),
    ],
)
def test_a_module_must_parse_and_import_only_what_is_shipped(source, cause):
    assert_refused(source, cause)


@pytest.mark.parametrize(
    ("source", "what"),
    [
        ("async def f(): pass", "async"),
        ("def f(): global x", "global"),
        ("match x:\n    case int(v): pass", "match"),
        ("(y := 1)", "the operator :="),
        ("x @ x", "the operator @"),
        ("x @= x", "the operator @"),
        ("+x", "unary +"),
        ("x = b'a'", "bytes"),
        ("x = 1j", "complex"),
        ("x = ...", "ellipsis"),
        ("while x: pass\nelse: pass", "else after while"),
        ("del x", "del of anything but an item"),
        ("del x.y", "del of anything but an item"),
        ("[a, b] = x", "a list as a target"),
        ("try: pass\nexcept* KeyError: pass", "except*"),
        ("try: pass\nexcept: pass #!", "except without a type"),
        ("def f(): raise", "a bare raise outside an except block"),
        ("raise KeyError from KeyError()", "raise from anything but a variable or None"),
        ("def f(): sent = yield", "the value of a yield"),
        ("f'{x!a}'", "the conversion !a"),
        ("'%d' % x", "formatting with %"),
        ("'{}'.format(x)", "str.format"),
        ("Maybe = x | None", "a union of types outside an annotation"),
        ("def f(a, /): pass", "a positional-only parameter"),
        ("@x\ndef f(): pass #!", "a decorator other than property and staticmethod"),
        ("@x.setter\ndef f(): pass #!", "a decorator other than property and staticmethod"),
        ("def f(y):\n    def g(): nonlocal y #!", "nonlocal"),
        ("def f(): return super().f()", "the name super"),
        ("{**x}", "** in a dict"),
        ("import other as another", "a plain import with a dot or an as"),
        ("class A:\n    def __len__(self): pass #!", "the name __len__"),
        ("@x\nclass A: pass #!", "a class decorator"),
        ("class A(metaclass=type): pass", "a class keyword"),
        ("class A(list): pass", "a subclass of list"),
        ("eval('1')", "the name eval"),
        ("frozenset()", "the name frozenset"),
        ("def f(): return misspelt", "the name misspelt"),
        ("def f(id): return id\nid(x) #!", "the name id"),
        ("class A:\n    y = 1\n    def f(self): return y #!", "the name y"),
        ("x.to_bytes()", "the method to_bytes"),
        ("x.swapcase()", "the method swapcase"),
        ("x.send(1)", "the method send"),
    ],
)
def test_what_is_outside_the_subset(source, what):
    assert_refused(source, f"{what} is not available in the browser.")


@pytest.mark.parametrize(
    ("source", "what"),
    [
        ("class A:\n    def __getattr__(self, name): pass #!", "the name __getattr__"),
        ("class A:\n    def __setattr__(self, name, value): pass #!", "the name __setattr__"),
        ("class A:\n    def __lt__(self, other): pass #!", "the name __lt__"),
        ("class A: __getattr__ = x", "the name __getattr__"),
        ("class A: __match_args__ = ()", "the name __match_args__"),
        ("def __getattr__(name): pass", "the name __getattr__"),
        ("x.__eq__ = x", "the name __eq__"),
        ("def __hidden(): pass", "the name __hidden"),
        ("x(__proto__=1)", "the name __proto__"),
        ("def f(__proto__=1): pass", "the name __proto__"),
        ("from other import x as __proto__", "the name __proto__"),
        ("x.__class__", "the name __class__"),
        ("getattr(x, '__dict__')", "the name __dict__"),
        ("x.__dict__['size'] = 1", "__dict__ outside a comparison"),
        ("x.__dict__.update(x)", "__dict__ outside a comparison"),
        ("vars(x)['size'] = 1", "the name vars"),
    ],
)
def test_hooks_into_the_object_model(source, what):
    assert_refused(source, f"{what} is not available in the browser.")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("len(x, x)", "len() is given 2 arguments, and takes at most 1."),
        ("divmod(x)", "divmod() is given 1 of the 2 arguments that it needs."),
        ("type('A', (), {})", "type() is given 3 arguments"),
        ("len(*x)", "len() does not take * in the browser."),
        ("len(obj=x)", "len() does not take obj in the browser."),
        ("sorted(x, **x)", "sorted() does not take ** in the browser."),
        ("x.size = property(x)", "property can only be a decorator"),
        ("def f(): return list[int]", "a type expression is only available in an annotation"),
        ("Number = int | float", "a type expression is only available in an annotation"),
    ],
)
def test_a_builtin_that_is_used_wrongly(source, cause):
    assert_refused(source, cause)


@pytest.mark.parametrize(
    "source",
    [
        "size = len('a')\ndef len(value): pass",
        "def f(): return len('a')\nf()\nlen = 3",
        "size = len('a')\nfrom other import size as len",
        "class A:\n    size = len('a') #!\n    def len(self): pass",
    ],
)
def test_a_builtin_that_is_used_and_also_redefined(source):
    assert_refused(source, "len is a builtin, and is also defined here.")


@pytest.mark.parametrize("body", ["return 1", "return x and x == 1", "pass", "if x: return True"])
def test_an_eq_that_may_return_something_else_than_a_bool(body):
    source = f"class A:\n    def __eq__(self, other): #!\n        {body}"
    assert_refused(source, "__eq__ must plainly return a bool.")


@pytest.mark.parametrize(
    "source",
    [
        "try: pass\nexcept KeyError as e: pass\nx = e #!",
        "e = 1\ntry: pass\nexcept KeyError as e: pass",
        "try: pass\nexcept KeyError as e: x = lambda: e #!",
        "try: pass\nexcept KeyError as e: x = (e for _ in 'a') #!",
        "def f(e):\n    try: pass\n    except KeyError as e: pass\n    finally: return e #!",
    ],
)
def test_an_exceptions_name_outside_its_block(source):
    assert_refused(source, "e is unset when its except block ends")


def test_an_exceptions_name_that_an_inner_block_would_unset():
    source = "try: pass\nexcept KeyError as e:\n    try: pass\n    except KeyError as e: pass #!"
    assert_refused(source, "e already holds the exception of an outer except block.")


def test_the_games_own_names_may_be_those_of_builtins_and_their_methods():
    source = "import other\ndef main(len, id): return len(id, id).title()"
    other = "class Page:\n    def title(self): pass\n    def open(self): pass"
    assert '"title"' in build(source, other).game


def test_the_type_checker_catches_a_variable_that_is_read_before_it_is_set(tmp_path):
    module = tmp_path / "unset.py"
    module.write_text("def f(x: int) -> int:\n    if x:\n        y = 1\n    return y\n")
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", module]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert re.search(r'unset\.py:4: error: Name "y" .*\[possibly-undefined\]', report)
