"""The exact chance of a mine on each hidden square, with every fitting layout equally likely.

Regions of the frontier bear on each other only through the count of mines. The more mines they
use, the fewer are left for the interior: the unknown squares that no number touches.
"""

from pencil_mines.errors import BadArgument, Contradiction, TooComplex
from pencil_mines.reasoning.budget import Budget, product_work
from pencil_mines.reasoning.clues import read_linked_clues
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.layout_counts import LayoutCounts, RegionCounter, dot
from pencil_mines.reasoning.position import NO_TOTAL, Position
from pencil_mines.rules.grid import Square, Squares, first_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

FRACTION_BITS = 96
SMALLEST_CHANCE = 1 / float(1 << FRACTION_BITS)
LARGEST_CHANCE = 1 - 1 / float(1 << 53)


class Odds:
    """The chances in one position. `mines` and `safe` are the squares that are certain."""

    def __init__(
        self, knowledge: Knowledge, frontier: dict[int, float], interior_chance: float
    ) -> None:
        self.mines = knowledge.mines
        self.safe = knowledge.safe
        self._position = knowledge.position
        self._grid = grid = knowledge.grid
        self._interior = _interior(knowledge)
        self._frontier = frontier
        self._interior_chance = interior_chance
        self._opened_rows = grid.rows(knowledge.position.opened)
        self._mine_rows = grid.rows(self.mines)
        self._safe_rows = grid.rows(self.safe)

    def at(self, x: int, y: int) -> float | None:
        """None for an open square. Exactly 0 or 1 only where that is certain."""
        if not self._grid.contains(x, y):
            raise BadArgument(f"The square ({x}, {y}) is off the board.")
        if self._opened_rows[y] >> x & 1:
            return None
        if self._mine_rows[y] >> x & 1:
            return 1.0
        if self._safe_rows[y] >> x & 1:
            return 0.0
        return self._frontier.get(y * self._grid.stride + x, self._interior_chance)

    def safest(self) -> Square:
        """The square least likely to hold a mine: an unflagged one, unless those all do."""
        hidden = self._position.hidden
        if not hidden:
            raise BadArgument("Every square is open.")
        possible = hidden ^ self.mines
        among = possible ^ possible & self._position.flagged or possible or hidden
        if among & self.safe or not possible:
            return self._grid.places(first_of(among & self.safe or among))[0]

        stride, rows = self._grid.stride, self._grid.rows(among)
        least, best = 2.0, 0
        if among & self._interior:
            least, best = self._interior_chance, first_of(among & self._interior).bit_length() - 1
        for index, chance in self._frontier.items():
            if chance < least and rows[index // stride] >> index % stride & 1:
                least, best = chance, index
        return best % stride, best // stride


def count_odds(position: Position, budget: "Budget | None" = None) -> "Steps[Odds]":
    """Raises Contradiction if no layout fits, and TooComplex at the work limit."""
    return odds_given(Knowledge(position), budget or Budget())


def odds_given(
    knowledge: Knowledge, budget: Budget, counter: "RegionCounter | None" = None
) -> "Steps[Odds]":
    """The odds among the layouts that fit what is known or supposed. It learns what is certain."""
    position = knowledge.position
    if position.mines == NO_TOTAL:  # a hint that only tries the count then does without it
        raise TooComplex("The odds cannot be counted without the number of mines.")
    yield from knowledge.settle(budget)
    regions = yield from _count_regions(knowledge, budget, counter or RegionCounter())

    interior = _interior(knowledge)
    room = interior.bit_count()
    spare = knowledge.mines_left - sum([region.fewest for region in regions])
    together = yield from _running_products(regions, budget)
    weights = yield from _interior_weights(room, spare, len(together[-1]), budget)
    total, interior_mines = yield from _weigh(together[-1], weights, spare, budget)
    if not total:
        raise Contradiction(f"No layout fits the numbers and a mine count of {position.mines}.")

    chances = yield from _frontier_chances(knowledge, regions, together, weights, total, budget)
    interior_chance = fraction(interior_mines, total * room)
    if interior_chance == 0:
        knowledge.learn(0, interior)
    elif interior_chance == 1:
        knowledge.learn(interior)
    if budget.spend(6 * position.height):
        yield budget.progress
    return Odds(knowledge, chances, interior_chance)


def _interior(knowledge: Knowledge) -> Squares:
    unknown = knowledge.unknown
    return unknown ^ unknown & knowledge.grid.around(knowledge.position.opened)


def _count_regions(
    knowledge: Knowledge, budget: Budget, counter: RegionCounter
) -> "Steps[list[LayoutCounts]]":
    linked = yield from read_linked_clues(knowledge, budget)
    regions = yield from counter.count((yield from linked.regions(budget)), knowledge, budget)
    # Those whose number of mines is fixed go first, where they keep the running products short.
    fixed = [region for region in regions if region.span == 1]
    return fixed + [region for region in regions if region.span > 1]


def _running_products(regions: list[LayoutCounts], budget: Budget) -> "Steps[list[list[int]]]":
    """The layouts of no region, of the first, of the first two and so on, by their extra mines."""
    products = [[1]]
    for region in regions:
        so_far = products[-1]
        product = [0] * (len(so_far) + region.span - 1)
        work = len(so_far) * product_work(_longest(so_far), _longest(region.layouts))
        for extra, layouts in enumerate(region.layouts):
            for total, others in enumerate(so_far, extra):
                product[total] = product[total] + layouts * others
            if budget.spend(work):
                yield budget.progress
        products.append(product)
    return products


def _interior_weights(room: int, spare: int, span: int, budget: Budget) -> "Steps[list[int]]":
    """For each number of extra mines in the regions, the ways to put the rest in the interior.

    These are binomial coefficients without their huge common factor.
    """
    weights = [0] * span
    low, high = max(0, spare - room), min(span - 1, spare)
    weight = 1
    for extra in range(low, high):
        weight = weight * (room - spare + extra + 1)
        if budget.spend(2 + span // 200):
            yield budget.progress
    for extra in range(low, high + 1):
        weights[extra] = weight
        weight = weight * (spare - extra) // (room - spare + extra + 1)
        if budget.spend(3 + span // 50):
            yield budget.progress
    return weights


def _weigh(
    layouts: list[int], weights: list[int], spare: int, budget: Budget
) -> "Steps[tuple[int, int]]":
    """The weight of all layouts, and that weight times the mines that each has in the interior."""
    total = interior_mines = 0
    work = 2 + product_work(_longest(layouts), _longest(weights))
    for extra, count in enumerate(layouts):
        weight = count * weights[extra]
        total, interior_mines = total + weight, interior_mines + weight * (spare - extra)
        if budget.spend(work):
            yield budget.progress
    return total, interior_mines


def _frontier_chances(
    knowledge: Knowledge,
    regions: list[LayoutCounts],
    together: list[list[int]],
    weights: list[int],
    total: int,
    budget: Budget,
) -> "Steps[dict[int, float]]":
    """The chances that are not certain. `knowledge` learns those that are."""
    chances = {}
    for region, earlier in reversed(list(zip(regions, together))):
        own = yield from _sum_out(earlier, weights, budget)
        sums = yield from region.mines_by_group(own, budget)
        for group, mines in zip(region.graph.groups, sums):
            chance = fraction(mines, total * len(group.squares))
            for square in group.squares:
                if 0 < chance < 1:
                    chances[square] = chance
                else:
                    knowledge.learn(1 << square if chance else 0, 0 if chance else 1 << square)
            if budget.spend(10 if 0 < chance < 1 else knowledge.rule_work // 4):
                yield budget.progress
        weights = yield from _sum_out(region.layouts, weights, budget)
    return chances


def _sum_out(layouts: list[int], weights: list[int], budget: Budget) -> "Steps[list[int]]":
    """Turn weights by the mines of two parts into weights by those of one, given the other's."""
    work = 2 + len(layouts) * product_work(_longest(layouts), _longest(weights))
    remaining = []
    for extra in range(len(weights) - len(layouts) + 1):
        remaining.append(dot(layouts, weights[extra : extra + len(layouts)]))
        if budget.spend(work):
            yield budget.progress
    return remaining


def _longest(counts: list[int]) -> int:
    return max(counts).bit_length()


def fraction(part: int, whole: int) -> float:
    """Rounding never turns a doubt into a certainty."""
    if part == 0 or part == whole:
        return 1.0 if part else 0.0
    chance = float((part << FRACTION_BITS) // whole) * SMALLEST_CHANCE
    return min(max(chance, SMALLEST_CHANCE), LARGEST_CHANCE)
