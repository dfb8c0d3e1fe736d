"""Runs Python inside the shipped runtime, in a browser.

    with chromium() as browser:
        run_python(browser, '''
            from pencil_mines.rules.levels import LEVELS
            def main():
                return len(LEVELS)
        ''')

To time something, use `from browser import window` and `window.performance.now()`.
"""

import json
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

from pencil_mines_builder.compiler import Module, bundle, game_library, read_package

TESTS = Path(__file__).parents[1]

ENTRY = """
import javascript
from browser import window
import script

def main():
    window.result = javascript.JSON.stringify(script.main())
"""


def library(**sources):
    """The game, the tests that can run in a browser, and the given modules."""
    packages = ("tests", "tests.builder", "tests.builder.compiler")
    return {
        **game_library(),
        **{name: Module(name, "", name, is_package=True) for name in packages},
        **read_package(TESTS / "game", "tests.game"),
        **read_package(
            TESTS / "builder" / "compiler" / "samples", "tests.builder.compiler.samples"
        ),
        **{name: Module(name, dedent(source), f"{name}.py") for name, source in sources.items()},
    }


def load(page, scripts):
    """Run a bundle in a page. A failure at start-up is raised here."""
    for script in (scripts.runtime, scripts.game):
        page.evaluate("script => { (0, eval)(script) }", script)


@contextmanager
def python_page(browser, source, at="about:blank"):
    """A page in which the source's main() has run. `window.result` is its value as JSON."""
    scripts = bundle(library(script=source, entry=ENTRY), "entry")
    page = browser.new_page()
    try:
        page.goto(at)
        load(page, scripts)
        yield page
    finally:
        page.close()


def run_python(browser, source):
    """What the source's main() returns, by way of JSON. An exception in it is raised here."""
    with python_page(browser, source) as page:
        return json.loads(page.evaluate("window.result"))
