"""Splits JavaScript into its top-level statements.

This is no parser. It knows the code that it is given, Brython's and the compiler's own, where each
top-level statement starts on a new line.
"""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""
      (?P<text> "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*'
              | (?:(?<=[=(,:!&|?{\n]) | (?<=[=(,:!&|?]\ ) | (?<=return) | (?<=return\ ))
                /(?:[^/\\\n[] | \\. | \[(?:[^]\\\n]|\\.)*\])+/ )
    | (?P<template> ` )
    | (?P<open> [([{] )
    | (?P<close> [)\]}] )
    | (?P<end> (?<![-+*,=&|?:.>])\n (?=[\w$]) (?!(?:else|catch|finally)\b) )
    """,
    re.VERBOSE | re.DOTALL,
)
_TEMPLATE_TEXT = re.compile(r"(?:[^`\\$]|\\.|\$(?!\{))*(`|\$\{)", re.DOTALL)


def split_statements(code: str) -> Iterator[str]:
    """The code must hold no comments.

    >>> list(split_statements("f(`${a}\\nb`,\\nc)\\nif(x){y}\\nelse{z}"))
    ['f(`${a}\\nb`,\\nc)', 'if(x){y}\\nelse{z}']
    """
    brackets: list[str] = []
    start = at = 0
    while token := _TOKEN.search(code, at):
        at = token.end()
        kind = token.lastgroup
        if kind == "open":
            brackets.append(token[0])
        elif kind == "template" or (kind == "close" and brackets.pop() == "${"):
            text = _TEMPLATE_TEXT.match(code, at)
            assert text, "a template literal is never closed"
            at = text.end()
            if text[1] == "${":
                brackets.append("${")
        elif kind == "end" and not brackets:
            yield code[start:at].strip()
            start = at
    assert not brackets, "a bracket is never closed"
    yield code[start:].strip()
