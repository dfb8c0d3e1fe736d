"""Works out a catalog's plural formula, which the builder has turned into nested lists."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def plural_form(term: "Any", n: int) -> int:
    """
    >>> [plural_form(["<", 1, "n"], n) for n in (0, 1, 2)]
    [0, 0, 1]
    """
    if not isinstance(term, list):
        return n if term == "n" else int(term)
    operator, a, b = term[0], plural_form(term[1], n), term[2]
    if operator == "?":
        return plural_form(b if a else term[3], n)
    b = plural_form(b, n)
    results = [a + b, a - b, a * b, b and a // b, b and a % b, a < b, a == b]
    return int(results["+-*/%<==".index(operator)])
