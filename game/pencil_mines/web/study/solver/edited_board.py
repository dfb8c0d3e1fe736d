"""Draws the position in hand, and writes on it with the palette or the keys."""

from pencil_mines.channel import Channel
from pencil_mines.rules.grid import Square
from pencil_mines.screen.drawn_board import GivenRows
from pencil_mines.sharing.position_entry import BLANK, FLAG, HIDDEN
from pencil_mines.sharing.position_text import sign_of
from pencil_mines.web.input.keyboard import ZOOMS, letter_of
from pencil_mines.web.input.zooming import Zooming
from pencil_mines.web.page import find, intercept, observe, swallow
from pencil_mines.web.study.solver.editor import Editor
from pencil_mines.web.study.square_input import SquareInput
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.cells import NAMES
from pencil_mines.web.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WHY = "why"  # the tool that asks about a square, and writes nothing
TYPED = {".": BLANK, "h": HIDDEN, "#": HIDDEN, "f": FLAG}


class EditedBoard:
    def __init__(self, section: "Any", editor: Editor) -> None:
        self._editor = editor
        self._shown = GivenRows(editor.entry.rows)
        self._speech = Part(section, "speech")
        self._is_pinching = False
        self.asked = Channel()  # with the square whose reason is wanted
        table = section.querySelector(".table")
        self.view = BoardView(table, self._shown)
        self.view.choose(False, False)  # it must lie as it does in the game that is being copied
        self.view.show(self._shown, None)
        SquareInput(self.view, self._use_tool, lambda square: self._toggle(square, FLAG))
        Zooming(table, self.view, self._note_pinch)
        observe(table, "pointerdown", self._note_landing)
        intercept(table, "keydown", self._press_key)
        editor.changed.subscribe(self._draw)

    def speak_of(self, square: Square, words: str) -> None:
        """For screen readers, whose focus is on another square or on a button."""
        self._speech.write(say("solver.place", column=square[0] + 1, row=square[1] + 1, what=words))

    def _draw(self) -> None:
        entry, grid = self._editor.entry, self.view.grid
        if (entry.width, entry.height) == (grid.width, grid.height):
            self._shown.rows = entry.rows
            self.view.redraw(grid.all)
        else:
            self._shown, self.view.cursor = GivenRows(entry.rows), (0, 0)
            self.view.show(self._shown, None)

    def _note_pinch(self) -> None:
        self._is_pinching = True

    def _note_landing(self, event: "Any") -> None:
        if event.isPrimary:
            self._is_pinching = False

    def _use_tool(self, square: Square) -> None:
        tool = find(".palette input:checked").value
        if tool != WHY:
            self._toggle(square, tool)
        elif not self._is_pinching:
            self.asked.publish(square)

    def _toggle(self, square: Square, sign: str) -> None:
        """A second press rubs it out. The finger that stood still in a pinch is no press."""
        if not self._is_pinching:
            self._write(square, HIDDEN if self._editor.entry.sign_at(square) == sign else sign)

    def _write(self, square: Square, sign: str) -> None:
        self._editor.change(self._editor.entry.with_sign(square, sign))
        self.speak_of(square, NAMES[sign])

    def _press_key(self, event: "Any") -> None:
        self._is_pinching = False
        square = self.view.square_of(event)
        if not square or not getattr(event, "key", ""):
            return
        # Windows reports AltGr, which some layouts need for #, as Control and Alt together.
        if event.metaKey or event.ctrlKey != event.altKey:
            return
        letter = letter_of(event)
        sign = TYPED.get(letter) or (sign_of(letter) if letter.isdigit() else None)
        if sign:
            self._write(square, sign)
            self._move_on(square, 1)
        elif letter == "backspace":
            self._write(self._move_on(square, -1), HIDDEN)
        elif letter == "delete":
            self._write(square, HIDDEN)
        elif letter == "w":
            self.asked.publish(square)
        elif letter in ZOOMS:
            self.view.viewport.zoom_by(ZOOMS[letter])
            self.view.go_to(square, True)
        else:
            return
        swallow(event)
        event.stopPropagation()  # or F would be taken for a second press

    def _move_on(self, square: Square, step: int) -> Square:
        """In reading order, as far as the first or the last square."""
        grid = self.view.grid
        place = min(max(square[1] * grid.width + square[0] + step, 0), grid.width * grid.height - 1)
        square = (place % grid.width, place // grid.width)
        self.view.go_to(square, True)
        return square
