"""Fingers and pens: a tap uses the chosen tool, a hold uses the other, and all else is nothing."""

from browser import window

from pencil_mines.rules.grid import Square
from pencil_mines.session import Session
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.input.stray_presses import StrayPresses
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


SLOP = 12  # pixels that a finger may slip
BARREL = 2  # a pen's side button


class Touch:
    def __init__(
        self, session: Session, board: BoardView, actions: SquareActions, strays: StrayPresses
    ) -> None:
        self._session, self._board, self._actions, self._strays = session, board, actions, strays
        self._square: "Square | None" = None
        self._start = (0.0, 0.0, 0.0)  # x, y and time
        self._timer = 0
        observe(window, "pointerdown", lambda event: self._drop())  # a second finger, anywhere
        listen(board.element, "pointerdown", self._down)
        observe(board.element, "pointermove", self._move)
        observe(window, "pointerup", self._up)
        observe(window, "pointercancel", lambda event: self._drop())

    @property
    def _hold_ms(self) -> int:
        return int(self._session.profile.options["hold"])

    def _down(self, event: "Any") -> None:
        if event.pointerType not in ("touch", "pen"):
            return
        swallow(event)
        square = self._board.square_of(event)
        is_stray = self._strays.stops_a_glide(event) or self._strays.doubles_a_tap(event)
        if square is None or not event.isPrimary or is_stray:
            return
        if self._actions.press(square, take_focus=False):
            return
        if event.button == BARREL:
            self._actions.use_tool(square, True)
            return
        self._square = square
        self._start = (event.clientX, event.clientY, event.timeStamp)
        # Android sends contextmenu during a hold and iOS does not, so the timer alone decides.
        self._timer = window.setTimeout(lambda: self._act(True), self._hold_ms)
        self._actions.show_press(square, False)
        self._actions.prepare(square)

    def _move(self, event: "Any") -> None:
        if self._square:
            x, y, _ = self._start
            if abs(event.clientX - x) > SLOP or abs(event.clientY - y) > SLOP:
                self._drop()

    def _up(self, event: "Any") -> None:
        # A busy page can hear of the lift before its timer. The finger's own times decide then.
        self._move(event)
        if self._square:
            self._act(event.timeStamp - self._start[2] >= self._hold_ms)

    def _act(self, is_hold: bool) -> None:
        square = self._square
        self._drop()
        if square:
            self._actions.use_tool(square, is_hold)
            if is_hold and self._session.profile.is_on("vibration"):
                _buzz()

    def _drop(self) -> None:
        if self._square:
            self._square = None
            window.clearTimeout(self._timer)
            self._board.press([])


def _buzz() -> None:
    """Browsers refuse, with an error in the console, until the page has had a whole tap."""
    navigator = window.navigator
    can = hasattr(navigator, "vibrate") and hasattr(navigator, "userActivation")
    if can and navigator.userActivation.hasBeenActive:
        navigator.vibrate(20)
