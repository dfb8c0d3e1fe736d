"""Reads the text of a file that the player has chosen or dropped."""

from browser import window

from pencil_mines.web.page import listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def read_text(file: "Any", most_bytes: int, take: "Callable[[str], object]") -> None:
    """A file that cannot be read gives empty text."""
    reader = window.FileReader.new()  # which, unlike `File.text`, follows a byte-order mark
    listen(reader, "loadend", lambda event: take(reader.result or ""))
    reader.readAsText(file.slice(0, most_bytes))
