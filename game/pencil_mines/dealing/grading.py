"""Names the hardest reasoning that a board cannot be cleared without.

Knowing more never spoils a proof, so the order of the steps does not matter: each kind of reasoning
is played until it sticks, and only then is the next one tried.
"""

from pencil_mines.dealing.chains import ChainSolver
from pencil_mines.dealing.deal import check_start
from pencil_mines.dealing.dealer import rounds_per_step
from pencil_mines.dealing.solver import Solver, has_coin_toss
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.reasoning.position import position_of
from pencil_mines.reasoning.reason import PAIR, SEVERAL, SINGLE
from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

GUESS = "guess"


def grade_board(layout: Layout, start: Square) -> "Steps[str]":
    """A start on a mine is a guess. Raises TooComplex if a position is past the work limit."""
    grid, mined = layout.grid, layout.mined
    check_start(grid, start)
    first = grid.square(start[0], start[1])
    # A first square that is a number may itself be one side of the coin.
    if first & mined or (first & layout.blanks and has_coin_toss(grid, mined)):
        return GUESS
    for name, uses_pairs in ((SINGLE, False), (PAIR, True)):
        if (yield from _clears(Solver(grid, mined, first, uses_pairs))):
            return name
    solver = ChainSolver(grid, mined, first)
    while not (yield from _clears(solver)):
        odds = yield from count_odds(position_of(layout, solver.opened))
        if not odds.safe:
            return GUESS
        solver.learn(odds.mines | odds.safe)
    return SEVERAL


def _clears(solver: Solver) -> "Steps[bool]":
    grid = solver.grid
    while not (solver.stuck or solver.cleared):
        solver.advance(rounds_per_step(grid))
        yield solver.opened.bit_count() / (grid.width * grid.height)
    return solver.cleared
