"""What one number, or two that share squares, say about the squares around them."""

from pencil_mines.errors import Contradiction
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.counts import NEIGHBOURS, ZERO, add_counts, where_equal
from pencil_mines.reasoning.position import Position
from pencil_mines.rules.grid import PAIRS, Squares, first_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

Offset = tuple[int, int]

PARTNERS = [(sign * dx, sign * dy) for dx, dy in PAIRS for sign in (1, -1)]
UNSHARED = [
    [(x, y) for x, y in NEIGHBOURS if abs(x - dx) > 1 or abs(y - dy) > 1] for dx, dy in PARTNERS
]


class Finding:
    """One rule, applied wherever it fits.

    Each of `numbers`, together with the number `partner` bits after it if that is not 0, proves
    the unknown squares `mine_steps` away to be mines and those `safe_steps` away to be safe.
    `mines` and `safe` are all such squares.
    """

    def __init__(
        self,
        numbers: Squares,
        partner: int,
        mine_steps: list[int],
        safe_steps: list[int],
        unknown: Squares,
    ) -> None:
        self.numbers = numbers
        self.partner = partner
        self.mine_steps = mine_steps
        self.safe_steps = safe_steps
        self.mines = _reach(numbers, mine_steps) & unknown
        self.safe = _reach(numbers, safe_steps) & unknown

    def numbers_behind(self, square: Squares) -> Squares:
        """The one or two numbers that prove what that square is."""
        steps = self.mine_steps if square & self.mines else self.safe_steps
        number = first_of(_reach(square, [-step for step in steps]) & self.numbers)
        return number | _shift(number, self.partner)


class Knowledge:
    """A position, and the hidden squares that have been proved to be mines or safe."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.grid = position.grid
        self.mines: Squares = 0
        self.safe: Squares = 0
        self.unknown = position.hidden
        self._neighbours = self._steps(NEIGHBOURS)
        self.rule_work = 60 + self.grid.bits // 200

    @property
    def mines_left(self) -> int:
        return self.position.mines - self.mines.bit_count()

    @property
    def frontier(self) -> Squares:
        """The numbers that touch an unknown square."""
        return self.position.opened & self.grid.around(self.unknown)

    def learn(self, mines: Squares, safe: Squares = 0) -> None:
        if mines & safe:
            raise self.contradiction(mines & safe)
        self.mines = self.mines | mines
        self.safe = self.safe | safe
        self.unknown = self.position.hidden ^ self.mines ^ self.safe

    def contradiction(self, squares: Squares) -> Contradiction:
        x, y = self.grid.places(first_of(squares))[0]
        return Contradiction(f"No layout fits the numbers around ({x}, {y}).")

    def satisfied(self) -> Squares:
        """The numbers that have as many known mines beside them as they say."""
        found = add_counts(ZERO, self.mines, self._neighbours)
        return where_equal(self.position.numbers, found, self.position.opened)

    def singles(self, budget: Budget) -> "Steps[list[Finding]]":
        """The numbers that have all their mines, and those that need every square they touch."""
        frontier, steps, unknown = self.frontier, self._neighbours, self.unknown
        room = add_counts(ZERO, self.mines | unknown, steps)
        findings = [
            Finding(self.satisfied() & frontier, 0, [], steps, unknown),
            Finding(where_equal(self.position.numbers, room, frontier), 0, steps, [], unknown),
        ]
        if budget.spend(2 * self.rule_work):
            yield budget.progress
        return findings

    def pairs(self, budget: Budget) -> "Steps[list[Finding]]":
        """The numbers that exceed a partner by as much as they possibly can.

        That takes a mine in every unknown square that only the first touches, and none in those
        that only the second does.
        """
        numbers, frontier = self.position.numbers, self.frontier
        possible = self.mines | self.unknown
        findings = []
        for (dx, dy), unshared in zip(PARTNERS, UNSHARED):
            partner = dy * self.grid.stride + dx
            firsts = frontier & _shift(frontier, -partner)
            if not firsts:
                continue
            only_first = self._steps(unshared)
            only_second = [partner - step for step in only_first]
            one, two, four, eight = [_shift(plane, -partner) for plane in numbers]
            firsts = where_equal(
                add_counts(numbers, self.mines, only_second),
                add_counts((one, two, four, eight), possible, only_first),
                firsts,
            )
            if firsts:
                findings.append(Finding(firsts, partner, only_first, only_second, self.unknown))
            if budget.spend(self.rule_work):
                yield budget.progress
        return findings

    def settle(self, budget: Budget) -> "Steps[None]":
        """Learn all that follows from single numbers and pairs."""
        while True:
            mines, safe = proved_by((yield from self.singles(budget)))
            if not (mines or safe):
                mines, safe = proved_by((yield from self.pairs(budget)))
            if not (mines or safe):
                break
            self.learn(mines, safe)
        unmet = self.position.opened ^ (self.frontier | self.satisfied())
        if unmet:
            raise self.contradiction(unmet)

    def _steps(self, offsets: list[Offset]) -> list[int]:
        stride = self.grid.stride
        return [dy * stride + dx for dx, dy in offsets]


def proved_by(findings: list[Finding]) -> tuple[Squares, Squares]:
    """All the mines, and all the safe squares."""
    mines = safe = 0
    for finding in findings:
        mines, safe = mines | finding.mines, safe | finding.safe
    return mines, safe


def _shift(squares: Squares, step: int) -> Squares:
    return squares << step if step >= 0 else squares >> -step


def _reach(squares: Squares, steps: list[int]) -> Squares:
    reached = 0
    for step in steps:
        reached = reached | _shift(squares, step)
    return reached
