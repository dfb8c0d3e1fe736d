"""All that can be said of a position that someone entered, which may well be impossible."""

from pencil_mines.errors import Contradiction, TooComplex
from pencil_mines.reasoning.budget import WORK_LIMIT, Budget
from pencil_mines.reasoning.clues import read_linked_clues
from pencil_mines.reasoning.conflicts import find_conflict
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.layout_graph import region_graph
from pencil_mines.reasoning.odds import Odds, count_odds
from pencil_mines.reasoning.position import NO_TOTAL, Position
from pencil_mines.rules.grid import Square, Squares, indices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

SOLVED = "solved"  # everything provable is known, and the odds
NUMBERS_ONLY = "numbers-only"  # everything that is provable without the count of mines
TOO_COMPLEX = "too-complex"  # what was proved before the work limit
CONFLICT = "conflict"  # no layout fits the numbers
WRONG_TOTAL = "wrong-total"  # some do, but none with that many mines


class Analysis:
    """`mines` and `safe` are proved. The other fields are filled only for their own outcome."""

    def __init__(self, outcome: str, mines: Squares = 0, safe: Squares = 0) -> None:
        self.outcome = outcome
        self.mines = mines
        self.safe = safe
        self.odds: "Odds | None" = None
        self.conflict: list[Square] = []  # empty if the work limit came before its numbers
        self.totals: list[tuple[int, int]] = []  # the first and last of each run that would fit


def analyse(position: Position, limit: int = WORK_LIMIT) -> "Steps[Analysis]":
    knowledge = Knowledge(position)
    try:
        totals = yield from _learn_from_numbers(knowledge, Budget(limit))
        if position.mines == NO_TOTAL:
            return Analysis(NUMBERS_ONLY, knowledge.mines, knowledge.safe)
        if not totals >> position.mines & 1:
            analysis = Analysis(WRONG_TOTAL)
            firsts, lasts = totals & (totals ^ totals << 1), totals & (totals ^ totals >> 1)
            analysis.totals = list(zip(indices(firsts), indices(lasts)))
            return analysis
        odds = yield from count_odds(position, Budget(limit))
    except TooComplex:
        return Analysis(TOO_COMPLEX, knowledge.mines, knowledge.safe)
    except Contradiction:
        analysis = Analysis(CONFLICT)
        budget = Budget(limit)
        analysis.conflict = (
            yield from budget.attempt(find_conflict(position, budget), limit)
        ) or []
        return analysis
    analysis = Analysis(SOLVED, odds.mines, odds.safe)
    analysis.odds = odds
    return analysis


def _learn_from_numbers(knowledge: Knowledge, budget: Budget) -> "Steps[int]":
    """Returns the totals that fit: bit n is set if some layout of the whole board has n mines.

    Small regions go first, so that one too tangled to work out hides nothing about them.
    """
    yield from knowledge.settle(budget)
    linked = yield from read_linked_clues(knowledge, budget)
    totals, room = 1 << knowledge.mines.bit_count(), knowledge.unknown.bit_count()
    for region in sorted((yield from linked.regions(budget)), key=len):
        graph = yield from region_graph(region, knowledge, budget)
        mines, safe = yield from graph.certainties(budget)
        knowledge.learn(sum([1 << index for index in mines]), sum([1 << index for index in safe]))
        before, totals, room = totals, 0, room - graph.size
        for count in indices(graph.totals):
            totals = totals | before << count
        if budget.spend(knowledge.rule_work):
            yield budget.progress
    return _with_up_to(totals, room)


def _with_up_to(totals: int, more: int) -> int:
    """Each total, with any number of mines from none to `more` added."""
    added = 0
    while added < more:
        step = min(added + 1, more - added)
        totals, added = totals | totals << step, added + step
    return totals
