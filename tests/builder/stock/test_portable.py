"""The game's tests that are marked RUNS_IN_BROWSER_TOO pass on unmodified Brython."""

import pytest

from pencil_mines_builder import stock
from tests.builder.compiler.test_portable import SCRIPT, TESTS
from tests.support.runtime import library
from tests.support.serving import serve

pytestmark = pytest.mark.long

PAGE = b'<!doctype html><script src="brython.js"></script><body><script src="tests.js"></script>'


@pytest.fixture(scope="module")
def page(browser):
    scripts = stock.bundle(library(script=SCRIPT), "script")
    files = {
        "index.html": PAGE,
        "brython.js": scripts.runtime.encode(),
        "tests.js": scripts.game.encode(),
    }
    with serve(files) as url, browser.new_page() as page:
        page.goto(url, timeout=0)
        yield page


@pytest.mark.parametrize(
    ("module", "test"), TESTS, ids=[f"{module.split('.')[-1]}.{test}" for module, test in TESTS]
)
def test_on_stock_brython(page, module, test):
    assert page.evaluate("([module, test]) => run(module, test)", [module, test]) == "passed"
