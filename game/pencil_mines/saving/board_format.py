"""A board's status and sets of squares, as lines of a snapshot."""

from pencil_mines.errors import Damaged
from pencil_mines.rules.board_state import DISARMING, LOST, PLAYING, READY, SETS, WON, BoardState
from pencil_mines.rules.grid import Grid, Squares
from pencil_mines.rules.layout import Layout
from pencil_mines.saving.fields import required


def write_board(board: BoardState, prefix: str) -> "list[tuple[str, object]]":
    sets = [(prefix + name, hex(getattr(board, name))) for name in SETS]
    return [(prefix + "status", board.status), *sets]


def read_board(
    fields: dict[str, str], prefix: str, grid: Grid, layout: "Layout | None"
) -> BoardState:
    sets = [read_squares(grid, required(fields, prefix + name)) for name in SETS]
    board = BoardState(grid, layout, required(fields, prefix + "status"), *sets)
    if not _could_arise(board):
        raise Damaged("no moves lead to this board")
    return board


def read_squares(grid: Grid, text: str) -> Squares:
    squares = hexadecimal(text)
    if squares & grid.all != squares:
        raise Damaged("a square is off the board")
    return squares


def hexadecimal(text: str) -> int:
    if len(text) < 3 or not text.startswith("0x") or text[2:].strip("0123456789abcdef"):
        raise Damaged(f"{text[:20]!r} is not a hexadecimal number")
    return int(text[2:], 16)


def _could_arise(board: BoardState) -> bool:
    marked = board.flagged | board.questioned
    if board.flagged & board.questioned or marked & board.opened:
        return False
    if board.opened_with_strike & ~(board.opened if board.struck else 0):
        return False
    if board.status == READY:
        return not board.opened and not board.struck
    if board.layout is None or board.opened & board.layout.mined:
        return False
    if board.opened | board.layout.mined == board.grid.all:
        return board.status == WON and not board.struck
    if board.status == DISARMING or board.status == LOST:
        return board.struck.bit_count() == 1 and bool(
            board.struck & board.layout.mined & ~board.flagged
        )
    return board.status == PLAYING and not board.struck
