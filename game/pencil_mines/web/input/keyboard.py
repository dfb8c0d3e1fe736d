"""Keys. They act while the focus is in the game, or nowhere at all and the game is in sight."""

from browser import window

from pencil_mines.rules.grid import Square
from pencil_mines.session import Session
from pencil_mines.web.input.buttons import Buttons
from pencil_mines.web.input.mouse import Mouse
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.viewport import ZOOM_STEP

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
COMMANDS = {"p": "pause", "n": "new-game", "f2": "new-game", "h": "hint"}
ZOOMS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP}


def letter_of(event: "Any") -> str:
    """The letter typed, or on a layout of another script, the Latin letter of that key."""
    key, code = str(event.key).lower(), str(event.code)
    is_foreign = key == "process" or (len(key) < 3 and ord(key[0]) > 0x24F)
    return code[3:].lower() if is_foreign and code.startswith("Key") else key


def follow_arrow(board: BoardView, square: Square, event: "Any") -> None:
    """The way that the arrow points on the screen, however the board is turned."""
    turn, (dx, dy), times = board.viewport.turn, STEPS[event.key], 5 if event.shiftKey else 1
    x, y = turn.place_of(square)
    x = min(max(x + dx * times, 0), turn.columns - 1)
    y = min(max(y + dy * times, 0), turn.rows - 1)
    board.go_to(turn.square_at((x, y)), True)


class Keyboard:
    def __init__(
        self,
        section: "Any",
        session: Session,
        board: BoardView,
        mouse: Mouse,
        actions: SquareActions,
        buttons: Buttons,
    ) -> None:
        self._section, self._session, self._board = section, session, board
        self._mouse, self._actions, self._buttons = mouse, actions, buttons
        listen(window, "keydown", self._down)
        listen(board.element, "focusin", self._focused)
        for name in ("keydown", "keyup"):  # tabbing into a frame sends it only the second
            observe(window, name, lambda event: board.show_cursor(True))

    def _focused(self, event: "Any") -> None:
        """A screen reader moves the focus with no key that the page hears of."""
        if self._board.square_of(event) != self._board.cursor:
            self._mouse.forget_position()

    def _is_for_game(self, event: "Any") -> bool:
        if event.ctrlKey or event.metaKey or event.altKey or not getattr(event, "key", ""):
            return False
        if event.target.tagName != "BODY":
            return bool(self._section.contains(event.target))
        box = self._board.viewport.element.getBoundingClientRect()
        return bool(0 < box.top + box.height / 2 < window.innerHeight)

    def _down(self, event: "Any") -> None:
        if not self._is_for_game(event):
            return
        board, focused, letter = self._board, self._board.square_of(event), letter_of(event)
        if event.key in STEPS or letter in ("tab", "h"):
            self._mouse.forget_position()
        pointed = self._mouse.square
        square, is_on_control = pointed or focused, event.target.tagName in ("BUTTON", "A")
        if letter == " " and self._session.game.board.is_over and (square or not is_on_control):
            letter = "n"
        if self._session.is_replaying and letter not in ZOOMS:
            letter = ""  # a replay has keys of its own
        if letter in COMMANDS:
            if not event.repeat:
                self._buttons.run(COMMANDS[letter])
        elif letter in ZOOMS:
            board.viewport.zoom_by(ZOOMS[letter])
            if focused and not pointed:
                board.go_to(focused, True)
        elif focused and event.key in STEPS:
            follow_arrow(board, focused, event)
        elif square and letter in (" ", "enter", "f"):
            if pointed:
                board.move_cursor(pointed, True)
                board.show_cursor(False)
            if not board.is_in_view(square):
                board.go_to(square, True)  # nobody should open what they cannot see
            elif not event.repeat:
                (self._actions.mark if letter == "f" else self._actions.reveal)(square)
        else:
            return
        swallow(event)
