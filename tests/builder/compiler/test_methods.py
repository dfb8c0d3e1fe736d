"""Each listed method of a built-in type counts its arguments as CPython does."""

from pencil_mines_builder.compiler.subset import MANY, METHODS
from tests.builder.compiler.samples import outcome
from tests.support.runtime import run_python

OWNERS = {
    "int": "(5)",
    "str": "'a'",
    "list": "[1]",
    "tuple": "(1,)",
    "dict": "{1: 1}",
    "set": "{1}",
}
WRONG_CALLS = [
    f"{OWNERS[kind]}.{name}({', '.join([argument] * count)})"
    for kind, methods in METHODS.items()
    for name, takes in methods.items()
    for count in (takes.least - 1, takes.most + 1)
    if 0 <= count < MANY
    for argument in ("'a'", "0")
]


def test_the_wrong_number_of_arguments_is_a_type_error(browser):
    expected = dict.fromkeys(WRONG_CALLS, "raises TypeError")
    assert {call: outcome(eval, call) for call in WRONG_CALLS} == expected
    entries = ", ".join(f"{call!r}: outcome(lambda: {call})" for call in WRONG_CALLS)
    source = f"from tests.builder.compiler.samples import outcome\ndef main(): return {{{entries}}}"
    assert run_python(browser, source) == expected
