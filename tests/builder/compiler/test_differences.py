"""The results that docs/runtime.md lists as different from CPython's are what the browser gives."""

import re
from pathlib import Path

from tests.builder.compiler.samples import outcome
from tests.support.runtime import run_python

MANUAL = (Path(__file__).parents[3] / "docs" / "runtime.md").read_text("utf-8")
ROWS = re.findall(r"(?m)^\| `([^`]+)` \| `([^`]+)` \| `([^`]+)` \|$", MANUAL)


def test_the_manual_gives_both_results_of_each_expression(browser):
    listed = {expression for expression, _, _ in ROWS}
    assert {"round(2.675, 2)", "round(1234, -2)", 'f"{2.5:.0f}"'} <= listed
    calls = ", ".join(f"outcome(lambda: repr({expression}))" for expression, _, _ in ROWS)
    source = f"from tests.builder.compiler.samples import outcome\ndef main(): return [{calls}]"
    found = [
        (expression, outcome(eval, f"repr({expression})"), result)
        for (expression, _, _), result in zip(ROWS, run_python(browser, source), strict=True)
    ]
    assert found == ROWS
