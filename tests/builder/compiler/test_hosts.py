"""The scripts run wherever a page can be put."""

import pytest

from pencil_mines_builder.compiler import bundle
from tests.support.runtime import library
from tests.support.serving import serve

APP = r"""
from browser import document, window

NUL = "\0"

def use_extras():
    from extra import WORD
    document.title = WORD + f" </ScRiPt><!--{ord(NUL)}"

def main():
    window.useExtras = use_extras
    document.body.textContent = f"started {2**64}"
"""
STARTED = f"started {2**64}"
OURS = ["__BRYTHON__", "useExtras"]
PLAYWRIGHTS = ("__pw", "__playwright")
# Otherwise the browser asks for an icon, perhaps after the host has stopped, and logs the failure.
NO_ICON = '<link rel="icon" href="data:,">'
PAGE = """<!doctype html><meta charset="utf-8">{head}<body>
<script src="runtime.js" defer></script><script src="game.js" defer></script>"""


@pytest.fixture(scope="module")
def scripts():
    return bundle(library(app=APP, extra="WORD = 'late'"), "app", late=["extra"])


def site(scripts, head=""):
    files = {"index.html": PAGE.format(head=NO_ICON + head), "runtime.js": scripts.runtime}
    files |= {"game.js": scripts.game, "extras.js": scripts.extras}
    return {name: text.encode() for name, text in files.items()}


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.set_default_timeout(120_000)
    complaints = []
    page.on("pageerror", complaints.append)
    page.on("console", lambda message: complaints.append(message.text))
    yield page
    page.close()
    assert not complaints


def test_from_disk_with_extras_loaded_later(page, scripts, tmp_path):
    for name, content in site(scripts).items():
        (tmp_path / name).write_bytes(content)
    page.goto((tmp_path / "index.html").as_uri())
    assert page.inner_text("body") == STARTED
    page.add_script_tag(url="extras.js")
    page.evaluate("useExtras()")
    assert page.title() == "late </ScRiPt><!--0"


def test_inline(page, scripts):
    parts = (scripts.runtime, scripts.extras, scripts.game, "useExtras()")
    page.set_content("<body>" + "".join(f"<script>{part}</script>" for part in parts))
    assert page.title() == "late </ScRiPt><!--0"


def test_under_a_policy_that_forbids_eval(page, scripts):
    policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'self'">"""
    with serve(site(scripts, policy)) as url:
        page.goto(url)
        assert page.inner_text("body") == STARTED


def test_in_a_sandbox(page, scripts):
    host = f'{NO_ICON}<iframe sandbox="allow-scripts" src="index.html"></iframe>'.encode()
    with serve(site(scripts) | {"host.html": host}) as url:
        page.goto(url + "host.html")
        page.frame_locator("iframe").get_by_text(STARTED).wait_for()


def test_the_runtime_asks_nothing_of_the_browser_and_adds_one_global(page, scripts):
    watch = """<script>
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "navigator"])
            Object.defineProperty(window, name, {get() { console.log(name) }});
        delete Set.prototype.difference;
        const before = Object.keys(window);
    </script>"""
    with serve(site(scripts, watch)) as url:
        page.goto(url)
        added = page.evaluate("Object.keys(window).filter(name => !before.includes(name))")
        assert [name for name in added if not name.startswith(PLAYWRIGHTS)] == OURS
        assert page.evaluate("'difference' in Set.prototype") is False
