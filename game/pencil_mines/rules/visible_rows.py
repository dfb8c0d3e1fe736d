"""What the player sees, in the state's notation."""

from pencil_mines.rules.board_state import LOST, BoardState
from pencil_mines.rules.grid import Grid, Squares
from pencil_mines.rules.notation import swap

# Each square is worked out as one hexadecimal digit, so that a few additions do all of them.
_SIGNS = (("9", "#"), ("a", "F"), ("b", "?"), ("c", "*"), ("d", "!"), ("e", "X"))


def _band(grid: Grid, squares: Squares, top: int, bottom: int) -> Squares:
    return squares >> top * grid.stride & (1 << (bottom - top) * grid.stride) - 1


def _digits(squares: Squares) -> int:
    """A hexadecimal 1 for each square."""
    return int(bin(squares)[2:], 16) if squares else 0


def _counts(grid: Grid, squares: Squares) -> int:
    """A digit for each square: how many of those squares it is, or touches."""
    near = _digits(squares)
    near = near + (near << 4) + (near >> 4)
    return near + (near << 4 * grid.stride) + (near >> 4 * grid.stride)


def _text(grid: Grid, digits: int, height: int) -> str:
    return hex(digits)[2:].zfill(height * grid.stride)[::-1]


def _rows(grid: Grid, text: str, top: int, bottom: int) -> list[str]:
    starts = range(top * grid.stride, bottom * grid.stride, grid.stride)
    return [text[start : start + grid.width] for start in starts]


def rows_holding(grid: Grid, squares: Squares, top: int, bottom: int) -> tuple[int, int]:
    """The part of the rows from `top` up to `bottom` that holds any of the squares."""
    band = _band(grid, squares, top, bottom)
    if not band:
        return top, top
    first, last = (band & -band).bit_length() - 1, band.bit_length() - 1
    return top + first // grid.stride, top + last // grid.stride + 1


def visible_rows(board: BoardState, top: int = 0, bottom: "int | None" = None) -> list[str]:
    """The rows from `top` up to `bottom`. Mines show only once the game is over."""
    grid = board.grid
    if bottom is None:
        bottom = grid.height
    above, below = max(0, top - 1), min(grid.height, bottom + 1)
    everything, opened, flagged, questioned, struck, mined = [
        _band(grid, squares, above, below)
        for squares in (
            grid.all,
            board.opened,
            board.flagged,
            board.questioned,
            board.struck,
            board.layout.mined if board.layout else 0,
        )
    ]
    shown = mined & ~flagged & ~struck if board.is_over else 0
    wrong = flagged & ~mined if board.status == LOST else 0

    signs = (_counts(grid, mined) & _digits(opened) * 15) + _digits(everything ^ opened) * 9
    signs += _digits(flagged) + _digits(questioned & ~shown & ~struck) * 2
    signs += _digits(shown) * 3 + _digits(struck | wrong) * 4

    text = _text(grid, signs, below - above)
    for digit, sign in _SIGNS:
        text = swap(text, digit, sign)
    return _rows(grid, text, top - above, bottom - above)


def flags_around(board: BoardState, top: int, bottom: int) -> list[str]:
    """The same rows, with the number of flags on and around each square."""
    grid = board.grid
    above, below = max(0, top - 1), min(grid.height, bottom + 1)
    counts = _counts(grid, _band(grid, board.flagged, above, below))
    return _rows(grid, _text(grid, counts, below - above), top - above, bottom - above)
