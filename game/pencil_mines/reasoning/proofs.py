"""Finds a few clues that are enough to prove what a square is."""

from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.clues import Clue, LinkedClues
from pencil_mines.reasoning.layout_graph import build_graph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

# A shorter proof is only nicer, so each stage of looking for one gets no more work than this.
POLISH_WORK = 60_000
FIRST_REACH = 4


class Claim:
    """That a square is a mine, or is safe.

    With `count`, a pair of the mines left and the unknown squares, a proof may use those too.
    """

    def __init__(self, square: int, is_mine: bool, count: tuple[int, int] | None = None) -> None:
        self.square = square
        self.is_mine = is_mine
        self.count = count

    def follows_from(self, clues: list[Clue], budget: Budget) -> "Steps[bool]":
        """Whether the clues leave no layout in which the claim is false."""
        denial = Clue(self.square, 0 if self.is_mine else 1, [self.square])
        graph = yield from build_graph([*clues, denial], budget)
        if self.count is None:
            return not graph.totals
        mines, squares = self.count
        fewest = max(0, mines - (squares - graph.size))
        return not (graph.totals & (1 << mines + 1) - 1) >> fewest


def nearest_proof(
    claims: list[Claim], linked: LinkedClues, budget: Budget
) -> "Steps[tuple[Claim, list[Clue]]]":
    """Of true claims that need no count, one that the clues close by prove, and those clues."""
    deadline = budget.spent + POLISH_WORK
    reach = FIRST_REACH
    while True:
        for claim in claims:
            clues = yield from linked.nearest(claim.square, reach, budget)
            if (yield from claim.follows_from(clues, budget)):
                return claim, (yield from shorten(claim, clues, budget))
            if budget.spent > deadline:
                break
        reach = 2 * reach


def shorten(claim: Claim, clues: list[Clue], budget: Budget) -> "Steps[list[Clue]]":
    """Drop the clues that the proof can do without, the last ones first, in ever smaller runs."""
    deadline = budget.spent + POLISH_WORK
    run = len(clues) + 1
    while run > 1:
        run = run // 4 or 1
        for end in range(len(clues), 0, -run):
            if budget.spent > deadline:
                return clues
            fewer = clues[: max(0, end - run)] + clues[end:]
            if (yield from budget.attempt(claim.follows_from(fewer, budget), POLISH_WORK)):
                clues = fewer
    return clues
