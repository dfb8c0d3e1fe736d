"""Spells out a reason as steps that a person can follow.

Most reasons are limits that build on each other. Where those fall short, the steps suppose the
opposite of the hint, and follow that until some number cannot be met.
"""

from pencil_mines.reasoning.bounds import Bound, Bounds, Need, Part
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.reason import COUNT, OTHERWISE, SEARCH, SUPPOSE, Hint, Step
from pencil_mines.reasoning.step_writer import Case, StepWriter
from pencil_mines.rules.grid import Squares, first_of, indices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

# Past these, one step says that every case was tried.
MOST_NUMBERS = 40
MOST_STEPS = 24
WORK = 300_000  # for each of the two ways
CHOOSING_WORK = 100_000
CASE_DEPTH = 2  # of the limits that may end a case


class _Passage:
    """Some steps, the squares that they settle, and the squares that they look at."""

    def __init__(self, steps: list[Step], settles: Squares, reads: Squares) -> None:
        self.steps = steps
        self.settles = settles
        self.reads = reads


def chain_of_steps(hint: Hint, knowledge: Knowledge) -> "Steps[tuple[Step, ...]]":
    reason, budget = hint.reason, Budget()
    if len(reason.squares) <= MOST_NUMBERS:
        chain = _Chain(StepWriter(reason, knowledge), budget)
        square = chain.writer.square(hint.square)
        steps = yield from budget.attempt(chain.by_limits(square, hint.is_mine), WORK)
        steps = steps or (yield from budget.attempt(chain.by_cases(square, hint.is_mine), WORK))
        if steps and len(steps) <= MOST_STEPS:
            return tuple(steps)
    step = Step(SEARCH, (hint.square,), int(hint.is_mine), int(hint.is_mine), ())
    step.numbers, step.uses_count, step.mines = reason.squares, reason.code == COUNT, reason.mines
    return (step,)


class _Chain:
    def __init__(self, writer: StepWriter, budget: Budget) -> None:
        self.writer = writer
        self.budget = budget

    def by_limits(self, square: Squares, is_mine: bool) -> "Steps[list[Step]]":
        bounds = Bounds(self.writer.needs, self.budget)
        group = self._alike(square) if is_mine else square
        for depth in range(1, len(bounds.needs) + 1):
            bound = yield from bounds.tightest(group, not is_mine, bounds.all, depth)
            if bound.mines == (group.bit_count() if is_mine else 0):
                return self.writer.steps_to(bound.parts[0], not is_mine, Case())
        return []

    def by_cases(self, square: Squares, is_mine: bool) -> "Steps[list[Step]]":
        return (yield from self._rule_out(square, not is_mine, Case())).steps

    def _alike(self, square: Squares) -> Squares:
        """The squares that no need tells from this one. If it is a mine, so are they."""
        alike = -1
        for need in self.writer.needs:
            alike = alike & (need.squares if need.squares & square else ~need.squares)
        return alike

    def _rule_out(self, square: Squares, is_mine: bool, case: Case) -> "Steps[_Passage]":
        """Suppose that of a square, and find it false."""
        place = self.writer.places(square)
        supposing = case.supposing(square, place[0], is_mine)
        refuted = yield from self._refute(supposing, is_choosy=not case.supposed)
        steps = [
            Step(SUPPOSE, place, int(is_mine), int(is_mine), supposing.supposed),
            *refuted.steps,
            Step(OTHERWISE, place, int(not is_mine), int(not is_mine), case.supposed),
        ]
        return _Passage(steps, square, refuted.reads)

    def _refute(self, case: Case, is_choosy: bool = False) -> "Steps[_Passage]":
        """Settle squares until a need cannot be met. That comes, since no layout fits the case."""
        passages: list[_Passage] = []
        while True:
            needs = [case.left_of(need) for need in self.writer.needs]
            plain = [
                need
                for need in needs
                if need.squares and need.mines in (0, need.squares.bit_count())
            ]
            conflict = yield from self._conflict(needs, case, 1 if plain else CASE_DEPTH)
            if conflict:
                return _without_detours(passages, conflict)
            if not plain:
                return _without_detours(passages, (yield from self._split(needs, case, is_choosy)))
            need, is_mine = plain[0], plain[0].mines > 0
            steps = self.writer.steps_to(Part(need, need.squares, Bound(0, [])), not is_mine, case)
            passages.append(_Passage(steps, need.squares, self.writer.squares_read(steps)))
            case = case.knowing(need.squares, is_mine)

    def _split(self, needs: list[Need], case: Case, is_choosy: bool) -> "Steps[_Passage]":
        """Refute both cases of one square. Which square it is decides how long that takes."""
        squares, deadline = _shared(needs), self.budget.spent + CHOOSING_WORK
        best = yield from self._both_cases(first_of(squares), case)
        for index in indices(squares)[1:] if is_choosy else []:
            work = deadline - self.budget.spent
            other = yield from self.budget.attempt(self._both_cases(1 << index, case), work)
            if other is None:
                break
            if len(other.steps) < len(best.steps):
                best = other
        return best

    def _both_cases(self, square: Squares, case: Case) -> "Steps[_Passage]":
        mined = yield from self._rule_out(square, True, case)
        return _without_detours([mined], (yield from self._refute(case.knowing(square, False))))

    def _conflict(self, needs: list[Need], case: Case, most_depth: int) -> "Steps[_Passage | None]":
        bounds = Bounds(needs, self.budget)
        for depth in range(most_depth + 1):
            for index, need in enumerate(needs):
                for is_most in (False, True):
                    usable = bounds.all ^ 1 << index
                    bound = yield from bounds.tightest(need.squares, is_most, usable, depth)
                    if bound.mines < need.mines if is_most else bound.mines > need.mines:
                        steps = self.writer.steps_to(Part(need, 0, bound), not is_most, case)
                        return _Passage(steps, 0, self.writer.squares_read(steps))
        return None


def _without_detours(passages: list[_Passage], conflict: _Passage) -> _Passage:
    steps, reads = conflict.steps, conflict.reads
    for passage in reversed(passages):
        if passage.settles & reads:
            steps, reads = passage.steps + steps, reads | passage.reads
    return _Passage(steps, 0, reads)


def _shared(needs: list[Need]) -> Squares:
    once = twice = 0
    for need in needs:
        twice = twice | once & need.squares
        once = once | need.squares
    return twice or once
