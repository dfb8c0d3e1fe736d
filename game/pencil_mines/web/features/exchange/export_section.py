"""The section of the share dialog that writes the board for another program.

It shows nothing of the board until a format is chosen, and forgets the choice when it closes.
"""

from browser import document

from pencil_mines.session import Session
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.mbf import write_mbf
from pencil_mines.sharing.other_boards.writing import FORMATS, write_text
from pencil_mines.web.features.clipboard import copy_field
from pencil_mines.web.features.download import CAN_DOWNLOAD, download
from pencil_mines.web.features.exchange.note import complaint_about, tell
from pencil_mines.web.page import find, listen
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ExportSection:
    def __init__(self, section: "Any", session: Session) -> None:
        self._session, self._note = session, find("#export-note")
        self._format, self._field, self._buttons, self._download = [
            section.querySelector(selector)
            for selector in ("select", "textarea", ".choices", "[data-say=download]")
        ]
        for name in ("", *FORMATS):
            option = document.createElement("option")
            option.setAttribute("value", name)
            option.textContent = say("exchange.format." + name if name else "exchange.format")
            self._format.appendChild(option)
        self._format.setAttribute("aria-label", say("exchange.format"))
        listen(self._format, "change", lambda event: self._write())
        listen(self._download, "click", lambda event: self._save_file())
        copy = section.querySelector("[data-copy]")
        listen(copy, "click", lambda event: copy_field(self._field, self._note))
        listen(find("#share"), "close", lambda event: self._forget())
        session.replaced.subscribe(self._forget)

    def _write(self) -> None:
        game, name, text = self._session.shown, self._format.value, ""
        tell(self._note, "")
        if name and game.board.layout:
            try:
                text = write_text(game.board.layout, game.safe_start, name)
            except BoardFault as error:
                tell(self._note, complaint_about(error), is_fault=True)
        self._field.value = text
        self._field.hidden = self._buttons.hidden = not text
        if text:
            self._field.setAttribute("aria-label", say("exchange.format." + name))
            self._field.setAttribute("wrap", "off" if "\n" in text else "soft")
            self._download.hidden = name != "mbf" or not CAN_DOWNLOAD
            if not self._session.is_replaying:
                self._session.note_shared()

    def _forget(self) -> None:
        if self._format.value:
            self._format.value = ""
            self._write()

    def _save_file(self) -> None:
        layout = self._session.shown.board.layout
        if layout:
            download(f"board-{layout.width}x{layout.height}.mbf", write_mbf(layout))
