"""Copying, also where the clipboard's own API is missing or refused."""

from browser import document, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def copy_field(field: "Any", report: "Callable[[bool], None]") -> None:
    """The text is left selected, so that a player can copy it by hand if all else fails."""
    field.select()
    if document.execCommand("copy"):
        report(True)
    elif hasattr(window.navigator, "clipboard"):
        written = window.navigator.clipboard.writeText(field.value)
        written.then(lambda *unused: report(True), lambda *unused: report(False))
    else:
        report(False)
