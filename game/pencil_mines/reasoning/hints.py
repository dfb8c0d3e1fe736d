"""The simplest thing that can be proved about a position, and why it is so.

Flags are never facts. A flagged square counts as a mine only once it has been proved to be one.
"""

from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.chain import chain_of_steps
from pencil_mines.reasoning.clues import Clue, LinkedClues, read_linked_clues
from pencil_mines.reasoning.deduce import Finding, Knowledge, proved_by
from pencil_mines.reasoning.layout_graph import region_graph
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.reasoning.patterns import pattern_of
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.proofs import Claim, nearest_proof, shorten
from pencil_mines.reasoning.reason import COUNT, PAIR, SEVERAL, SINGLE, Hint, Reason
from pencil_mines.reasoning.short_proofs import short_proof
from pencil_mines.rules.grid import Square, Squares, first_of, indices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

MOST_CLAIMS = 40
# With a hint already found, looking for a simpler one gets this much work.
SPARE_WORK = 80_000
SHORT_PROOF_WORK = 500_000


def find_hint(position: Position) -> "Steps[Hint | None]":
    """The simplest provable square that is not a flagged mine, or None if there is none.

    Among equally simple ones, a wrong flag comes first, then a safe square, then a mine.
    """
    flagged = position.flagged
    return _Search(position, flagged, position.hidden ^ flagged, position.hidden).run()


def find_safe(position: Position) -> "Steps[Hint | None]":
    """The simplest provably safe square, whatever the flags, or None if there is none."""
    return _Search(position, 0, 0, position.hidden).run()


def explain_square(position: Position, square: Square) -> "Steps[Hint | None]":
    """What can be proved of that square, flagged or not, or None if it could be either."""
    wanted, flagged = position.grid.square(*square) & position.hidden, position.flagged
    return _Search(position, flagged, position.hidden ^ flagged | wanted, wanted).run()


def prove_square(position: Position, square: Square) -> "Steps[Hint | None]":
    """The same, but leaning on every mine that can be proved, whether it is flagged or not."""
    wanted = position.grid.square(*square) & position.hidden
    return _Search(position, 0, wanted, wanted).run()


def _claims(mines: Squares, safe: Squares, count: "tuple[int, int] | None") -> list[Claim]:
    claims = [Claim(index, False, count) for index in indices(safe)]
    return claims + [Claim(index, True, count) for index in indices(mines)]


