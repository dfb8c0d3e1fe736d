"""The window onto the board: how large the squares are, and which of them are in view.

The stylesheet says how much room there is, by the size of `.room`. Panning is the browser's own
scrolling, so it has the device's feel and hands over to the page at the board's edge.
A point is a column and a row with fractions, and x and y are pixels on the screen.
"""

from browser import window

from pencil_mines.channel import Channel
from pencil_mines.rules.grid import Grid
from pencil_mines.screen.fitting import Room
from pencil_mines.screen.gestures import Point
from pencil_mines.screen.turning import Area, Place, Turn
from pencil_mines.web.page import observe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ZOOM_STEP = 1.25


class Viewport:
    def __init__(self, table: "Any", grid: Grid) -> None:
        self.element = table.querySelector(".window")
        self._table, self._board = table, table.querySelector(".board")
        self._grid, self._may_turn = grid, True
        self._room = Room((1, 1), (1, 1), 1, 1)
        self.extent = (1, 1)  # the window's width and height, in pixels
        self.looks_at: Point = (0, 0)  # kept from the last scroll: a resize is told too late
        self.turn = Turn(grid.width, grid.height, False)
        self.size = 0  # of a square
        self.zoom = 0.0  # the size that the player asked for, if any
        self.pans = False  # the board is larger than its room
        self.reshaped = Channel()  # the size or the turn is new
        self.moved = Channel()  # after that, and after a scroll
        observe(self.element, "scroll", lambda event: self._scrolled())
        window.ResizeObserver.new(self._resized).observe(table.querySelector(".room"))

    @property
    def middle(self) -> Point:
        """In the board's own x and y, however it is turned."""
        column, row = self.looks_at
        return (row, self.turn.columns - column) if self.turn.is_turned else (column, row)

    def fit(self, grid: Grid, may_turn: bool) -> None:
        """A board of the same size keeps its place and zoom."""
        is_same = (grid.width, grid.height) == (self._grid.width, self._grid.height)
        if is_same and self.size and may_turn == self._may_turn:
            return
        middle = self.middle if is_same and self.size else (0, 0)
        self._grid, self._may_turn, self.zoom = grid, may_turn, self.zoom if is_same else 0
        self._room = self._measure()
        self._shape()
        self.centre_on(middle)

    def in_view(self) -> Area:
        size, turn = self.size, self.turn
        if not self.pans:
            return turn.whole
        left, top = max(0, int(self.element.scrollLeft)), max(0, int(self.element.scrollTop))
        return (
            min(turn.columns - 1, left // size),
            min(turn.rows - 1, top // size),
            min(turn.columns, (left + self.extent[0]) // size + 1),
            min(turn.rows, (top + self.extent[1]) // size + 1),
        )

    def point_at(self, x: float, y: float) -> Point:
        box = self._board.getBoundingClientRect()
        return (x - box.left) / self.size, (y - box.top) / self.size

    def put(self, point: Point, x: float, y: float) -> None:
        """Scroll so that a point of the board is at (x, y), or as near as it can be."""
        box = self.element.getBoundingClientRect()
        self._scroll(point[0] * self.size + box.left - x, point[1] * self.size + box.top - y)

    def centre_on(self, middle: Point) -> None:
        """`middle` is in the board's own x and y."""
        x, y = middle
        self.look_at((self.turn.columns - y, x) if self.turn.is_turned else middle)

    def look_at(self, point: Point) -> None:
        width, height = self.extent
        self._scroll(point[0] * self.size - width / 2, point[1] * self.size - height / 2)

    def bring_into_view(self, place: Place) -> None:
        """Scroll the least that shows a place and its neighbours."""
        size, view = self.size, self.element
        left, top = [
            min(max(scrolled, (at + 2) * size - shown), (at - 1) * size)
            for at, scrolled, shown in zip(place, (view.scrollLeft, view.scrollTop), self.extent)
        ]
        self._scroll(left, top)

    def zoom_to(self, size: float) -> None:
        """The caller then says what is to be in view. A size of 0 is the one that fits best."""
        turn, room = self.turn, self._room
        least, most = [room.zoomed_size(turn.columns, turn.rows, wish) for wish in (0, 1000)]
        is_as_at_first = size <= least == room.starting_size(turn.columns, turn.rows)
        self.zoom = 0 if is_as_at_first else size and min(max(size, least), most)
        self._shape()

    def zoom_by(self, factor: float, keeps_overview: bool = False) -> None:
        """If the overview went, the next press on its button would meet a square."""
        middle, turn = self.middle, self.turn
        least = self._room.least_that_pans(turn.columns, turn.rows) if keeps_overview else 0
        self.zoom_to(max(self.size * factor, least))
        self.centre_on(middle)

    def _measure(self) -> Room:
        outer, style = self._table.querySelector(".room"), window.getComputedStyle(self._table)
        alone, with_overview = [
            (max(1, int(box.width)), max(1, int(box.height)))
            for box in (outer.getBoundingClientRect(), outer.firstChild.getBoundingClientRect())
        ]
        least, most = [window.parseInt(style.getPropertyValue(n)) for n in ("--least", "--most")]
        return Room(alone, with_overview, least, most)

    def _shape(self) -> None:
        grid, room, old = self._grid, self._room, (self.size, self.turn.whole, self.turn.is_turned)
        is_turned = self._may_turn and room.is_better_turned(grid.width, grid.height)
        turn = self.turn = Turn(grid.width, grid.height, is_turned)
        if self.zoom:
            size = self.size = room.zoomed_size(turn.columns, turn.rows, self.zoom)
        else:
            size = self.size = room.starting_size(turn.columns, turn.rows)
        width, height = turn.columns * size, turn.rows * size
        self.pans = width > room.alone[0] or height > room.alone[1]
        across, down = room.with_overview if self.pans else room.alone
        self.extent = (min(width, across), min(height, down))
        self._table.toggleAttribute("data-pans", self.pans)
        if old != (size, turn.whole, is_turned):
            style = self._table.style
            style.setProperty("--cell", f"{size}px")
            style.setProperty("--columns", str(turn.columns))
            style.setProperty("--rows", str(turn.rows))
            self.reshaped.publish()

    def _resized(self, *unused: object) -> None:
        """An address bar that comes or goes changes only the height, and must move nothing."""
        old, room = self._room, self._measure()
        if not self.size or (room.alone, room.with_overview) == (old.alone, old.with_overview):
            return
        middle, size, is_turned = self.middle, self.size, self.turn.is_turned
        self._room = room
        self._shape()
        if (room.alone[0], self.size, self.turn.is_turned) == (old.alone[0], size, is_turned):
            self._scrolled()
        else:
            self.centre_on(middle)

    def _scroll(self, left: float, top: float) -> None:
        if self.pans:
            self.element.scrollTo(left, top)
        self._scrolled()

    def _scrolled(self) -> None:
        left, top = (self.element.scrollLeft, self.element.scrollTop) if self.pans else (0, 0)
        width, height = self.extent
        self.looks_at = ((left + width / 2) / self.size, (top + height / 2) / self.size)
        self.moved.publish()
