"""Makes the solver's parts, and connects them."""

from browser import window

from pencil_mines.sharing.position_entry import HIDDEN, Entry
from pencil_mines.web.input.keyboard import letter_of
from pencil_mines.web.page import closest, find, listen, swallow
from pencil_mines.web.study.solver.address import Address
from pencil_mines.web.study.solver.edited_board import EditedBoard
from pencil_mines.web.study.solver.editor import Editor
from pencil_mines.web.study.solver.paste_box import PasteBox
from pencil_mines.web.study.solver.results import Results
from pencil_mines.web.study.solver.size_form import SizeForm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A total that nobody gave would prove things that are not so.
EMPTY = Entry([HIDDEN * 9] * 9, None)
EXAMPLE = Entry(
    ["0000012##", "000001F##", "0000013##", "0000002##", "1212112##", *EMPTY.rows[:4]], 10
)


def main() -> None:
    section, editor = find(".solver"), Editor(EMPTY)
    _offer_undo(editor)
    Address(editor)
    Results(section, editor, EditedBoard(section, editor))
    SizeForm(editor)
    PasteBox(editor)
    listen(find("[data-do=example]"), "click", lambda event: editor.change(EXAMPLE))
    listen(find("[data-do=clear]"), "click", lambda event: editor.change(editor.entry.cleared()))


def _offer_undo(editor: Editor) -> None:
    button = find("[data-do=undo]")

    def follow() -> None:
        button.setAttribute("aria-disabled", "false" if editor.can_undo else "true")

    def press_key(event: "Any") -> None:
        if not getattr(event, "key", "") or event.shiftKey or not (event.ctrlKey or event.metaKey):
            return
        if letter_of(event) == "z" and not closest(event.target, "textarea, input[type=text]"):
            swallow(event)
            editor.undo()

    listen(button, "click", lambda event: editor.undo())
    listen(window, "keydown", press_key)
    editor.changed.subscribe(follow)
