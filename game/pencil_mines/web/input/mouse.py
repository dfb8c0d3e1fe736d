"""The mouse, with the classic feel: flag on the press, open on the release.

On a board that is larger than its room, a press that is dragged off its square pans instead.
It uses mouse events, because pointer events do not report a second button going down.
"""

from browser import document, window

from pencil_mines.rules.grid import Square
from pencil_mines.screen.gestures import CHORD, MARK, OPEN, TAKE_BACK, Point, has_slipped
from pencil_mines.session import Session
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.input.stray_presses import StrayPresses, is_touch
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


LEFT, MIDDLE, RIGHT = 0, 1, 2
BOTH_HELD = 3  # in `event.buttons`
PAN = "pan"
IDLE = "idle"  # a press that does nothing, but counts as a click
# Pixels that make a drag: once it has left its square, and within a large one.
DRAG_OFF, DRAG_WITHIN = 8, 24
# A click this soon after a release belongs to it. Any other comes from a screen reader or script.
CLICK_FOLLOWS_MS = 700


class Mouse:
    def __init__(
        self, session: Session, board: BoardView, actions: SquareActions, strays: StrayPresses
    ) -> None:
        self._session, self._board, self._actions, self._strays = session, board, actions, strays
        self._gesture = ""
        self._is_mouse = True  # touches send mouse events too
        self._released_at = -1e9
        self._position: "Point | None" = None
        self._forgotten: "Point | None" = None
        self._grip: "tuple[Point, Square, Point] | None" = None  # on the screen and on the board
        observe(window, "pointerdown", self._note_pointer)
        observe(window, "pointermove", self._note_pointer)
        observe(window, "pointerup", self._note_release)
        listen(document.documentElement, "mouseleave", lambda event: self.forget_position())
        listen(board.element, "mousedown", self._down)
        observe(window, "mousemove", self._move)
        observe(window, "mouseup", self._up)
        listen(window, "blur", lambda event: self._drop())
        listen(board.element, "click", self._click)
        for name in ("contextmenu", "auxclick", "dragstart"):
            listen(board.element, name, swallow)

    @property
    def square(self) -> "Square | None":
        """The square under the mouse, if the mouse has moved since its position was forgotten."""
        return self._board.square_at(*self._position) if self._position else None

    def forget_position(self) -> None:
        self._forgotten, self._position = self._position or self._forgotten, None

    def _note_pointer(self, event: "Any") -> None:
        self._is_mouse = not is_touch(event)
        point = (event.clientX, event.clientY)
        # A nudge of the desk must not take the keys away from the keyboard's square.
        if not self._forgotten or event.buttons or has_slipped(self._forgotten, point):
            self._position, self._forgotten = point if self._is_mouse else None, None

    def _note_release(self, event: "Any") -> None:
        self._released_at = event.timeStamp

    def _down(self, event: "Any") -> None:
        swallow(event)
        square, actions = self._board.square_of(event), self._actions
        if square is None or not self._is_mouse or event.button > RIGHT:
            return
        self._drop()
        if self._strays.doubles_a_click(event) or actions.press(square):
            return
        # Control-click is a Mac's right-click.
        button = RIGHT if event.button == LEFT and event.ctrlKey else event.button
        left, right = actions.tap_and_hold(square)
        if left == CHORD:  # the opening button may yet slide to a hidden square
            left, right = (CHORD, OPEN) if self._session.flags_on_tap else (OPEN, IDLE)
        is_both = event.buttons & BOTH_HELD == BOTH_HELD
        self._gesture = CHORD if button == MIDDLE or is_both else left if button == LEFT else right
        if self._board.viewport.pans and button != RIGHT and not is_both:
            point = (event.clientX, event.clientY)
            self._grip = (point, square, self._board.viewport.point_at(*point))
        if self._gesture == MARK:
            actions.mark(square)
        self._show_press(square)
        if self._gesture == OPEN:
            actions.prepare(square)

    def _move(self, event: "Any") -> None:
        if not self._gesture:
            return
        if self._grip and self._gesture != PAN:
            (x, y), square, _ = self._grip
            distance = max(abs(event.clientX - x), abs(event.clientY - y))
            if distance > (DRAG_WITHIN if self._board.square_of(event) == square else DRAG_OFF):
                if self._gesture == MARK:
                    self._actions.do(TAKE_BACK, square)
                self._gesture = PAN
                self._board.press([])
                self._board.viewport.element.setAttribute("data-dragged", "")
        if self._grip and self._gesture == PAN:
            self._board.viewport.put(self._grip[2], event.clientX, event.clientY)
        else:
            self._show_press(self._board.square_of(event))

    def _show_press(self, square: "Square | None") -> None:
        if self._gesture in (OPEN, CHORD):
            self._actions.show_press([square] if square else [], self._gesture == CHORD)

    def _up(self, event: "Any") -> None:
        self._note_release(event)
        if self._grip:
            self._move(event)
        gesture, square = self._gesture, self._board.square_of(event)
        self._drop()
        if square and (gesture == OPEN or (gesture == CHORD and self._actions.is_open(square))):
            self._actions.reveal(square)
        elif square and gesture in (CHORD, IDLE):
            self._session.waste_press()

    def _drop(self) -> None:
        self._grip = None
        if self._gesture:
            self._gesture = ""
            self._board.press([])
            self._board.viewport.element.removeAttribute("data-dragged")

    def _click(self, event: "Any") -> None:
        square = self._board.square_of(event)
        is_alone = event.timeStamp - self._released_at > CLICK_FOLLOWS_MS or not event.isTrusted
        if square and is_alone and not self._actions.press(square):
            self._actions.do(self._actions.tap_and_hold(square)[0], square)
