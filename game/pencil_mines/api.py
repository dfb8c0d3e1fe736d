"""The core's long work as plain calls, for Python programs that have no page to keep alive."""

import secrets
from typing import Literal, overload

import webencodings

from pencil_mines.dealing.deal import DEALERS, check_logic, check_start, deal
from pencil_mines.dealing.grading import grade_board
from pencil_mines.dealing.tough import ToughDealer
from pencil_mines.errors import BadArgument, TooComplex
from pencil_mines.reasoning.hints import find_hint
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import NO_GUESS, STANDARD, TOUGH
from pencil_mines.rules.notation import describe
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.mbf import LONGEST_MBF, write_mbf
from pencil_mines.sharing.other_boards.reading import LONGEST_FILE, read_file, read_text
from pencil_mines.sharing.other_boards.wording import in_english
from pencil_mines.sharing.other_boards.writing import FORMATS, write_text
from pencil_mines.steps import finish


def generate(
    width: int,
    height: int,
    mines: int,
    start: Square,
    mode: str = NO_GUESS,
    seed: int | None = None,
    logic: str = STANDARD,
) -> Layout:
    """Deal a board to be opened at `start`, an (x, y). Without a seed, each call gives another."""
    if seed is None:
        seed = secrets.randbits(128)
    check_logic(logic, mode)
    dealer = ToughDealer if logic == TOUGH else DEALERS[logic]
    return finish(deal(width, height, mines, start, mode, seed, dealer))


def grade(layout: Layout, start: Square) -> str:
    """The hardest reasoning that clearing needs: "single", "pair", "several" or "guess"."""
    _check_layout(layout)
    return finish(grade_board(layout, start))


def hint(position: Position) -> Hint | None:
    """The simplest square that can be proved safe or a mine, or None if there is none."""
    _check_position(position)
    # A game's own positions are sound, but a caller's may be wrong far from the simplest hint.
    try:
        finish(count_odds(position))
    except TooComplex:
        pass
    return finish(find_hint(position))


def odds(position: Position) -> dict[Square, float]:
    """The chance of a mine on each square that is not open, in reading order."""
    _check_position(position)
    counted = finish(count_odds(position))
    return {
        (x, y): chance
        for x, y in position.grid.places(position.hidden)
        if (chance := counted.at(x, y)) is not None
    }


def read_board(source: str | bytes) -> tuple[Layout, Square | None]:
    """A board in another program's format, or this game's, and its first square if it has one.

    >>> layout, start = read_board("9x9:7,8,mc0d6254bc6da9d1f40490")
    >>> layout.rows[0], start
    ('..*..*...', (7, 8))
    """
    try:
        if isinstance(source, str):
            return finish(read_text(source))
        if isinstance(source, bytes | bytearray | memoryview):
            data = bytes(source[: LONGEST_FILE + 8])  # enough to be refused as too long
            text, _ = webencodings.decode(data, "utf-8")
            return finish(read_file(list(data) if len(data) <= LONGEST_MBF else [], text))
    except BoardFault as error:
        raise BadArgument(in_english(error)) from None
    raise BadArgument(f"Expected text or bytes, not {describe(source)}.")


@overload
def write_board(layout: Layout, start: Square | None, format: Literal["mbf"]) -> bytes: ...
@overload
def write_board(
    layout: Layout, start: Square | None, format: Literal["ptt", "rows", "tatham", "discord"]
) -> str: ...
@overload
def write_board(layout: Layout, start: Square | None, format: str) -> str | bytes: ...
def write_board(layout: Layout, start: Square | None, format: str) -> str | bytes:
    """A board as "ptt", "rows", "tatham" or "discord" text, or as the bytes of an "mbf" file.

    >>> write_board(Layout.from_rows(["*...", "....", "...."]), (3, 2), "tatham")
    '4x3:3,2,u800'
    """
    _check_layout(layout)
    if start is not None:
        check_start(layout.grid, start)
    if format not in FORMATS:
        raise BadArgument(
            f"The format must be one of {', '.join(FORMATS)}, not {describe(format)}."
        )
    try:
        return bytes(write_mbf(layout)) if format == "mbf" else write_text(layout, start, format)
    except BoardFault as error:
        raise BadArgument(in_english(error)) from None


def _check_layout(layout: Layout) -> None:
    if not isinstance(layout, Layout):
        raise BadArgument(
            f"Expected a Layout, not {describe(layout)}. Make one with Layout.from_rows."
        )


def _check_position(position: Position) -> None:
    if not isinstance(position, Position):
        raise BadArgument(
            f"Expected a Position, not {describe(position)}. Make one with Position.from_rows."
        )
