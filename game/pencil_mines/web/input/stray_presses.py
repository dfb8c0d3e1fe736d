"""Presses that land on the board without being meant for it."""

from browser import window

from pencil_mines.web.page import observe
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# This many scroll events in a row, each this soon after the last, mean that the page is gliding.
GLIDE_EVENTS, GLIDE_GAP_MS = 4, 70
DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS = 300, 16


class StrayPresses:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._scrolls, self._scrolled_at = 0, 0.0
        self._control: "tuple[float, float, float] | None" = None  # where and when one was clicked
        observe(window, "scroll", self._scroll)
        observe(window, "click", self._click)

    def stops_a_glide(self, event: "Any") -> bool:
        since: float = event.timeStamp - self._scrolled_at
        return self._scrolls >= GLIDE_EVENTS and since < GLIDE_GAP_MS

    def doubles_a_click(self, event: "Any") -> bool:
        """The second half of a double click on Resume, say, meets the square that lay beneath."""
        return self._control is not None and bool(event.detail > 1)

    def doubles_a_tap(self, event: "Any") -> bool:
        if self._control is None:
            return False
        x, y, time = self._control
        distance = max(abs(event.clientX - x), abs(event.clientY - y))
        return bool(event.timeStamp - time < DOUBLE_TAP_MS and distance < DOUBLE_TAP_PIXELS)

    def _scroll(self, event: "Any") -> None:
        follows = event.timeStamp - self._scrolled_at < GLIDE_GAP_MS
        self._scrolls, self._scrolled_at = self._scrolls + 1 if follows else 1, event.timeStamp

    def _click(self, event: "Any") -> None:
        is_control = self._board.square_of(event) is None
        self._control = (event.clientX, event.clientY, event.timeStamp) if is_control else None
