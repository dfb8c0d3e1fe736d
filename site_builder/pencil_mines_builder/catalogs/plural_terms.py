"""Turns a plural formula into data, which the browser works out with no eval.

A term is a number, "n", or a list of an operator and its terms. The game knows
only + - * / % < == and ?, so the other operators are written with those.
"""

import re
from collections.abc import Callable

Term = int | str | list["Term"]

_TOKEN = re.compile(r"\d+|[<>=!]=|&&|\|\||\S")
_LOOSEST_FIRST = ("||", "&&", "== !=", "< > <= >=", "+ -", "* / %")
_REWRITTEN: dict[str, Callable[[Term, Term], Term]] = {
    "||": lambda a, b: ["?", a, 1, ["?", b, 1, 0]],
    "&&": lambda a, b: ["?", a, ["?", b, 1, 0], 0],
    "!=": lambda a, b: ["==", ["==", a, b], 0],
    ">": lambda a, b: ["<", b, a],
    "<=": lambda a, b: ["==", ["<", b, a], 0],
    ">=": lambda a, b: ["==", ["<", a, b], 0],
}


def term_of(formula: str) -> Term:
    """The formula must be one that gettext has accepted.

    >>> term_of("n % 10 > 1")
    ['<', 1, ['%', 'n', 10]]
    """
    return _choice(["", *reversed(_TOKEN.findall(formula))])


def _choice(tokens: list[str]) -> Term:
    condition = _operation(tokens, 0)
    if tokens[-1] != "?":
        return condition
    tokens.pop()
    if_true = _choice(tokens)
    tokens.pop()  # the colon
    return ["?", condition, if_true, _choice(tokens)]


def _operation(tokens: list[str], level: int) -> Term:
    if level == len(_LOOSEST_FIRST):
        return _operand(tokens)
    term = _operation(tokens, level + 1)
    while tokens[-1] in _LOOSEST_FIRST[level].split():
        operator, right = tokens.pop(), _operation(tokens, level + 1)
        rewrite = _REWRITTEN.get(operator)
        term = rewrite(term, right) if rewrite else [operator, term, right]
    return term


def _operand(tokens: list[str]) -> Term:
    token = tokens.pop()
    if token == "!":
        return ["==", _operand(tokens), 0]
    if token == "(":
        term = _choice(tokens)
        tokens.pop()
        return term
    return token if token == "n" else int(token)
