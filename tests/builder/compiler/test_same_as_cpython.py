"""Every quick path and every lowered construct gives what CPython gives."""

import pytest

from tests.builder.compiler.samples import arguments, containers, language, numbers, strings
from tests.support.runtime import python_page

SAMPLES = {
    f"{module.__name__.rpartition('.')[2]}.{name}": sample
    for module in (arguments, containers, language, numbers, strings)
    for name, sample in vars(module).items()
    if name.startswith("sample_")
}

SCRIPT = """
from browser import window
from tests.builder.compiler.samples import arguments, containers, language, numbers, strings

MODULES = {
    "arguments": arguments,
    "containers": containers,
    "language": language,
    "numbers": numbers,
    "strings": strings,
}

def run(name):
    module, sample = name.split(".")
    return [repr(value) for value in getattr(MODULES[module], sample)()]

def main():
    window.run = run
"""


@pytest.fixture(scope="module")
def page(browser):
    with python_page(browser, SCRIPT) as page:
        yield page


@pytest.mark.parametrize("name", SAMPLES)
def test_the_browser_agrees_with_cpython(page, name):
    expected = [repr(value) for value in SAMPLES[name]()]
    assert expected
    assert page.evaluate("name => run(name)", name) == expected
