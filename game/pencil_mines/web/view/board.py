"""Draws a board in an element: its squares, the marks on them, and the keyboard's square.

It keeps to that element and knows of no session or storage, so a page can hold any number.
A small board is drawn by its cells' backgrounds. A large one is painted on tiles, and its cells
follow once the view has come to rest.
"""

from browser import window

from pencil_mines.channel import Channel
from pencil_mines.rules.board_state import SETS, BoardState
from pencil_mines.rules.grid import Grid, Square, Squares
from pencil_mines.screen.drawn_board import DrawnBoard
from pencil_mines.screen.turning import Area, holds
from pencil_mines.web.page import focus, listen, to_js
from pencil_mines.web.view.annotations import Annotations
from pencil_mines.web.view.cells import NAMES, Cells
from pencil_mines.web.view.tiles import Tiles
from pencil_mines.web.view.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DRAWN_WHOLE = 600  # squares
CELLS_PER_FRAME = 250
AT_ONCE = 1_000_000
REST_MS = 100


class BoardView:
    """`table` is marked up as `.table` in partials/game.html. Nothing is drawn until `show`."""

    def __init__(self, table: "Any", board: BoardState) -> None:
        self.element = table.querySelector("[role=grid]")
        self.viewport = Viewport(table, board.grid)
        self.cursor: Square = (0, 0)
        self.drawn = DrawnBoard(board, self.viewport.turn, False)
        self._board, self._fades, self._may_turn = board, False, True
        self._cells = Cells(table.querySelector("[role=rowgroup]"))
        self._tiles = Tiles(table.querySelector(".tiles"), self._paint)
        self._tab_stop = table.querySelector("[role=gridcell][tabindex]")
        self._pressed: "list[Any]" = []
        self._held_down: list[Square] = []
        self._timer = self._frame = 0
        self.annotations = Annotations(self._cells)
        self.renewed = Channel()  # anything may look different
        self.redrawn = Channel()  # with the cells that a move changed
        self.rested = Channel()  # the view has stopped moving
        self._cells.row_laid.subscribe(self._hold_again)
        self.viewport.reshaped.subscribe(self._reshape)
        self.viewport.moved.subscribe(self._follow_view)
        # `.room` takes the theme's colours by a transition, and so tells of each new theme.
        listen(table.querySelector(".room"), "transitionend", lambda event: self.recolour())

    @property
    def grid(self) -> Grid:
        return self._board.grid

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(self.element.getRootNode().activeElement))

    @property
    def _is_painted(self) -> bool:
        return self.grid.width * self.grid.height > DRAWN_WHOLE

    def square_of(self, event: "Any") -> "Square | None":
        """The square of a key's or the mouse's event. A touch's target may be a neighbour."""
        target = event.target
        if not hasattr(target, "getAttribute") or not self.element.contains(target):
            return None
        if target.getAttribute("role") == "gridcell":
            return int(target.getAttribute("data-x")), int(target.getAttribute("data-y"))
        return self.square_at(event.clientX, event.clientY) if hasattr(event, "clientX") else None

    def square_at(self, x: float, y: float) -> "Square | None":
        """The square at that point of the screen, unless something lies over it."""
        if not self.element.contains(self.element.getRootNode().elementFromPoint(x, y)):
            return None
        column, row = self.viewport.point_at(x, y)
        turn = self.viewport.turn
        return turn.square_at((min(int(column), turn.columns - 1), min(int(row), turn.rows - 1)))

    def choose(self, fades: bool, may_turn: bool) -> None:
        if (fades, may_turn) != (self._fades, self._may_turn):
            self._fades, self._may_turn = fades, may_turn
            if self.viewport.size:
                self._draw(None, None)

    def show(self, board: BoardState, centre: "Square | None", zoom: "int | None" = None) -> None:
        """Draw a board afresh, around a square if it is too large to see at once."""
        self.annotations.mark({})
        self.annotations.show_chances(None)
        self.hold_down(None)
        self._board = board
        self._draw(centre, zoom)

    def redraw(self, changed: Squares) -> None:
        self.drawn.forget()
        area = self.drawn.part_changed(self._cells.area, changed)
        self.redrawn.publish(self._cells.update(area, self.drawn.rows(area)) if area else [])
        area = self.drawn.part_changed(self._tiles.area, changed) if self._is_painted else None
        if area:
            self._tiles.update(area, self.drawn.rows(area))

    def turn_to(self, board: BoardState) -> None:
        """Another board of the same size. Only what differs is drawn."""
        old, self._board = self._board, board
        changed = self.grid.all if old.is_over else 0
        for name in SETS:
            changed |= getattr(old, name) ^ getattr(board, name)
        self.drawn = DrawnBoard(board, self.viewport.turn, self._fades)
        self.redraw(changed)

    def recolour(self) -> None:
        """Canvases do not follow the stylesheet by themselves."""
        self._tiles.recolour()
        self.renewed.publish()

    def is_in_view(self, square: Square) -> bool:
        return holds(self.viewport.in_view(), self.viewport.turn.place_of(square))

    def name_of(self, square: Square) -> str:
        return NAMES[self._cells.sign(square)] if self._cells.holds(square) else ""

    def press(self, squares: list[Square]) -> None:
        for cell in self._pressed:
            cell.removeAttribute("data-pressed")
        squares = squares or self._held_down
        self._pressed = [self._cells.cell(each) for each in squares if self._cells.holds(each)]
        for cell in self._pressed:
            cell.setAttribute("data-pressed", "")

    def hold_down(self, square: "Square | None") -> None:
        """Keep a square pressed though the finger has gone."""
        self._held_down = [square] if square else []
        self.press([])

    def _hold_again(self, row: int) -> None:
        if self._held_down:
            self.press([])

    def move_cursor(self, square: Square, take_focus: bool) -> None:
        """Make a square the board's one tab stop, or the nearest that has a cell."""
        self.cursor = self._cells.nearest(square)
        old, cell = self._tab_stop, self._cells.cell(self.cursor)
        self._tab_stop = cell
        cell.setAttribute("tabindex", "0")
        if take_focus:
            focus(cell)
        if old and not old.isSameNode(cell):
            old.removeAttribute("tabindex")

    def show_cursor(self, shown: bool) -> None:
        """Browsers ring whatever a script focuses, but only a player with keys needs the ring."""
        self.element.toggleAttribute("data-keyed", shown)

    def go_to(self, square: Square, take_focus: bool) -> None:
        """Move the cursor anywhere, and scroll so that it shows."""
        self.viewport.bring_into_view(self.viewport.turn.place_of(square))
        self.cursor = square
        self._lay(CELLS_PER_FRAME, take_focus or self.has_focus)
        if take_focus:
            self._cells.cell(self.cursor).scrollIntoView(to_js({"block": "nearest"}))

    def _draw(self, centre: "Square | None", zoom: "int | None") -> None:
        viewport, had_focus = self.viewport, self.has_focus
        self.element.toggleAttribute("data-painted", self._is_painted)
        viewport.fit(self.grid, self._may_turn)
        if zoom is not None:
            viewport.zoom_to(zoom)
        self.drawn = DrawnBoard(self._board, viewport.turn, self._fades)
        self._tiles.clear()
        area = self._cells.area
        if area[2]:
            self._cells.update(area, self.drawn.rows(area))
        if centre:
            self.cursor = centre
            viewport.centre_on((centre[0] + 0.5, centre[1] + 0.5))
        self._paint()
        self._lay(AT_ONCE, had_focus)
        self.renewed.publish()

    def _reshape(self) -> None:
        turn, had_focus, cells = self.viewport.turn, self.has_focus, self._cells
        self.element.setAttribute("aria-colcount", str(turn.columns))
        self.element.setAttribute("aria-rowcount", str(turn.rows))
        is_same = (turn.whole, turn.is_turned) == (cells.turn.whole, cells.turn.is_turned)
        self.drawn = DrawnBoard(self._board, turn, self._fades)
        if not is_same:
            cells.start_again(turn)
            self._tiles.clear()
            self._lay(1 if self._is_painted else AT_ONCE, had_focus)
            self.renewed.publish()
        elif self._is_painted:  # thousands of cells cannot be resized in each frame of a pinch
            cells.keep_only(turn.place_of(cells.nearest(self.cursor))[1])

    def _follow_view(self) -> None:
        if self._is_painted:
            window.cancelAnimationFrame(self._frame)
            self._tiles.cover(self.drawn, self.viewport.in_view(), self.viewport.size, True)
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._rest, REST_MS)

    def _rest(self) -> None:
        if self._is_painted:
            self._paint()
            self._lay(CELLS_PER_FRAME, self.has_focus)
        self.rested.publish()

    def _paint(self) -> None:
        if self._is_painted:
            self._tiles.cover(self.drawn, self.viewport.in_view(), self.viewport.size, False)

    def _lay(self, most: int, take_focus: bool) -> None:
        """Lay so many cells now, the cursor's first, and the rest in the frames to come."""
        turn = self.viewport.turn
        view: Area = self.viewport.in_view() if self._is_painted else turn.whole
        window.cancelAnimationFrame(self._frame)
        if not self._cells.lay(self.drawn, view, turn.place_of(self.cursor)[1], most):
            self._frame = window.requestAnimationFrame(
                lambda time: self._lay(CELLS_PER_FRAME, self.has_focus)
            )
        self.move_cursor(self.cursor, take_focus)
