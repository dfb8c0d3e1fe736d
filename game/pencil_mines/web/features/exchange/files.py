"""Takes what a player chooses in a file dialog, or drops on the page."""

from browser import document, window

from pencil_mines.sharing.other_boards.mbf import LONGEST_MBF
from pencil_mines.sharing.other_boards.reading import LONGEST_FILE
from pencil_mines.web.features.file_text import read_text
from pencil_mines.web.page import from_js, listen, swallow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Files:
    """`take` gets the text, and the bytes of a file that is short enough to be an `.mbf`."""

    def __init__(self, take: "Callable[[str, list[int]], object]") -> None:
        self._take = take
        self._chooser: "Any" = None
        self._is_own_drag = False
        listen(document, "dragstart", lambda event: self._note_own_drag(True))
        listen(document, "dragend", lambda event: self._note_own_drag(False))

    def choose(self, button: "Any") -> None:
        """Safari forgets an input that is not in the page, so it stays there until it is used."""
        if not self._chooser:
            self._chooser = document.createElement("input")
            self._chooser.setAttribute("type", "file")
            self._chooser.hidden = True
            listen(self._chooser, "change", lambda event: self._chosen())
            button.after(self._chooser)
        self._chooser.click()

    def accept_drops(self, target: "Any") -> None:
        listen(target, "dragover", lambda event: self._hover(event, target))
        listen(target, "dragleave", lambda event: target.removeAttribute("data-dropping"))
        listen(target, "drop", lambda event: self._drop(event, target))

    def _note_own_drag(self, is_own: bool) -> None:
        """A link or some words of this page are dragged by mistake more often than not."""
        self._is_own_drag = is_own

    def _hover(self, event: "Any", target: "Any") -> None:
        if not self._is_own_drag:
            swallow(event)
            target.setAttribute("data-dropping", "")

    def _drop(self, event: "Any", target: "Any") -> None:
        target.removeAttribute("data-dropping")
        if not self._is_own_drag:
            swallow(event)
            dropped = event.dataTransfer
            if dropped.files.length:
                self._read(dropped.files.item(0))
            else:
                self._take(dropped.getData("text/plain") or dropped.getData("url"), [])

    def _chosen(self) -> None:
        chooser, self._chooser = self._chooser, None
        if chooser.files.length:
            self._read(chooser.files.item(0))
        chooser.remove()

    def _read(self, file: "Any") -> None:
        def add_bytes(text: str) -> None:
            reader = window.FileReader.new()
            listen(reader, "loadend", lambda event: self._take(text, _bytes(reader.result)))
            reader.readAsArrayBuffer(file.slice(0, file.size if file.size <= LONGEST_MBF else 0))

        read_text(file, LONGEST_FILE, add_bytes)


def _bytes(buffer: "Any") -> list[int]:
    """A file that could not be read gives null, and so no bytes."""
    return list(from_js(window.Object.values(window.Uint8Array.new(buffer))))
