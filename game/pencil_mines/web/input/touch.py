"""Fingers and pens: tells the gesture recogniser what they do, and does what it answers."""

from browser import document, window

from pencil_mines.rules.grid import Square
from pencil_mines.screen.gestures import Action, Finger, Gestures
from pencil_mines.session import Outcome, Session
from pencil_mines.web.input.host_glide import HostGlide
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.input.stray_presses import StrayPresses, is_touch
from pencil_mines.web.page import CAN_VIBRATE, DATA, closest, intercept, listen, observe, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


BARREL = 2  # a pen's side button
# Chromium answers a press of any length with a click or its menu. Others answer only a short one.
ANSWERED_MS = 1_000_000 if hasattr(window, "InputDeviceCapabilities") else 250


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
        self._gestures = Gestures()
        self._pressed: list[Square] = []
        self._landings: "dict[int, Any]" = {}  # each finger's first event
        self._has_scrolled = False  # since the browser last took a touch for a press
        self._host_glide = HostGlide(section) if DATA["embed"] else None
        intercept(window, "pointerdown", self._down)
        listen(section, "touchstart", self._check_for_glide)
        observe(window, "pointermove", self._move)
        observe(window, "pointerup", self._up)
        observe(window, "pointercancel", self._cancel)
        observe(window, "scroll", lambda event: self._note_scroll())
        for name in ("click", "contextmenu"):
            observe(window, name, self._confirm)
        session.replaced.subscribe(self._use_up)
        session.moved.subscribe(self._end_first_tap)

    def spoil(self) -> None:
        """The fingers that are down are to do nothing."""
        self._do(self._gestures.spoil())

    def _down(self, event: "Any") -> None:
        if not is_touch(event):
            return
        if event.isPrimary:  # a finger whose lift went to another frame is not down any more
            self._landings = {}
            for name in list(self._gestures.fingers):
                self._do(self._gestures.cancel(name))
        name, point = event.pointerId, (event.clientX, event.clientY)
        self._landings[name] = event
        # Chromium moves a touch to a control or a focusable square nearby, but not its point.
        square = self._board.square_at(*point)
        if not square:
            self._gestures.land(name, Finger(point, event.timeStamp))
            self._choose_tool(event)
            return
        swallow(event)
        is_used_up = self._strays.doubles_a_tap or self._actions.press(square, take_focus=False)
        tap, hold = ("", "") if is_used_up else self._actions.tap_and_hold(square)
        hold_ms = 0 if event.button == BARREL else int(self._session.profile.options["hold"])
        # A frame cannot tell whether the page around it has scrolled.
        doubted_ms = ANSWERED_MS if hold_ms and (self._has_scrolled or DATA["embed"]) else 0
        finger = Finger(point, event.timeStamp, square, tap, hold, hold_ms, doubted_ms)
        self._gestures.land(name, finger)
        # Android sends contextmenu during a hold and iOS does not, so the timer alone decides.
        window.setTimeout(lambda: self._hold(name, finger), hold_ms)
        self._show_press()
        self._actions.prepare(square)

    def _choose_tool(self, event: "Any") -> None:
        """On landing, since a thumb on the switch gets no click while the other is still down."""
        element = document.elementFromPoint(event.clientX, event.clientY)
        button = closest(element, "[data-game] .switch button")
        if button and not self._strays.doubles_a_tap:
            self._session.choose_tool(button.getAttribute("data-do") == "flag-tool")

    def _check_for_glide(self, event: "Any") -> None:
        """A browser that is in the middle of a scroll does not wait for the page's consent."""
        if not event.cancelable:
            self.spoil()

    def _note_scroll(self) -> None:
        self._has_scrolled = True

    def _confirm(self, event: "Any") -> None:
        self._has_scrolled = False
        self._do(self._gestures.confirm())

    def _move(self, event: "Any") -> None:
        if event.pointerId in self._gestures.fingers:
            self._do(self._gestures.move(event.pointerId, (event.clientX, event.clientY)))

    def _hold(self, name: int, finger: Finger) -> None:
        if self._gestures.fingers.get(name) is finger and not finger.is_spoilt:
            self._do(self._gestures.hold(name))
            if finger.hold != finger.tap and self._session.profile.is_on("vibration"):
                _buzz()

    def _up(self, event: "Any") -> None:
        if event.pointerId in self._gestures.fingers:
            point = (event.clientX, event.clientY)
            landing = self._landings.pop(event.pointerId)
            if self._host_glide and self._host_glide.was_stopped_by(landing, event):
                self.spoil()
            self._do(self._gestures.lift(event.pointerId, point, event.timeStamp))

    def _cancel(self, event: "Any") -> None:
        self._note_scroll()
        self._do(self._gestures.cancel(event.pointerId))

    def _end_first_tap(self, outcome: Outcome) -> None:
        """With the Flag tool, only the very first tap opens."""
        if outcome.started and self._session.flags_on_tap:
            self._use_up()

    def _use_up(self) -> None:
        self._gestures.use_up()
        self._show_press()

    def _do(self, actions: list[Action]) -> None:
        self._show_press()
        for kind, square in actions:
            self._actions.do(kind, square)

    def _show_press(self) -> None:
        pressed = self._gestures.pressed
        if pressed != self._pressed:
            self._pressed = pressed
            self._actions.show_press(pressed, False)


def _buzz() -> None:
    """Browsers refuse, with an error in the console, until the page has had a whole tap."""
    if CAN_VIBRATE and window.navigator.userActivation.hasBeenActive:
        window.navigator.vibrate(20)
