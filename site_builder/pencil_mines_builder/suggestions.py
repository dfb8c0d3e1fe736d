"""The advice that follows a name that was probably mistyped."""

import difflib
from collections.abc import Iterable


def did_you_mean(typed: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """A space and a sentence to put after a cause, or nothing if no choice is close."""
    nearest = difflib.get_close_matches(typed[:200], choices, n=1, cutoff=cutoff)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """
    >>> suggestion("Titel", ["title", "out"])
    'Did you mean "title"?'
    >>> suggestion("colour", ["title", "out"])
    'Choose from title, out.'
    """
    choices = list(choices)
    return did_you_mean(typed.lower(), choices).lstrip() or f"Choose from {', '.join(choices)}."
