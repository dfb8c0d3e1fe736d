"""Tells the gesture recogniser what fingers and pens do, on the game's board or on any other."""

from browser import window

from pencil_mines.rules.grid import Square
from pencil_mines.screen.gestures import Action, Finger, Gestures
from pencil_mines.web.input.host_glide import HostGlide
from pencil_mines.web.input.stray_presses import is_touch
from pencil_mines.web.page import DATA, intercept, listen, observe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BARREL = 2  # a pen's side button
# Chromium answers a press of any length with a click or its menu. Others answer only a short one.
ANSWERED_MS = 1_000_000 if hasattr(window, "InputDeviceCapabilities") else 250


class Fingers:
    """`land` gets each finger's first event, anywhere on the page, and must pass it to `follow`.

    `hold` is told when a finger has rested on a square, and `do` gets the recogniser's answers.
    """

    def __init__(
        self,
        element: "Any",
        land: "Callable[[Any], object]",
        hold: "Callable[[int, Finger], object]",
        do: "Callable[[list[Action]], object]",
    ) -> None:
        self._land, self._hold, self._do = land, hold, do
        self.gestures = Gestures()
        self._landings: "dict[int, Any]" = {}  # each finger's first event
        self._has_scrolled = False  # since the browser last took a touch for a press
        self._host_glide = HostGlide(element) if DATA["embed"] else None
        intercept(window, "pointerdown", self._down)
        listen(element, "touchstart", self._check_for_glide)
        observe(window, "pointermove", self._move)
        observe(window, "pointerup", self._up)
        observe(window, "pointercancel", self._cancel)
        observe(window, "scroll", self._note_scroll)
        for name in ("click", "contextmenu"):
            observe(window, name, self._confirm)

    def follow(
        self, event: "Any", square: "Square | None", tap: str, hold: str, hold_ms: int
    ) -> None:
        """`square` is None for a finger that is not on the board."""
        name, point = event.pointerId, (event.clientX, event.clientY)
        if event.button == BARREL:
            hold_ms = 0
        # A frame cannot tell whether the page around it has scrolled.
        doubted_ms = ANSWERED_MS if hold_ms and (self._has_scrolled or DATA["embed"]) else 0
        finger = Finger(point, event.timeStamp, square, tap, hold, hold_ms, doubted_ms)
        self._landings[name] = event
        self.gestures.land(name, finger)

        def end_wait() -> None:
            if self.gestures.fingers.get(name) is finger and not finger.is_spoilt:
                self._hold(name, finger)

        if square:
            # Android sends contextmenu during a hold and iOS does not, so the timer alone decides.
            window.setTimeout(end_wait, hold_ms)
            self._do([])

    def spoil(self) -> None:
        """The fingers that are down are to do nothing."""
        self._do(self.gestures.spoil())

    def _down(self, event: "Any") -> None:
        if not is_touch(event):
            return
        if event.isPrimary:  # a finger whose lift went to another frame is not down any more
            self._landings = {}
            for name in list(self.gestures.fingers):
                self._do(self.gestures.cancel(name))
        self._land(event)

    def _check_for_glide(self, event: "Any") -> None:
        """A browser that is in the middle of a scroll does not wait for the page's consent."""
        if not event.cancelable:
            self.spoil()

    def _note_scroll(self, event: "Any") -> None:
        self._has_scrolled = True

    def _confirm(self, event: "Any") -> None:
        self._has_scrolled = False
        self._do(self.gestures.confirm())

    def _move(self, event: "Any") -> None:
        if event.pointerId in self.gestures.fingers:
            self._do(self.gestures.move(event.pointerId, (event.clientX, event.clientY)))

    def _up(self, event: "Any") -> None:
        if event.pointerId in self.gestures.fingers:
            point = (event.clientX, event.clientY)
            landing = self._landings.pop(event.pointerId)
            if self._host_glide and self._host_glide.was_stopped_by(landing, event):
                self.spoil()
            self._do(self.gestures.lift(event.pointerId, point, event.timeStamp))

    def _cancel(self, event: "Any") -> None:
        self._has_scrolled = True
        self._do(self.gestures.cancel(event.pointerId))
