"""Turns a Python function into one that gives JavaScript a promise."""

from browser import window

from pencil_mines.errors import BadArgument, GameError
from pencil_mines.web.page import from_js, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Answer:
    """The two ends of a promise."""

    def __init__(self, resolve: "Any", reject: "Any") -> None:
        self._resolve, self._reject = resolve, reject

    def give(self, value: object) -> None:
        self._resolve(to_js(value))

    def refuse(self, error: Exception) -> None:
        # A Python exception is not an `Error`.
        refusal = window.Error.new(str(error))
        refusal.name = type(error).__name__
        self._reject(refusal)


def promising(action: "Callable[..., None]", count: int) -> "Callable[..., Any]":
    """A function for JavaScript, which may pass any number of arguments."""

    def call(*given: "Any") -> "Any":
        def begin(resolve: "Any", reject: "Any") -> None:
            answer = Answer(resolve, reject)
            try:
                action(answer, *[_argument(given, index) for index in range(count)])
            except GameError as error:
                answer.refuse(error)

        return window.Promise.new(begin)

    return call


def _argument(given: "tuple[Any, ...]", index: int) -> "Any":
    try:
        return from_js(given[index]) if index < len(given) else None
    except Exception:
        raise BadArgument(f"argument {index + 1} must be plain data") from None
