"""What each place on the screen shows, as rows of signs.

The signs are the state's notation, but a won board's mines are flags, and `a` to `h` are the
numbers 1 to 8, faded.
"""

from pencil_mines.rules.board_state import READY, WON, BoardState
from pencil_mines.rules.grid import Grid, Squares
from pencil_mines.rules.notation import swap
from pencil_mines.rules.visible_rows import flags_around, rows_holding, visible_rows
from pencil_mines.screen.turning import Area, Turn

FADED = dict(zip("12345678", "abcdefgh"))
UNFADED = {faded: number for number, faded in FADED.items()}

Change = tuple[int, int, str, str]  # a column, a row, the sign that was there and the new one


class GivenRows(BoardState):
    """Rows for a view to show. It has no layout or sets of squares, and takes no moves."""

    def __init__(self, rows: list[str]) -> None:
        self.grid, self.status, self.rows = Grid.of(len(rows[0]), len(rows)), READY, rows


class DrawnBoard:
    def __init__(self, board: BoardState, turn: Turn, fades: bool) -> None:
        self.turn = turn
        self._board, self._fades = board, fades
        self._bands: dict[tuple[int, int], tuple[list[str], list[str]]] = {}

    def forget(self) -> None:
        """The board has changed."""
        self._bands = {}

    def rows(self, area: Area) -> list[str]:
        left, top, right, bottom = self.turn.squares_at(area)
        signs, flags = self._band(top, bottom)
        rows = [row[left:right] for row in signs]
        if flags:
            rows = [_faded(row, counts[left:right]) for row, counts in zip(rows, flags)]
        if self.turn.is_turned:
            return ["".join(column) for column in zip(*reversed(rows))]
        return rows

    def part_changed(self, area: Area, changed: Squares) -> "Area | None":
        """The part of an area that may look different, now that those squares have changed."""
        if self._board.is_over:
            return area if area[2] else None
        left, top, right, bottom = self.turn.squares_at(area)
        grid, reach = self._board.grid, int(self._fades)
        above, below = max(0, top - reach), min(grid.height, bottom + reach)
        first, last = rows_holding(grid, changed, above, below)
        if first == last:
            return None
        return self.turn.places_of(
            (left, max(top, first - reach), right, min(bottom, last + reach))
        )

    def _band(self, top: int, bottom: int) -> tuple[list[str], list[str]]:
        """Rows come at the board's full width, so areas that stand side by side share them."""
        board = self._board
        if isinstance(board, GivenRows):
            return board.rows[top:bottom], []
        if (top, bottom) not in self._bands:
            signs = visible_rows(board, top, bottom)
            if board.status == WON:
                signs = [swap(row, "*", "F") for row in signs]
            flags = flags_around(board, top, bottom) if self._fades and not board.is_over else []
            if len(self._bands) > 16:
                self.forget()
            self._bands[top, bottom] = (signs, flags)
        return self._bands[top, bottom]


def _faded(row: str, flags: str) -> str:
    return "".join(
        [FADED.get(sign, sign) if sign == near else sign for sign, near in zip(row, flags)]
    )


class Block:
    """An area as it was last drawn."""

    def __init__(self, area: Area, rows: list[str]) -> None:
        self.area, self.rows = area, rows

    def update(self, area: Area, rows: list[str]) -> list[Change]:
        """Take over the part of another area's rows that lies in this one.

        >>> Block((1, 0, 3, 1), ["##"]).update((2, 0, 5, 1), ["F12"])
        [(2, 0, '#', 'F')]
        """
        left, top, right, bottom = self.area
        start, end = max(left, area[0]), min(right, area[2])
        changes = []
        for y in range(max(top, area[1]), min(bottom, area[3]) if start < end else 0):
            row = self.rows[y - top]
            old, new = (
                row[start - left : end - left],
                rows[y - area[1]][start - area[0] : end - area[0]],
            )
            if new != old:
                self.rows[y - top] = row[: start - left] + new + row[end - left :]
                pairs = enumerate(zip(old, new), start)
                changes += [(x, y, was, sign) for x, (was, sign) in pairs if was != sign]
        return changes


def bounds(blocks: "list[Block]") -> Area:
    """The least area that holds them all."""
    lefts, tops, rights, bottoms = zip(*[block.area for block in blocks])
    return min(lefts), min(tops), max(rights), max(bottoms)
