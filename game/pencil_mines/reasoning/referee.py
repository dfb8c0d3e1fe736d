"""Judges the moves of one game in order, each by what the player could see before it.

The facts are the open numbers and the total of mines. What they prove stays proved, so it is
carried from move to move, and most moves cost one look. That holds across an undo too, which only
takes back squares that no judgement has used yet.
"""

from pencil_mines.errors import TooComplex
from pencil_mines.reasoning.budget import WORK_LIMIT, Budget
from pencil_mines.reasoning.clues import read_linked_clues
from pencil_mines.reasoning.deduce import Knowledge, proved_by
from pencil_mines.reasoning.layout_counts import RegionCounter
from pencil_mines.reasoning.odds import LARGEST_CHANCE, Odds, odds_given
from pencil_mines.reasoning.position import position_of
from pencil_mines.reasoning.proofs import Claim
from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.grid import Squares, first_of, indices
from pencil_mines.rules.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

FIRST = "first"
PROVED = "proved"
BLUNDER = "blunder"
NEEDLESS = "needless"
FORCED = "forced"
UNKNOWN = "unknown"

# A move may use at most half of the work that is saved up, and each adds a little to it. So a run
# of positions past the limit soon costs little, and the work comes back once they are over.
LIMITS_SAVED = 10
WORK_PER_MOVE = 20_000
NEARBY_SQUARES = 4
NEARBY_CLUES = 16
NEARBY_WORK = 16_000


class Judgement:
    """`chance` is that all the squares were safe. `square` is one whose proof is the verdict's."""

    def __init__(self, verdict: str, chance: "float | None" = None, square: Squares = 0) -> None:
        self.verdict = verdict
        self.chance = chance
        self.square = square


class Referee:
    """It sees the layout, but only as a short cut to what the numbers prove."""

    def __init__(self, layout: Layout, limit: int = WORK_LIMIT) -> None:
        self._layout = layout
        self._mines: Squares = 0
        self._safe: Squares = 0  # some of these have been opened since
        self._has_begun = False
        self._counter = RegionCounter()
        self._limit = limit
        self._saved = LIMITS_SAVED * limit

    def judge(self, board: BoardState, squares: Squares) -> "Steps[Judgement]":
        """A move that asks to open those squares of that board."""
        if not self._has_begun:
            self._has_begun = True
            return Judgement(FIRST)
        self._saved = min(LIMITS_SAVED * self._limit, self._saved + WORK_PER_MOVE)
        known = self._known(squares)
        while not known and self._learn_from_singles(board.opened):
            known = self._known(squares)
            yield 0
        if known:
            return known

        budget = Budget(min(self._limit, self._saved // 2))
        knowledge = Knowledge(position_of(self._layout, board.opened, board.flagged))
        knowledge.learn(self._mines, self._safe & knowledge.position.hidden)
        try:
            judgement = yield from self._reason(knowledge, squares, budget)
        except TooComplex:
            judgement = Judgement(UNKNOWN)
        self._saved = max(0, self._saved - budget.spent)
        return judgement

    def _known(self, squares: Squares) -> "Judgement | None":
        if squares & self._safe == squares:
            return Judgement(PROVED, None, first_of(squares))
        if squares & self._mines:
            return Judgement(BLUNDER, 0.0, first_of(squares & self._mines))
        return None

    def _learn_from_singles(self, opened: Squares) -> bool:
        """One round. A number settles its unknown neighbours exactly if they are all alike."""
        around, mined = self._layout.grid.around, self._layout.mined
        unknown = self._layout.grid.all ^ (opened | self._safe | self._mines)
        by_a_mine, by_a_safe_square = around(unknown & mined), around(unknown ^ unknown & mined)
        settled = around(opened ^ opened & by_a_mine & by_a_safe_square) & unknown
        self._mines |= settled & mined
        self._safe |= settled ^ settled & mined
        return settled != 0

    def _reason(self, knowledge: Knowledge, squares: Squares, budget: Budget) -> "Steps[Judgement]":
        """Ever harder reasoning, until some decides the move."""
        yield from self._learn_from_pairs(knowledge, squares, budget)
        if not self._known(squares):
            yield from budget.attempt(self._learn_nearby(knowledge, squares, budget), NEARBY_WORK)
        known = self._known(squares)
        if known:
            return known
        odds = yield from odds_given(knowledge, budget, self._counter)
        self._keep(knowledge)
        return self._known(squares) or Judgement(
            NEEDLESS if odds.safe else FORCED,
            (yield from self._chance_all_safe(knowledge, odds, squares, budget)),
        )

    def _learn_from_pairs(
        self, knowledge: Knowledge, squares: Squares, budget: Budget
    ) -> "Steps[None]":
        while not self._known(squares):
            mines, safe = proved_by((yield from knowledge.pairs(budget)))
            if not (mines or safe):
                break
            self._mines, self._safe = self._mines | mines, self._safe | safe
            while self._learn_from_singles(knowledge.position.opened):
                yield 0
            knowledge.learn(self._mines, self._safe & knowledge.position.hidden)

    def _learn_nearby(
        self, knowledge: Knowledge, squares: Squares, budget: Budget
    ) -> "Steps[None]":
        """A few numbers may decide the move, however tangled the rest of the board is."""
        near = squares
        for _ in range(NEARBY_SQUARES):
            near = knowledge.grid.around(near)
        linked = yield from read_linked_clues(knowledge, budget, near)
        mined = squares & self._layout.mined
        for index in indices((mined or squares) & knowledge.unknown):
            clues = yield from linked.nearest(index, NEARBY_CLUES, budget)
            if (yield from Claim(index, mined != 0).follows_from(clues, budget)):
                knowledge.learn(mined & 1 << index, 0 if mined else 1 << index)
                self._keep(knowledge)

    def _keep(self, knowledge: Knowledge) -> None:
        self._mines |= knowledge.mines
        self._safe |= knowledge.safe

    def _chance_all_safe(
        self, knowledge: Knowledge, odds: Odds, squares: Squares, budget: Budget
    ) -> "Steps[float]":
        """Each square's chance, supposing those before it safe. That spoils `knowledge`."""
        chance = 1.0
        while True:
            squares = squares ^ squares & odds.safe
            if not squares or squares & odds.mines:
                return 0.0 if squares else chance
            square = first_of(squares)
            mine_chance = odds.at(*knowledge.grid.places(square)[0]) or 0
            chance = min(LARGEST_CHANCE, chance * (1 - mine_chance))
            if square == squares:
                return chance
            knowledge.learn(0, square)
            odds = yield from odds_given(knowledge, budget, self._counter)
