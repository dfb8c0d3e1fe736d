"""What is written over the squares: a hint's marks, and the odds."""

from browser import window

from pencil_mines.rules.grid import Square
from pencil_mines.web.page import now
from pencil_mines.web.tasks import SLICE_MS
from pencil_mines.web.text import say
from pencil_mines.web.view.cells import NAMES, Cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # Of a mine: as a figure, in words, and as "safe", "mine" or "unsure".
    Chance = tuple[str, str, str]
    Chances = Callable[[Square], Chance | None]

CHANGES_PER_FRAME = 80


class Annotations:
    """Only the squares whose annotation changes are touched: a large view holds thousands."""

    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._marks: dict[Square, str] = {}
        self._chances: "Chances | None" = None
        # By row of the screen.
        self._written: "dict[int, dict[Square, tuple[str, str | None, Chance | None]]]" = {}
        self._frame = 0
        cells.row_dropped.subscribe(lambda y: self._written.pop(y, None))
        cells.row_laid.subscribe(self._write_on_new_row)

    def mark(self, marks: dict[Square, str]) -> None:
        """These take the place of earlier marks."""
        squares = [*self._marks, *marks]
        self._marks = marks
        for square in squares:
            self._write(square)

    def show_chances(self, chances: "Chances | None") -> None:
        if chances or self._chances:
            self._chances = chances
            window.cancelAnimationFrame(self._frame)
            self._write_from(self._cells.area[1])

    def _write_on_new_row(self, y: int) -> None:
        marked = [square for square in self._marks if self._cells.turn.place_of(square)[1] == y]
        for square in self._cells.squares_in(y) if self._chances else marked:
            self._write(square)

    def _write_from(self, y: int) -> None:
        """Some rows in each frame, since laying out the text costs more than writing it."""
        bottom = self._cells.area[3]
        until, changes = now() + SLICE_MS, 0
        while y < bottom and changes < CHANGES_PER_FRAME and now() < until:
            changes += sum([self._write(square) for square in self._cells.squares_in(y)])
            y += 1
        if y < bottom:
            self._frame = window.requestAnimationFrame(lambda time: self._write_from(y))

    def _write(self, square: Square) -> bool:
        """Returns whether anything changed."""
        if not self._cells.holds(square):
            return False
        sign, mark = self._cells.sign(square), self._marks.get(square)
        chance = self._chances(square) if self._chances and sign in "#?" else None
        annotation = (sign, mark, chance) if mark or chance else None
        written = self._written.setdefault(self._cells.turn.place_of(square)[1], {})
        if annotation == written.get(square):
            return False
        if annotation:
            written[square] = annotation
        else:
            del written[square]
        cell = self._cells.cell(square)
        figure, words, kind = chance or ("", "", "")
        if mark:  # a figure under a mark would spoil both
            figure = kind = ""
        for name, value in (("data-mark", mark), ("data-odds", kind)):
            if value:
                cell.setAttribute(name, value)
            else:
                cell.removeAttribute(name)
        label = ", ".join(
            [part for part in (NAMES[sign], mark and say("mark." + mark), words) if part]
        )
        cell.setAttribute("aria-label", label)
        cell.firstChild.data = figure or label
        return True
