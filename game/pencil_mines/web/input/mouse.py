"""The mouse, with the classic feel: flag on the press, open on the release.

It uses mouse events, because pointer events do not report a second button going down.
"""

from browser import window

from pencil_mines.session import Session
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.input.stray_presses import StrayPresses
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


LEFT, MIDDLE, RIGHT = 0, 1, 2
BOTH_HELD = 3  # in `event.buttons`
OPENING, CHORDING = "opening", "chording"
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
        observe(window, "pointerdown", self._note_pointer)
        observe(window, "pointerup", self._note_release)
        listen(board.element, "mousedown", self._down)
        observe(board.element, "mouseover", self._show_press)
        listen(board.element, "mouseleave", lambda event: board.press([]))
        observe(window, "mouseup", self._up)
        listen(window, "blur", lambda event: self._drop())
        listen(board.element, "click", self._click)
        for name in ("contextmenu", "auxclick", "dragstart"):
            listen(board.element, name, swallow)

    def _note_pointer(self, event: "Any") -> None:
        self._is_mouse = event.pointerType not in ("touch", "pen")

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
        opener = RIGHT if self._session.flags_on_tap else LEFT
        if button == MIDDLE or event.buttons & BOTH_HELD == BOTH_HELD:
            self._gesture = CHORDING
        elif button == opener:
            self._gesture = OPENING
        elif button == LEFT and actions.is_open(square):
            self._gesture = CHORDING
        else:
            actions.mark(square)
        self._show_press(event)
        if self._gesture == OPENING:
            actions.prepare(square)

    def _show_press(self, event: "Any") -> None:
        if self._gesture:
            self._actions.show_press(self._board.square_of(event), self._gesture == CHORDING)

    def _up(self, event: "Any") -> None:
        self._note_release(event)
        gesture, square = self._gesture, self._board.square_of(event)
        self._drop()
        if gesture and square and (gesture == OPENING or self._actions.is_open(square)):
            self._actions.reveal(square)

    def _drop(self) -> None:
        if self._gesture:
            self._gesture = ""
            self._board.press([])

    def _click(self, event: "Any") -> None:
        square = self._board.square_of(event)
        is_alone = event.timeStamp - self._released_at > CLICK_FOLLOWS_MS or not event.isTrusted
        if square and is_alone and not self._actions.press(square):
            self._actions.use_tool(square, False)
