"""What the player can see. A position holds no layout, so hints cannot peek."""

from pencil_mines.errors import ImpossibleBoard
from pencil_mines.reasoning.counts import Counts, counts_around
from pencil_mines.rules.grid import Grid, Square, Squares
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.notation import check_whole, describe, grid_of_rows, swap

# Each square becomes one hex digit. Numbers stand for themselves; the others have 8 and 4 set.
HIDDEN, FLAG = "c", "e"
DIGIT_OF = {"#": HIDDEN, "?": HIDDEN, "*": HIDDEN, "!": HIDDEN, "F": FLAG, "X": FLAG}
NOTATION = "012345678" + "".join(DIGIT_OF)
# As `mines`, when they are not known. No count of squares equals it, so no reason rests on it.
NO_TOTAL = -1


class Position:
    """The open numbers, the flags, and how many mines the whole board holds.

    >>> position = Position.from_rows(["1F#", "###"], mines=2)
    >>> position.grid.places(position.flagged)
    [(1, 0)]
    """

    def __init__(
        self, grid: Grid, mines: int, opened: Squares, numbers: Counts, flagged: Squares
    ) -> None:
        self.grid = grid
        self.width = grid.width
        self.height = grid.height
        self.mines = mines
        self.opened = opened
        self.hidden: Squares = grid.all ^ opened
        self.numbers = numbers
        self.flagged = flagged

    @staticmethod
    def from_rows(rows: "list[str] | tuple[str, ...]", mines: int) -> "Position":
        """Read `0` to `8` as open, `F` and `X` as flags, and `#`, `?`, `*` and `!` as hidden."""
        grid = grid_of_rows(rows, NOTATION)
        check_whole("The number of mines", mines)
        area = grid.width * grid.height
        if not 0 <= mines <= area:
            raise ImpossibleBoard(
                f"The number of mines must be from 0 to {area}, not {describe(mines)}."
            )
        text = "00".join(rows)
        for mark, digit in DIGIT_OF.items():
            text = swap(text, mark, digit)
        ones, twos, fours, eights = _planes(text)
        hidden = eights & fours
        opened = grid.all ^ hidden
        numbers = ones, twos & opened, fours & opened, eights & opened
        return Position(grid, mines, opened, numbers, hidden & twos)

    def __repr__(self) -> str:
        return f"<Position {self.width} x {self.height} with {self.mines} mines>"


def position_of(layout: Layout, opened: Squares, flagged: Squares = 0) -> Position:
    """What shows of a layout with those squares open."""
    ones, twos, fours, eights = counts_around(layout.grid, layout.mined)
    numbers = ones & opened, twos & opened, fours & opened, eights & opened
    return Position(layout.grid, layout.mines, opened, numbers, flagged)


def number_at(position: Position, place: Square) -> int:
    """0 for a square that is hidden, or off the board."""
    square = position.grid.square(*place) if position.grid.contains(*place) else 0
    return sum([1 << bit for bit, plane in enumerate(position.numbers) if plane & square])


def _planes(digits: str) -> list[Squares]:
    """For each of a hex digit's four bits, the places in the text where it is set."""
    packed = int(digits[::-1], 16)
    lowest_bits = ((1 << 4 * len(digits)) - 1) // 15
    # Masked to its lowest bit, each hex digit is 0 or 1, and so reads as a binary digit.
    return [int(hex(packed >> bit & lowest_bits)[2:], 2) for bit in range(4)]
