"""The section of the setup that opens a board or a replay. One with a fault changes nothing."""

from pencil_mines.dealing.first_square import find_first_square
from pencil_mines.rules.board_state import READY
from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.reading import read_file
from pencil_mines.web.features.exchange.files import Files
from pencil_mines.web.features.exchange.note import complaint_about, tell
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.page import find, listen
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pencil_mines.steps import Steps

LONGEST_SHOWN = 100_000  # characters; a text box is slow with more


class ImportSection:
    def __init__(self, section: "Any", parts: Parts) -> None:
        self._section, self._parts, self._dialog = section, parts, find("#setup")
        self._field, self._note = section.querySelector("textarea"), find("#import-note")
        self._task: "Task | None" = None
        files = Files(self._open)
        files.accept_drops(self._dialog)
        files.accept_drops(find("[data-game]"))
        play, choose = [section.querySelector(f"[data-say={name}]") for name in ("open", "file")]
        listen(play, "click", lambda event: self._open(self._field.value, []))
        listen(choose, "click", lambda event: files.choose(choose))
        listen(self._field, "input", lambda event: self._reset())
        listen(self._dialog, "close", lambda event: self._closed())

    def _closed(self) -> None:
        # The event comes late, and the dialog may be open again by then.
        if not self._dialog.open:
            self._reset()

    def _open(self, text: str, data: list[int]) -> None:
        self._reset()
        if self._parts.watch_text(text):
            return
        task = self._task = Task(_board_to_play(text, data))
        task.run(lambda: self._end(task, text))
        if not task.is_over:
            self._show(say("exchange.working"))

    def _end(self, task: Task, text: str) -> None:
        if isinstance(task.error, BoardFault):
            self._complain(task.error, text)
            return
        layout, start, remark = task.result
        self._field.value = ""
        self._reset()
        self._dialog.close()
        self._parts.switcher.play_given(layout, start)
        self._parts.session.pause(False)
        if remark and self._parts.session.status == READY:
            self._parts.line.add_afterword(say(remark))

    def _complain(self, error: BoardFault, text: str) -> None:
        """Text that has a line at fault is put where it can be corrected."""
        if error.line and error.fault != "unknown" and len(text) <= LONGEST_SHOWN:
            self._field.value = text
        self._field.setAttribute("aria-invalid", "true")
        self._show(complaint_about(error), is_fault=True)
        self._field.focus()

    def _show(self, words: str, is_fault: bool = False) -> None:
        """After a drop on the game, the setup is not open yet."""
        if not self._dialog.open:
            self._parts.setup.open()
        self._section.open = True
        tell(self._note, words, is_fault)
        self._section.scrollIntoView(_NEAREST)

    def _reset(self) -> None:
        if self._task:
            self._task.cancel()
        self._field.removeAttribute("aria-invalid")
        tell(self._note, "")


def _board_to_play(text: str, data: list[int]) -> "Steps[tuple[Layout, Square, str]]":
    """With the key of a remark. Of a board that needs no guess, the game says so by itself."""
    layout, start = yield from read_file(data, text)
    if start and not layout.mined & layout.grid.square(*start):
        return layout, start, ""
    start, is_fair = yield from find_first_square(layout)
    if is_fair is None:
        return layout, start, "exchange.not_known"
    return layout, start, "" if is_fair else "exchange.needs_guess"


_NEAREST = {"block": "nearest"}
