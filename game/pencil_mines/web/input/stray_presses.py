"""Presses that land on the board or on a button without being meant for it."""

from browser import document, window

from pencil_mines.screen.gestures import SLIP, Point, has_slipped
from pencil_mines.web.page import closest, intercept, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DOUBLE_TAP_MS = 300


def is_touch(event: "Any") -> bool:
    return event.pointerType in ("touch", "pen")


class StrayPresses:
    """Make it before the other inputs, so that it hears of each press first.

    The second half of a double click on Resume or Undo meets whatever has taken that button's
    place. And Chromium gives a touch near a button to the button, even from the board's edge.
    """

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._clicked: "tuple[Any, Point, float] | None" = None  # a button, by the latest press
        self._before: "tuple[Any, Point, float] | None" = None  # by the press before that
        self._touched: "Point | None" = None
        self.doubles_a_tap = False  # the latest press does
        intercept(window, "pointerdown", self._press)
        intercept(window, "click", self._click)

    def doubles_a_click(self, event: "Any") -> bool:
        if self._touched or not self._before or event.button or event.detail < 2:
            return False
        return not self._before[0].contains(event.target)

    def _press(self, event: "Any") -> None:
        self._before, self._clicked = self._clicked, None
        self._touched = (event.clientX, event.clientY) if is_touch(event) else None
        self.doubles_a_tap = False
        if self._touched and self._before:
            button, point, ms = self._before
            if event.timeStamp - ms < DOUBLE_TAP_MS and not has_slipped(point, self._touched):
                self.doubles_a_tap = not _lies_at(button, self._touched)

    def _click(self, event: "Any") -> None:
        button = closest(event.target, "button, .to-rules") if event.detail else None
        if not button:
            return
        if self.doubles_a_tap or self.doubles_a_click(event) or self._is_for_board(button):
            self._clicked = self._before
            event.stopPropagation()
            swallow(event)
        else:
            point = self._touched or (event.clientX, event.clientY)
            self._clicked = (button, point, event.timeStamp)

    def _is_for_board(self, button: "Any") -> bool:
        if not self._touched or not closest(button, ".counters, .dock, .overview"):
            return False
        x, y = self._touched
        box = self._board.viewport.element.getBoundingClientRect()
        distance = max(box.left - x, x - box.right, box.top - y, y - box.bottom)
        return bool(distance < SLIP) and not _lies_at(button, self._touched)


def _lies_at(element: "Any", point: Point) -> bool:
    return bool(element.contains(document.elementFromPoint(*point)))