class _Search:
    """Tries ever harder reasoning, and starts over whenever it has proved mines to lean on."""

    def __init__(
        self, position: Position, flagged: Squares, worth_flagging: Squares, wanted: Squares
    ) -> None:
        self.knowledge = Knowledge(position)
        self.grid = position.grid
        self.flagged = flagged
        self.worth_flagging = worth_flagging
        self.wanted = wanted
        self.budget = Budget()

    def run(self) -> "Steps[Hint | None]":
        while self.knowledge.unknown & self.wanted:
            known = self.knowledge.mines
            for attempt in (self._by_one, self._by_two, self._by_several, self._by_count):
                hint = yield from attempt()
                if hint:
                    return hint
                if self.knowledge.mines != known:
                    break
            else:
                break
        return None

    def _by_one(self) -> "Steps[Hint | None]":
        findings = yield from self.knowledge.singles(self.budget)
        mines, safe = proved_by(findings)
        if self._lean_on(mines):
            return None
        return (yield from self._hint_from(SINGLE, findings, mines, safe))

    def _by_two(self) -> "Steps[Hint | None]":
        findings = yield from self.knowledge.pairs(self.budget)
        mines, safe = proved_by(findings)
        if self._lean_on(mines & self.flagged):
            return None
        if not self._choice(mines, safe):
            if not self._lean_on(mines):
                yield from self._lean_on_plain_mines()
            return None
        # A flag that took hard reasoning to place may leave a single number to look at.
        doubted = self.flagged & self.knowledge.unknown
        if doubted and (yield from self.budget.attempt(self._confirm_flags(), SPARE_WORK)):
            return None
        return (yield from self._hint_from(PAIR, findings, mines, safe))

    def _lean_on_plain_mines(self) -> "Steps[None]":
        """Those that one number shows. Any that is left by now is not the square that is wanted."""
        self.knowledge.learn(proved_by((yield from self.knowledge.singles(self.budget)))[0])

    def _confirm_flags(self) -> "Steps[bool]":
        linked = yield from read_linked_clues(self.knowledge, self.budget)
        mines, _ = yield from self._certain(linked)
        return self._lean_on(mines & self.flagged)

    def _by_several(self) -> "Steps[Hint | None]":
        knowledge, budget = self.knowledge, self.budget
        left, unknown = knowledge.mines_left, knowledge.unknown
        if left == 0 or left == unknown.bit_count():  # easier to see than any chain of numbers
            square = first_of(self._choice(unknown, 0) if left else self._choice(0, unknown))
            return (yield from self._hint(COUNT, square, left > 0, 0))

        linked = yield from read_linked_clues(knowledge, budget)
        mines, safe = yield from self._certain(linked)
        if self._lean_on(mines & self.flagged):
            return None
        squares = self._any_choice(mines, safe)
        if not squares:
            return None
        claims = _claims(squares & mines, squares & safe, None)
        proof = yield from budget.attempt(short_proof(claims, linked, budget), SHORT_PROOF_WORK)
        if not proof:  # the count with a few numbers is easier to follow than many numbers
            known = knowledge.mines
            hint = yield from budget.attempt(self._by_count(is_needed=False), SHORT_PROOF_WORK)
            if hint or knowledge.mines != known:
                return hint
            proof = yield from nearest_proof(claims[:MOST_CLAIMS], linked, budget)
        return (yield from self._hint_by(SEVERAL, *proof))

    def _by_count(self, is_needed: bool = True) -> "Steps[Hint | None]":
        """With a long proof only if it `is_needed`."""
        knowledge, budget = self.knowledge, self.budget
        odds = yield from count_odds(knowledge.position, budget)
        mines = odds.mines & knowledge.unknown
        first = first_of(self._choice(mines, odds.safe))
        if not first or self._lean_on(mines & self.flagged):
            return None
        count = knowledge.mines_left, knowledge.unknown.bit_count()
        linked = yield from read_linked_clues(knowledge, budget)
        # Squares that touch no number are all alike, so one of them will do.
        squares = self._any_choice(mines, odds.safe)
        beside = squares & self.grid.around(knowledge.position.opened)
        squares = beside | first_of(squares ^ beside)
        claims = _claims(squares & mines, squares & odds.safe, count)
        proof = yield from budget.attempt(short_proof(claims, linked, budget), SHORT_PROOF_WORK)
        if not proof and is_needed:
            claim = Claim(first.bit_length() - 1, bool(first & mines), count)
            proof = claim, (yield from shorten(claim, linked.clues, budget))
        return (yield from self._hint_by(COUNT, *proof)) if proof else None

    def _certain(self, linked: LinkedClues) -> "Steps[tuple[Squares, Squares]]":
        """Mines and safe squares that the numbers prove without the count.

        Small regions go first, so that one too tangled to work out cannot hide an easy hint.
        """
        budget = self.budget
        deadline = budget.spent + SPARE_WORK
        mines = safe = 0
        for clues in sorted((yield from linked.regions(budget)), key=len):
            steps = self._certain_in(clues)
            if self._choice(mines, safe):
                found = yield from budget.attempt(steps, deadline - budget.spent)
            else:
                found = yield from steps
            if found is None:
                break
            mines, safe = mines | found[0], safe | found[1]
        return mines, safe

    def _certain_in(self, region: list[Clue]) -> "Steps[tuple[Squares, Squares]]":
        graph = yield from region_graph(region, self.knowledge, self.budget)
        mines, safe = yield from graph.certainties(self.budget)
        return (yield from self._squares(mines)), (yield from self._squares(safe))

    def _choice(self, mines: Squares, safe: Squares) -> Squares:
        safe = safe & self.wanted
        return safe & self.flagged or safe or mines & self.worth_flagging & self.wanted

    def _any_choice(self, mines: Squares, safe: Squares) -> Squares:
        """Where proofs differ in length, a mine with a short one is better than a safe square."""
        safe = safe & self.wanted
        return safe & self.flagged or safe | mines & self.worth_flagging & self.wanted

    def _lean_on(self, mines: Squares) -> bool:
        """Learn those of the proved mines that are no hint themselves. Returns whether any were."""
        mines = mines ^ mines & self.worth_flagging
        self.knowledge.learn(mines)
        return mines != 0

    def _hint_from(
        self, code: str, findings: list[Finding], mines: Squares, safe: Squares
    ) -> "Steps[Hint | None]":
        wanted = self._choice(mines, safe)
        for finding in findings:
            square = first_of(wanted & (finding.mines | finding.safe))
            if square:
                numbers = finding.numbers_behind(square)
                return (yield from self._hint(code, square, bool(square & mines), numbers))
        return None

    def _hint_by(self, code: str, claim: Claim, clues: list[Clue]) -> "Steps[Hint | None]":
        numbers = yield from self._squares([clue.place for clue in clues])
        return (yield from self._hint(code, 1 << claim.square, claim.is_mine, numbers))

    def _hint(
        self, code: str, square: Squares, is_mine: bool, numbers: Squares
    ) -> "Steps[Hint | None]":
        if not square:
            return None
        grid, known = self.grid, self.knowledge.mines
        if code == COUNT:
            mines: list[Square] = []
            for y, row in enumerate(grid.rows(known)):
                mines += [(x, y) for x in indices(row)]
                if self.budget.spend(grid.width // 2):
                    yield self.budget.progress
        else:
            mines = grid.places(known & grid.around(numbers))
        reason = Reason(code, tuple(grid.places(numbers)), tuple(mines))
        hint = Hint(grid.places(square)[0], is_mine, reason)
        reason.steps = yield from chain_of_steps(hint, self.knowledge)
        reason.pattern = pattern_of(hint, self.knowledge.position)
        return hint

    def _squares(self, places: list[int]) -> "Steps[Squares]":
        squares = 0
        for index in places:
            squares = squares | 1 << index
            if self.budget.spend(1 + index // 10_000):
                yield self.budget.progress
        return squares
