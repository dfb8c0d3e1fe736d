"""Where the mines are."""

from pencil_mines.errors import ImpossibleBoard
from pencil_mines.rules.grid import Grid, Squares, indices
from pencil_mines.rules.notation import grid_of_rows, swap
from pencil_mines.steps import finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

RUNS_PER_STEP = 1_500


class Layout:
    """A board with its mines.

    >>> layout = Layout.from_rows(["*...", "...."])
    >>> layout.mines, layout.three_bv
    (1, 2)
    """

    def __init__(self, grid: Grid, mined: Squares) -> None:
        self.grid = grid
        self.mined = mined
        self.width = grid.width
        self.height = grid.height
        self.mines = mined.bit_count()
        self.blanks: Squares = grid.all ^ grid.around(mined)
        self._three_bv: int | None = None

    @staticmethod
    def from_rows(rows: "list[str] | tuple[str, ...]") -> "Layout":
        """Read strings of `*` for a mine and `.` for a safe square."""
        grid = grid_of_rows(rows, "*.")
        if not any("." in row for row in rows):
            raise ImpossibleBoard("A layout needs at least one safe square.")
        digits = swap(swap("..".join(rows), ".", "0"), "*", "1")
        return Layout(grid, int(digits[::-1], 2))

    @property
    def rows(self) -> list[str]:
        end = 1 << self.width  # keeps the leading zeros
        digits = [bin(row | end)[:2:-1] for row in self.grid.rows(self.mined)]
        return [swap(swap(row, "0", "."), "1", "*") for row in digits]

    @property
    def three_bv(self) -> int:
        """The fewest clicks that clear the board without chording."""
        return finish(self.three_bv_steps())

    def three_bv_steps(self) -> "Steps[int]":
        """One click for each opening, and one for each number that no opening reaches."""
        if self._three_bv is None:
            lone_numbers = self.grid.all ^ (self.mined | self.grid.around(self.blanks))
            openings = yield from count_regions(self.grid.rows(self.blanks))
            self._three_bv = openings + lone_numbers.bit_count()
        return self._three_bv

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Layout {self.width} x {self.height} with {self.mines} mines>"

    def _key(self) -> tuple[int, int, Squares]:
        return self.width, self.height, self.mined


def count_regions(rows: list[int]) -> "Steps[int]":
    """Each run of squares in a row is a new region, until it meets another in the row above."""
    leaders: list[int] = []
    above: list[tuple[int, int, int]] = []
    regions = work = 0
    for y, row in enumerate(rows):
        edges = indices(row ^ row << 1)
        runs = []
        passed = 0
        for start, end in zip(edges[::2], edges[1::2]):
            run = len(leaders)
            leaders.append(run)
            runs.append((start, end, run))
            regions = regions + 1
            while passed < len(above) and above[passed][1] < start:
                passed = passed + 1
            touching = passed
            while touching < len(above) and above[touching][0] <= end:
                other = _leader(leaders, above[touching][2])
                if other != run:
                    leaders[other] = run
                    regions = regions - 1
                touching = touching + 1
        above = runs
        work = work + len(runs) + 4
        if work >= RUNS_PER_STEP:
            work = 0
            yield y / len(rows)
    return regions


def _leader(leaders: list[int], run: int) -> int:
    while leaders[run] != run:
        leaders[run] = leaders[leaders[run]]
        run = leaders[run]
    return run
