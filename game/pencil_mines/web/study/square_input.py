"""Mouse, fingers and keys on a board that is no game: a lesson's, or the solver's.

It keeps to its own board, so a page can hold any number. What it calls cannot be taken back, so
unlike in the game a hold waits for the lift: until then the finger may still scroll the page.
"""

from browser import window

from pencil_mines.rules.grid import Square
from pencil_mines.screen.gestures import MARK, OPEN, Action, Finger
from pencil_mines.web.input.fingers import Fingers
from pencil_mines.web.input.keyboard import STEPS, follow_arrow, letter_of
from pencil_mines.web.input.mouse import CLICK_FOLLOWS_MS, LEFT, RIGHT
from pencil_mines.web.input.stray_presses import is_touch
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

HOLD_MS = 350


class SquareInput:
    """A click, a tap, Space and Enter call `act`. A right-click, a hold and F call `mark`."""

    def __init__(
        self, view: BoardView, act: "Callable[[Square], object]", mark: "Callable[[Square], object]"
    ) -> None:
        self.hold_ms = HOLD_MS
        self._view, self._act, self._mark = view, act, mark
        self._fingers = Fingers(view.element, self._land, self._show_hold, self._do)
        self._is_mouse = True  # touches send mouse events too
        self._released_at = -1e9
        self._clicked: "Square | None" = None  # where the left button went down
        observe(window, "pointerdown", self._note_pointer)
        observe(window, "pointerup", self._note_release)
        for name in ("keydown", "keyup"):  # tabbing into a frame sends it only the second
            observe(window, name, lambda event: view.show_cursor(True))
        listen(view.element, "mousedown", self._press_button)
        listen(view.element, "click", self._click)
        listen(view.element, "keydown", self._press_key)
        for name in ("contextmenu", "dragstart"):
            listen(view.element, name, swallow)

    def _point_at(self, square: Square, take_focus: bool) -> None:
        self._view.show_cursor(False)
        self._view.move_cursor(square, take_focus)

    def _note_pointer(self, event: "Any") -> None:
        self._is_mouse, self._clicked = not is_touch(event), None

    def _note_release(self, event: "Any") -> None:
        self._released_at = event.timeStamp

    def _land(self, event: "Any") -> None:
        # Chromium moves a touch to a control or a focusable square nearby, but not its point.
        square = self._view.square_at(event.clientX, event.clientY)
        if square:
            self._point_at(square, self._view.has_focus)
        self._fingers.follow(event, square, OPEN, MARK, self.hold_ms)

    def _show_hold(self, name: int, finger: Finger) -> None:
        """The stylesheet may show what lifting will now do."""
        self._view.element.setAttribute("data-held", "")

    def _do(self, actions: list[Action]) -> None:
        pressed = self._fingers.gestures.pressed
        self._view.press(pressed)
        if not pressed:
            self._view.element.removeAttribute("data-held")
        for kind, square in actions:
            if self._view.grid.contains(*square):  # the board can change under a finger
                (self._mark if kind == MARK else self._act)(square)

    def _press_button(self, event: "Any") -> None:
        swallow(event)
        square = self._view.square_of(event)
        if not square or not self._is_mouse:
            return
        self._point_at(square, True)
        # Control-click is a Mac's right-click.
        if event.button == RIGHT or (event.button == LEFT and event.ctrlKey):
            self._mark(square)
        elif event.button == LEFT:
            self._clicked = square

    def _click(self, event: "Any") -> None:
        """A click with no press before it comes from a screen reader."""
        square, pressed, self._clicked = self._view.square_of(event), self._clicked, None
        is_alone = event.timeStamp - self._released_at > CLICK_FOLLOWS_MS or not event.isTrusted
        if square and (is_alone or square == pressed):
            self._point_at(square, self._view.has_focus)
            self._act(square)

    def _press_key(self, event: "Any") -> None:
        if event.ctrlKey or event.metaKey or event.altKey or not getattr(event, "key", ""):
            return
        square, letter = self._view.square_of(event), letter_of(event)
        if square and event.key in STEPS:
            follow_arrow(self._view, square, event)
        elif square and letter in (" ", "enter", "f"):
            if not event.repeat:
                (self._mark if letter == "f" else self._act)(square)
        else:
            return
        swallow(event)
