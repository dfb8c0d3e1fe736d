"""Dates as the page's language writes them, in the Gregorian calendar and the board's digits."""

from browser import window

from pencil_mines.dealing.dates import date_of
from pencil_mines.web.page import DATA, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BROWSERS = str(window.navigator.language)
# The browser knows the country, and Britain and America write English dates differently.
LOCALE = _BROWSERS if _BROWSERS.startswith(DATA["language"] + "-") else DATA["language"]
_FORMATS: "dict[str, Any]" = {}  # each is slow to make


def formatted(day: int, parts: dict[str, str]) -> str:
    name = repr(parts)
    if name not in _FORMATS:
        options = {"calendar": "gregory", "numberingSystem": "latn", "timeZone": "UTC"}
        options.update(parts)
        _FORMATS[name] = window.Intl.DateTimeFormat.new(LOCALE, options)
    return str(_FORMATS[name].format(day * 86_400_000))


def long_date(day: int) -> str:
    return formatted(day, {"year": "numeric", "month": "long", "day": "numeric"})


def short_date(day: int) -> str:
    """With the year only if it is another. It keeps its own direction wherever it stands."""
    parts = {"month": "short", "day": "numeric"}
    if date_of(day)[0] != date_of(today())[0]:
        parts.update({"year": "numeric", "month": "numeric"})
    return "\u2068" + formatted(day, parts) + "\u2069"
