"""Copying, also where the clipboard's own API is missing or refused."""

from browser import document, window

from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def copy_field(
    field: "Any", note: "Any", then: "Callable[[bool], object]" = lambda copied: None
) -> None:
    """The note says how it went. The text stays selected, so that it can be copied by hand."""

    def report(copied: bool) -> None:
        note.textContent = say("copied" if copied else "copy_failed")
        then(copied)

    field.select()
    if document.execCommand("copy"):
        report(True)
    elif hasattr(window.navigator, "clipboard"):
        written = window.navigator.clipboard.writeText(field.value)
        written.then(lambda *unused: report(True), lambda *unused: report(False))
    else:
        report(False)
