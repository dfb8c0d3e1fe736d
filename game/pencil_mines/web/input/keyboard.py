"""Keys. They act only while the focus is in the game."""

from browser import window

from pencil_mines.rules.grid import Square
from pencil_mines.web.input.buttons import Buttons
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


FAR = 1000
STEPS = {
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "ArrowUp": (0, -1),
    "ArrowDown": (0, 1),
    "Home": (-FAR, 0),
    "End": (FAR, 0),
    "PageUp": (0, -10),
    "PageDown": (0, 10),
}
COMMANDS = {"p": "pause", "n": "new-game", "h": "hint"}
ZOOMS = {"+": 1.25, "=": 1.25, "-": 0.8}


def _letter(event: "Any") -> str:
    """The letter typed, or on a layout of another script, the Latin letter of that key."""
    key, code = str(event.key).lower(), str(event.code)
    is_foreign = key == "process" or (len(key) < 3 and ord(key[0]) > 0x24F)
    return code[3:].lower() if is_foreign and code.startswith("Key") else key


class Keyboard:
    def __init__(
        self, section: "Any", board: BoardView, actions: SquareActions, buttons: Buttons
    ) -> None:
        self._board, self._actions, self._buttons = board, actions, buttons
        listen(section, "keydown", self._down)
        for name in ("keydown", "keyup"):  # tabbing into a frame sends it only the second
            observe(window, name, lambda event: board.show_cursor(True))

    def _down(self, event: "Any") -> None:
        if event.ctrlKey or event.metaKey or event.altKey or not event.key:
            return
        board, square, letter = self._board, self._board.square_of(event), _letter(event)
        if letter in COMMANDS:
            if not event.repeat:
                self._buttons.run(COMMANDS[letter])
        elif letter in ZOOMS:
            board.viewport.zoom_by(ZOOMS[letter])
            if square:
                board.go_to(square, True)
        elif square and event.key in STEPS:
            self._step(square, *STEPS[event.key], 5 if event.shiftKey else 1)
        elif square and letter in (" ", "enter", "f"):
            if not board.is_in_view(square):
                board.go_to(square, True)  # nobody should open what they cannot see
            elif not event.repeat:
                (self._actions.mark if letter == "f" else self._actions.reveal)(square)
        else:
            return
        swallow(event)

    def _step(self, square: Square, dx: int, dy: int, times: int) -> None:
        grid = self._board.grid
        x = min(max(square[0] + dx * times, 0), grid.width - 1)
        y = min(max(square[1] + dy * times, 0), grid.height - 1)
        self._board.go_to((x, y), True)
