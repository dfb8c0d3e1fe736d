"""Takes a position from pasted text or a file. Text with a fault changes nothing."""

from browser import document

from pencil_mines.errors import Damaged
from pencil_mines.sharing.pasted_rows import Unreadable
from pencil_mines.sharing.position_code import decode_position
from pencil_mines.sharing.position_entry import LONGEST_SIDE
from pencil_mines.sharing.position_text import LONGEST_TEXT, read_position
from pencil_mines.web.features.file_text import read_text
from pencil_mines.web.page import closest, find, listen, swallow, to_js
from pencil_mines.web.study.solver.address import PARAMETER, complaint_about_code
from pencil_mines.web.study.solver.editor import Editor
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_FILE = 4 * LONGEST_TEXT + 4  # bytes, which hold more characters than are allowed


class PasteBox:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._box, self._field = find(".paste"), find(".paste textarea")
        self._note, self._chooser = find("#paste-note"), find(".paste input")
        listen(find("[data-do=read]"), "click", lambda event: self._read(self._field.value))
        listen(find("[data-do=file]"), "click", lambda event: self._chooser.click())
        listen(self._chooser, "change", lambda event: self._read_file())
        listen(document, "paste", self._paste)

    def _paste(self, event: "Any") -> None:
        text = event.clipboardData.getData("text")
        if text and not closest(document.activeElement, "textarea, input[type=text]"):
            swallow(event)
            self._read(text)

    def _read_file(self) -> None:
        if self._chooser.files.length:
            read_text(self._chooser.files.item(0), LONGEST_FILE, self._read)

    def _read(self, text: str) -> None:
        self._chooser.value = ""
        try:
            _, is_link, code = text[: LONGEST_TEXT + 1].partition(PARAMETER + "=")
            entry = decode_position(code.split("&")[0].strip()) if is_link else read_position(text)
        except Unreadable as error:
            self._complain(text, _complaint(error))
        except Damaged as error:
            self._complain(text, complaint_about_code(error))
        else:
            self._note.textContent = ""
            self._field.removeAttribute("aria-invalid")
            self._editor.change(entry)
            find(".solver .palette").scrollIntoView(to_js({"block": "start"}))
            find(".solver [role=gridcell][tabindex]").focus(to_js({"preventScroll": True}))

    def _complain(self, text: str, words: str) -> None:
        """The text is put where it can be corrected."""
        self._box.open = True
        if len(text) <= LONGEST_TEXT:
            self._field.value = text
        self._field.setAttribute("aria-invalid", "true")
        self._note.textContent = words
        self._field.focus()


def _complaint(error: Unreadable) -> str:
    words = say(
        "solver.fault." + error.fault,
        character="\u2068" + error.character + "\u2069",
        found=error.found,
        wanted=error.wanted,
        most=LONGEST_SIDE,
    )
    if error.fault in ("empty", "too_large"):
        return words
    return say("solver.fault.at", line=error.line, column=error.column, fault=words)
