"""Two fingers zoom and pan the board, and so does the wheel with Control.

It uses touch events, because pointer events stop once the browser has begun to scroll.
"""

from browser import window

from pencil_mines.screen.gestures import Point, has_slipped
from pencil_mines.web.page import listen, swallow
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Zooming:
    def __init__(self, section: "Any", board: BoardView, on_pinch: "Callable[[], object]") -> None:
        self._board, self._viewport, self._on_pinch = board, board.viewport, on_pinch
        self._starts: dict[int, Point] = {}  # of the fingers on the board
        self._is_ours = False  # there has been a second finger, so the browser does not scroll
        self._is_moving = False
        self._grip: tuple[Point, float, int] = ((0, 0), 0, 0)  # the point held, the span, the size
        self._listening = window.AbortController.new()
        listen(section, "touchstart", self._start)
        listen(section, "gesturestart", self._keep_ios_from_zooming)
        listen(self._viewport.element, "wheel", self._wheel)

    def _keep_ios_from_zooming(self, event: "Any") -> None:
        if self._starts:
            swallow(event)

    def _start(self, event: "Any") -> None:
        if event.touches.length == event.changedTouches.length:
            self._listening.abort()
            self._listening = window.AbortController.new()
            self._starts, self._is_ours, self._is_moving = {}, False, False
        # A finger's events keep going to the cell that it landed on, even after that is replaced.
        options = {"passive": False, "signal": self._listening.signal}
        event.target.addEventListener("touchmove", self._move, options)
        for ending in ("touchend", "touchcancel"):
            event.target.addEventListener(ending, self._take_grip, options)
        for name, point in _points(event.changedTouches).items():
            if self._board.square_at(*point):
                self._starts[name] = point
        self._take_grip(event)
        if self._is_ours:
            swallow(event)

    def _take_grip(self, event: "Any") -> None:
        points = _points(event.touches)
        self._starts = {name: point for name, point in points.items() if name in self._starts}
        if not self._starts:
            self._is_moving = False
        elif self._is_ours or len(points) > 1:
            self._is_ours = True
            x, y, span = _middle_and_span(list(self._starts.values()))
            self._grip = (self._viewport.point_at(x, y), span, self._viewport.size)

    def _move(self, event: "Any") -> None:
        if not self._starts or not (self._is_ours or event.touches.length > 1):
            return
        swallow(event)
        points = _points(event.touches)
        if not self._is_ours or not all(name in points for name in self._starts):
            self._take_grip(event)  # a finger came or went elsewhere on the page
            return
        if any(has_slipped(start, points[name]) for name, start in self._starts.items()):
            self._is_moving = True
        if self._is_moving:
            self._on_pinch()
            held, first_span, size = self._grip
            x, y, span = _middle_and_span([points[name] for name in self._starts])
            if len(self._starts) > 1:
                self._viewport.zoom_to(size * span / first_span)
            self._viewport.put(held, x, y)

    def _wheel(self, event: "Any") -> None:
        if event.ctrlKey:
            swallow(event)
            viewport, pixels = self._viewport, event.deltaY * (30 if event.deltaMode else 1)
            held = viewport.point_at(event.clientX, event.clientY)
            viewport.zoom_to((viewport.zoom or viewport.size) * 0.99 ** min(max(pixels, -20), 20))
            viewport.put(held, event.clientX, event.clientY)


def _points(touches: "Any") -> dict[int, Point]:
    fingers = [touches.item(index) for index in range(touches.length)]
    return {finger.identifier: (finger.clientX, finger.clientY) for finger in fingers}


def _middle_and_span(points: list[Point]) -> tuple[float, float, float]:
    (x, y), (other_x, other_y) = points[0], points[-1]
    return (x + other_x) / 2, (y + other_y) / 2, max(1, window.Math.hypot(x - other_x, y - other_y))
