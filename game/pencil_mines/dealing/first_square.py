"""Finds where to start a board that came without a first square.

Knowing more never spoils a proof. So all the squares of an opening are as good as each other, and
an opening that a failed try has reached would fail too.
"""

from pencil_mines.dealing.chains import ChainSolver
from pencil_mines.dealing.dealer import rounds_per_step
from pencil_mines.dealing.solver import Solver, has_coin_toss
from pencil_mines.errors import TooComplex
from pencil_mines.reasoning.budget import WORK_LIMIT, WORK_PER_STEP, Budget
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.reasoning.position import position_of
from pencil_mines.rules.grid import Square, Squares, first_of
from pencil_mines.rules.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

_MOST_NEIGHBOURS = 8


def find_first_square(
    layout: Layout, limit: int = WORK_LIMIT
) -> "Steps[tuple[Square, bool | None]]":
    """A safe square, and whether it needs no guess: False if none does, None if that is not known.

    >>> from pencil_mines.steps import finish
    >>> finish(find_first_square(Layout.from_rows(["*...", "....", "...."])))
    ((2, 0), True)
    """
    grid, budget = layout.grid, Budget(limit)
    numbers = _telling_numbers(layout)
    # A coin toss dooms every opening. Simple reasoning then only picks one that goes far.
    is_doomed = has_coin_toss(grid, layout.mined)
    untried = layout.blanks | numbers
    best, farthest = first_of(untried or grid.all ^ layout.mined), 0
    verdict: "bool | None" = False
    try:
        while untried:
            first = first_of(untried & layout.blanks or untried)
            if is_doomed and first & layout.blanks:
                solver = Solver(grid, layout.mined, first)
                yield from _advance(solver, budget)
            else:
                solver = ChainSolver(grid, layout.mined, first)
                if not (yield from _reason_fully(solver, layout, budget)):
                    verdict = None
            if solver.cleared:
                return grid.places(first)[0], True
            if solver.opened.bit_count() > farthest:
                best, farthest = first, solver.opened.bit_count()
            untried = untried ^ untried & solver.opened
    except TooComplex:
        verdict = False if is_doomed and not numbers else None
    return grid.places(best)[0], verdict


def _telling_numbers(layout: Layout) -> Squares:
    """A lone number proves a square safe only if it touches every mine. Or it is all there is."""
    grid = layout.grid
    safe = grid.all ^ layout.mined
    if safe.bit_count() == 1:
        return safe
    if layout.mines > _MOST_NEIGHBOURS:
        return 0
    for x, y in grid.places(layout.mined):
        safe = safe & grid.around(grid.square(x, y))
    return safe


def _advance(solver: Solver, budget: Budget) -> "Steps[None]":
    rounds = rounds_per_step(solver.grid)
    while not (solver.stuck or solver.cleared):
        if budget.spend((1 + solver.advance(rounds)) * WORK_PER_STEP // rounds):
            yield budget.progress


def _reason_fully(solver: ChainSolver, layout: Layout, budget: Budget) -> "Steps[bool]":
    """Go on until nothing more can be proved. False if a position was too complex to tell."""
    while True:
        yield from _advance(solver, budget)
        if solver.cleared:
            return True
        # One tangled position must leave some work for the other openings.
        counting = count_odds(position_of(layout, solver.opened), budget)
        odds = yield from budget.attempt(counting, budget.limit // 4)
        if not (odds and odds.safe):
            return odds is not None
        solver.learn(odds.mines | odds.safe)
