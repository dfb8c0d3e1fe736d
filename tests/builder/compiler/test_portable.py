"""The game's tests that are marked RUNS_IN_BROWSER_TOO pass in the compiled runtime."""

import ast

import pytest

from tests.support.runtime import library, python_page

TESTS = [
    (name, node.name)
    for name, module in library().items()
    if "\nRUNS_IN_BROWSER_TOO = True\n" in module.source
    for node in module.parse().body
    if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
]
MODULES = sorted({module for module, _ in TESTS})
IMPORTS = "\n".join(f"from {' import '.join(module.rsplit('.', 1))}" for module in MODULES)

SCRIPT = f"""
from browser import window
{IMPORTS}

MODULES = {{{", ".join(f"{module!r}: {module.split('.')[-1]}" for module in MODULES)}}}

def run(module, test):
    getattr(MODULES[module], test)()
    return "passed"

def main():
    window.run = run
"""


@pytest.fixture(scope="module")
def page(browser):
    with python_page(browser, SCRIPT) as page:
        yield page


@pytest.mark.parametrize(
    ("module", "test"), TESTS, ids=[f"{module.split('.')[-1]}.{test}" for module, test in TESTS]
)
def test_in_the_browser(page, module, test):
    assert page.evaluate("([module, test]) => run(module, test)", [module, test]) == "passed"
