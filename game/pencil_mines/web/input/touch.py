"""What a finger or a pen does to the game."""

from browser import document, window

from pencil_mines.rules.grid import Square
from pencil_mines.screen.gestures import Action, Finger
from pencil_mines.session import Outcome, Session
from pencil_mines.web.input.fingers import Fingers
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.input.stray_presses import StrayPresses
from pencil_mines.web.page import CAN_VIBRATE, closest, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Touch:
    def __init__(
        self,
        section: "Any",
        session: Session,
        board: BoardView,
        actions: SquareActions,
        strays: StrayPresses,
    ) -> None:
        self._session, self._board, self._actions, self._strays = session, board, actions, strays
        self._pressed: list[Square] = []
        self.fingers = Fingers(section, self._land, self._hold, self._do)
        session.replaced.subscribe(self._use_up)
        session.moved.subscribe(self._end_first_tap)

    def _land(self, event: "Any") -> None:
        # Chromium moves a touch to a control or a focusable square nearby, but not its point.
        square = self._board.square_at(event.clientX, event.clientY)
        if not square:
            self.fingers.follow(event, None, "", "", 0)
            self._choose_tool(event)
            return
        swallow(event)
        is_used_up = self._strays.doubles_a_tap or self._actions.press(square, take_focus=False)
        tap, hold = ("", "") if is_used_up else self._actions.tap_and_hold(square)
        self.fingers.follow(event, square, tap, hold, int(self._session.profile.options["hold"]))
        self._actions.prepare(square)

    def _choose_tool(self, event: "Any") -> None:
        """On landing, since a thumb on the switch gets no click while the other is still down."""
        element = document.elementFromPoint(event.clientX, event.clientY)
        button = closest(element, "[data-game] .switch button")
        if button and not self._strays.doubles_a_tap:
            self._session.choose_tool(button.getAttribute("data-do") == "flag-tool")

    def _hold(self, name: int, finger: Finger) -> None:
        self._do(self.fingers.gestures.hold(name))
        if finger.hold != finger.tap and self._session.profile.is_on("vibration"):
            _buzz()

    def _end_first_tap(self, outcome: Outcome) -> None:
        """With the Flag tool, only the very first tap opens."""
        if outcome.started and self._session.flags_on_tap:
            self._use_up()

    def _use_up(self) -> None:
        self.fingers.gestures.use_up()
        self._do([])

    def _do(self, actions: list[Action]) -> None:
        pressed = self.fingers.gestures.pressed
        if pressed != self._pressed:
            self._pressed = pressed
            self._actions.show_press(pressed, False)
        for kind, square in actions:
            self._actions.do(kind, square)


def _buzz() -> None:
    """Browsers refuse, with an error in the console, until the page has had a whole tap."""
    if CAN_VIBRATE and window.navigator.userActivation.hasBeenActive:
        window.navigator.vibrate(20)
