"""Draws a board in an element: its squares, the marks on them, and the keyboard's square.

It keeps to that element and knows of no session or storage, so a page can hold any number.
"""

from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.grid import Grid, Square, Squares
from pencil_mines.rules.visible_rows import rows_holding, visible_rows
from pencil_mines.web.page import focus, to_js
from pencil_mines.web.view.annotations import Annotations
from pencil_mines.web.view.cells import NAMES, Area, Cells
from pencil_mines.web.view.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DRAWN_WHOLE = 600  # squares
MARGIN = 4  # squares drawn beyond the view, so that a pan does not outrun the drawing


class BoardView:
    """`table` is marked up as `.table` in partials/game.html. Nothing is drawn until `show`."""

    def __init__(self, table: "Any", board: BoardState) -> None:
        self.element = table.querySelector("[role=grid]")
        self.viewport = Viewport(table, self._follow_view)
        self.cursor: Square = (0, 0)
        self._board = board
        self._cells = Cells(table.querySelector("[role=rowgroup]"))
        self._pressed: "list[Any]" = []
        self._held_down: list[Square] = []
        self.annotations = Annotations(self._cells)

    @property
    def grid(self) -> Grid:
        return self._board.grid

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(self.element.getRootNode().activeElement))

    def square_of(self, event: "Any") -> "Square | None":
        """The square that an event happened on, if it is one of this board's."""
        target = event.target
        if not hasattr(target, "getAttribute") or target.getAttribute("role") != "gridcell":
            return None
        if not self.element.contains(target):
            return None
        return int(target.getAttribute("data-x")), int(target.getAttribute("data-y"))

    def show(self, board: BoardState, centre: "Square | None") -> None:
        """Draw a board afresh, around a square if it is too large to see at once."""
        grid = board.grid
        self.annotations.mark({})
        self.annotations.show_chances(None)
        self.hold_down(None)
        self._board = board
        self.element.setAttribute("aria-colcount", str(grid.width))
        self.element.setAttribute("aria-rowcount", str(grid.height))
        self.viewport.fit(grid)
        if centre:
            self.viewport.centre_on(centre)
        area = self._area_to_draw()
        if area == self._cells.area:
            self._cells.update(area[1], visible_rows(board, area[1], area[3]))
            self.move_cursor(self.cursor, False)
        else:
            self._lay(area)
        if centre:
            self.move_cursor(centre, self.has_focus)

    def redraw(self, changed: Squares) -> None:
        _, top, _, bottom = self._cells.area
        if not self._board.is_over:
            top, bottom = rows_holding(self._board.grid, changed, top, bottom)
        if top < bottom:
            self._cells.update(top, visible_rows(self._board, top, bottom))

    def is_in_view(self, square: Square) -> bool:
        left, top, right, bottom = self.viewport.in_view()
        return left <= square[0] < right and top <= square[1] < bottom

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

    def move_cursor(self, square: Square, take_focus: bool) -> None:
        """Make a square the board's one tab stop, or the nearest that is drawn."""
        left, top, right, bottom = self._cells.area
        old = self.cursor
        self.cursor = (min(max(square[0], left), right - 1), min(max(square[1], top), bottom - 1))
        cell = self._cells.cell(self.cursor)
        cell.setAttribute("tabindex", "0")
        if take_focus:
            focus(cell)
        if old != self.cursor and self._cells.holds(old):
            self._cells.cell(old).removeAttribute("tabindex")

    def show_cursor(self, shown: bool) -> None:
        """Browsers ring whatever a script focuses, but only a player with keys needs the ring."""
        self.element.toggleAttribute("data-keyed", shown)

    def go_to(self, square: Square, take_focus: bool) -> None:
        """Move the cursor anywhere, and scroll so that it shows."""
        self.viewport.bring_into_view(square)
        self._follow_view()
        self.move_cursor(square, take_focus)
        if take_focus:
            self._cells.cell(self.cursor).scrollIntoView(to_js({"block": "nearest"}))

    def _area_to_draw(self) -> Area:
        grid = self.grid
        if grid.width * grid.height <= DRAWN_WHOLE:
            return 0, 0, grid.width, grid.height
        left, top, right, bottom = self.viewport.in_view()
        return (
            max(0, left - MARGIN),
            max(0, top - MARGIN),
            min(grid.width, right + MARGIN),
            min(grid.height, bottom + MARGIN),
        )

    def _follow_view(self) -> None:
        left, top, right, bottom = self.viewport.in_view()
        if not (self._cells.holds((left, top)) and self._cells.holds((right - 1, bottom - 1))):
            self._lay(self._area_to_draw())

    def _lay(self, area: Area) -> None:
        had_focus = self.has_focus
        self._cells.lay(area, visible_rows(self._board, area[1], area[3]))
        self.annotations.write_again()
        self.move_cursor(self.cursor, had_focus)
