"""The window onto the board: how large the squares are, and which of them are in view.

The stylesheet fits the squares to the screen. Panning is the browser's own scrolling, so it has
the device's feel and hands over to the page at the board's edge.
"""

from browser import window

from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.levels import MAX_SIDE
from pencil_mines.web.page import listen, observe, swallow
from pencil_mines.web.view.cells import Area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SMALLEST, LARGEST = 14, 64  # pixels, by zooming
TOO_SMALL_TO_HIT = 19
COMFORTABLE = 30


class Viewport:
    def __init__(self, table: "Any", on_move: "Callable[[], object]") -> None:
        self._table = table
        self._window, self._board = table.querySelector(".window"), table.querySelector(".board")
        self._on_move = on_move
        self._grid = Grid.of(1, 1)
        self.zooms = False
        self._chosen = 0.0  # the size that the player zoomed to
        self._pinch: "tuple[float, float] | None" = None  # the first span, and the size then
        observe(self._window, "scroll", lambda event: self._moved())
        observe(window, "resize", lambda event: self._resized())
        listen(self._window, "wheel", self._wheel)
        listen(self._window, "touchmove", self._fingers_move)
        for name in ("touchstart", "touchend", "touchcancel"):
            observe(self._window, name, self._fingers_change)

    def fit(self, grid: Grid) -> None:
        if (grid.width, grid.height) == (self._grid.width, self._grid.height) and self.zooms:
            return
        self._grid, self._chosen = grid, 0
        self.zooms = grid.width > 12 or grid.height > 16
        self._table.style.setProperty("--columns", str(grid.width))
        self._table.style.setProperty("--rows", str(grid.height))
        self._table.toggleAttribute("data-zooms", self.zooms)
        self._keep_hittable()

    def in_view(self) -> Area:
        size, view = self._square_size(), self._window
        left, top = max(0, view.scrollLeft), max(0, view.scrollTop)
        return (
            min(self._grid.width - 1, int(left // size)),
            min(self._grid.height - 1, int(top // size)),
            min(self._grid.width, int((left + view.clientWidth) // size) + 1),
            min(self._grid.height, int((top + view.clientHeight) // size) + 1),
        )

    def bring_into_view(self, square: Square, margin: float = 1) -> None:
        """Scroll the least that shows a square with `margin` more around it, or else centres it."""
        size, view = self._square_size(), self._window
        for place, name, length in (
            (square[0], "scrollLeft", view.clientWidth),
            (square[1], "scrollTop", view.clientHeight),
        ):
            room = min(margin * size, (length - size) / 2)
            least, most = (place + 1) * size + room - length, place * size - room
            setattr(view, name, min(max(getattr(view, name), least), most))

    def centre_on(self, square: Square) -> None:
        if self.zooms:
            self.bring_into_view(square, MAX_SIDE)

    def zoom_by(self, factor: float) -> None:
        box = self._window.getBoundingClientRect()
        self._zoom(self._square_size() * factor, box.left + box.width / 2, box.top + box.height / 2)

    def _square_size(self) -> float:
        return max(1.0, float(self._board.getBoundingClientRect().width) / self._grid.width)

    def _keep_hittable(self) -> None:
        if not self._chosen:
            self._table.style.removeProperty("--zoom")
            if self.zooms and self._square_size() < TOO_SMALL_TO_HIT:
                self._table.style.setProperty("--zoom", f"{COMFORTABLE}px")

    def _zoom(self, size: float, x: float, y: float) -> None:
        """Resize the squares, keeping the place under (x, y) on the screen where it is."""
        if not self.zooms:
            return
        before = self._board.getBoundingClientRect()
        self._chosen = min(max(size, SMALLEST), LARGEST)
        self._table.style.setProperty("--zoom", f"{round(self._chosen)}px")
        after = self._board.getBoundingClientRect()
        growth = after.width / max(1, before.width)
        self._window.scrollLeft += after.left + (x - before.left) * growth - x
        self._window.scrollTop += after.top + (y - before.top) * growth - y
        self._moved()

    def _moved(self) -> None:
        # A finger's events stop when the square under it is replaced, so a pinch draws nothing.
        if self._pinch is None:
            self._on_move()

    def _resized(self) -> None:
        if self.zooms:
            self._keep_hittable()
        self._moved()

    def _wheel(self, event: "Any") -> None:
        if event.ctrlKey and self.zooms:
            swallow(event)
            pixels = event.deltaY * (30 if event.deltaMode else 1)
            size = (self._chosen or self._square_size()) * 0.99 ** min(max(pixels, -20), 20)
            self._zoom(size, event.clientX, event.clientY)

    def _fingers_change(self, event: "Any") -> None:
        was_pinching, self._pinch = self._pinch, None
        if event.touches.length == 2 and self.zooms:
            self._pinch = (_span(event), self._square_size())
        elif was_pinching:
            self._moved()

    def _fingers_move(self, event: "Any") -> None:
        if self._pinch and event.touches.length == 2:
            swallow(event)
            span, size = self._pinch
            one, other = event.touches.item(0), event.touches.item(1)
            x, y = (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2
            self._zoom(size * _span(event) / span, x, y)


def _span(event: "Any") -> float:
    one, other = event.touches.item(0), event.touches.item(1)
    return max(1.0, window.Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY))
