"""The core's long work as plain calls, for Python programs that have no page to keep alive."""

import secrets

from pencil_mines.dealing.deal import DEALERS, check_logic, deal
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
    if not isinstance(layout, Layout):
        raise BadArgument(
            f"Expected a Layout, not {describe(layout)}. Make one with Layout.from_rows."
        )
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


def _check_position(position: Position) -> None:
    if not isinstance(position, Position):
        raise BadArgument(
            f"Expected a Position, not {describe(position)}. Make one with Position.from_rows."
        )
