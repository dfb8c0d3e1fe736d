"""A position as someone entered it in the solver. Each edit makes a new one, so undo is a list."""

from pencil_mines.reasoning.position import NO_TOTAL, Position
from pencil_mines.rules.grid import Square

LONGEST_SIDE = 100
HIDDEN, FLAG, BLANK = "#", "F", "0"


class Entry:
    """Rows of `#`, `F` and `0` to `8`, and the mines of the whole board if they are known.

    >>> Entry(["1#"], None).resized(3, 2).with_sign((0, 1), "F").rows
    ['1##', 'F##']
    """

    def __init__(self, rows: list[str], mines: "int | None") -> None:
        self.rows = rows
        self.mines = mines
        self.width = len(rows[0])
        self.height = len(rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self.rows == other.rows and self.mines == other.mines

    def __repr__(self) -> str:
        return f"Entry({self.rows}, {self.mines})"

    def position(self) -> Position:
        """A total that is too large is left for `analyse` to find."""
        position = Position.from_rows(self.rows, 0)
        position.mines = NO_TOTAL if self.mines is None else self.mines
        return position

    def sign_at(self, square: Square) -> str:
        return self.rows[square[1]][square[0]]

    def with_sign(self, square: Square, sign: str) -> "Entry":
        x, y = square
        rows = list(self.rows)
        rows[y] = rows[y][:x] + sign + rows[y][x + 1 :]
        return Entry(rows, self.mines)

    def with_mines(self, mines: "int | None") -> "Entry":
        return Entry(self.rows, mines)

    def resized(self, width: int, height: int) -> "Entry":
        """The top left corner stays, and new squares are hidden."""
        rows = self.rows[:height] + [""] * max(0, height - self.height)
        return Entry([row[:width].ljust(width, HIDDEN) for row in rows], self.mines)

    def cleared(self) -> "Entry":
        return Entry([HIDDEN * self.width] * self.height, self.mines)
