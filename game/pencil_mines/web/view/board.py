"""The board on the page: its squares, the marks on them, and the keyboard's square."""

from browser import document

from pencil_mines.rules.board_state import Play
from pencil_mines.rules.grid import Square, Squares
from pencil_mines.rules.visible_rows import picture, rows_holding
from pencil_mines.web.page import find, focus, to_js
from pencil_mines.web.view.annotations import Notes
from pencil_mines.web.view.cells import NAMES, Area, Patch
from pencil_mines.web.view.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DRAWN_WHOLE = 600  # squares
MARGIN = 4  # squares drawn beyond the view, so that a pan does not outrun the drawing


def square_of(event: "Any") -> "Square | None":
    target = event.target
    if not hasattr(target, "getAttribute") or target.getAttribute("role") != "gridcell":
        return None
    return int(target.getAttribute("data-x")), int(target.getAttribute("data-y"))


class Board:
    def __init__(self, play: Play) -> None:
        self.element = find(".board")
        self.viewport = Viewport(self._follow_view)
        self.cursor: Square = (0, 0)
        self._play = play
        self._patch = Patch()
        self._pressed: "list[Any]" = []
        self.notes = Notes(self._patch)

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(document.activeElement))

    def show(self, play: Play, centre: "Square | None") -> None:
        """Draw a board afresh, around a square if it is too large to see at once."""
        grid = play.grid
        self.notes.mark({})
        self.notes.show_chances(None)
        self.press([])
        self._play = play
        self.element.setAttribute("aria-colcount", str(grid.width))
        self.element.setAttribute("aria-rowcount", str(grid.height))
        self.viewport.fit(grid)
        if centre:
            self.viewport.centre_on(centre)
        area = self._area_to_draw()
        if area == self._patch.area:
            self._patch.update(area[1], picture(play, area[1], area[3]))
            self.move_cursor(self.cursor, False)
        else:
            self._lay(area)
        if centre:
            self.move_cursor(centre, self.has_focus)

    def redraw(self, changed: Squares) -> None:
        _, top, _, bottom = self._patch.area
        if not self._play.is_over:
            top, bottom = rows_holding(self._play.grid, changed, top, bottom)
        if top < bottom:
            self._patch.update(top, picture(self._play, top, bottom))

    def is_in_view(self, square: Square) -> bool:
        left, top, right, bottom = self.viewport.in_view()
        return left <= square[0] < right and top <= square[1] < bottom

    def name_of(self, square: Square) -> str:
        return NAMES[self._patch.sign(square)] if self._patch.holds(square) else ""

    def press(self, squares: list[Square]) -> None:
        for cell in self._pressed:
            cell.removeAttribute("data-pressed")
        self._pressed = [self._patch.cell(each) for each in squares if self._patch.holds(each)]
        for cell in self._pressed:
            cell.setAttribute("data-pressed", "")

    def move_cursor(self, square: Square, take_focus: bool) -> None:
        """Make a square the board's one tab stop, or the nearest that is drawn."""
        left, top, right, bottom = self._patch.area
        old = self.cursor
        self.cursor = (min(max(square[0], left), right - 1), min(max(square[1], top), bottom - 1))
        cell = self._patch.cell(self.cursor)
        cell.setAttribute("tabindex", "0")
        if take_focus:
            focus(cell)
        if old != self.cursor and self._patch.holds(old):
            self._patch.cell(old).removeAttribute("tabindex")

    def show_cursor(self, shown: bool) -> None:
        """Browsers ring whatever a script focuses, but only a player with keys needs the ring."""
        self.element.toggleAttribute("data-keyed", shown)

    def go_to(self, square: Square, take_focus: bool) -> None:
        """Move the cursor anywhere, and scroll so that it shows."""
        self.viewport.bring_into_view(square)
        self._follow_view()
        self.move_cursor(square, take_focus)
        if take_focus:
            self._patch.cell(self.cursor).scrollIntoView(to_js({"block": "nearest"}))

    def _area_to_draw(self) -> Area:
        grid = self._play.grid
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
        if not (self._patch.holds((left, top)) and self._patch.holds((right - 1, bottom - 1))):
            self._lay(self._area_to_draw())

    def _lay(self, area: Area) -> None:
        had_focus = self.has_focus
        self._patch.lay(area, picture(self._play, area[1], area[3]))
        self.notes.write_again()
        self.move_cursor(self.cursor, had_focus)
