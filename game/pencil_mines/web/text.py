"""The game's words, in the page's language."""

import javascript
from browser import window

from pencil_mines.rules.clock import to_hundredths
from pencil_mines.rules.levels import Level
from pencil_mines.screen.plural_form import plural_form
from pencil_mines.web.page import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These scripts put no space after a full stop.
SPACE = "" if DATA["language"].partition("-")[0] in ("ja", "zh") else " "
_FORMATS: "dict[tuple[int, str], Any]" = {}  # each is slow to make


def say(key: str, **values: "Any") -> str:
    """A message with its placeholders filled in one pass, so that no value is read as one.

    A plural takes a whole number as `count`.
    """
    pattern = DATA["text"][key]
    if isinstance(pattern, list):
        (formula, forms), count = pattern, values["count"]
        # The build tries a formula on many counts, but cannot try them all.
        pattern = forms[plural_form(formula, count) % len(forms)]
        if count > 999:  # so that a first move seldom waits for a number format
            values["count"] = number(count)
    if "{" not in pattern and "}" not in pattern:
        return str(pattern)
    values["site_name"] = DATA["siteName"]
    return "{".join([_fill(part, values) for part in pattern.split("{{")])


def take_late_words() -> None:
    """Add the messages that load with the late code. It raises unless their script has run."""
    if DATA["words"]:
        DATA["text"].update(javascript.JSON.parse(window.pencilMinesWords))


def _fill(pattern: str, values: dict[str, object]) -> str:
    first, *rest = pattern.split("{")
    text = "}".join(first.split("}}"))
    for part in rest:
        name, after = part.split("}", 1)
        text += str(values[name]) + "}".join(after.split("}}"))
    return text


def in_order(text: str) -> str:
    """Text such as "8 × 10" that must read from the left on a right-to-left page too."""
    return "\u2066" + text + "\u2069"


def exact_time(ms: int) -> str:
    return in_order(to_hundredths(ms))


def size_of(level: Level) -> str:
    return f"{level.width} × {level.height}"


def number(value: float, decimals: int = 0, style: str = "decimal") -> str:
    """As the page's language writes it, in the digits that the board uses."""
    if (decimals, style) not in _FORMATS:
        options = {"style": style, "maximumFractionDigits": decimals, "numberingSystem": "latn"}
        _FORMATS[decimals, style] = window.Intl.NumberFormat.new(DATA["language"], options)
    return str(_FORMATS[decimals, style].format(value))
