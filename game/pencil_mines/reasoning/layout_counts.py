"""Counts the layouts of one region exactly, apart for each number of mines that they use.

A list of counts is packed into one integer, `width` bits to a count. Shifting it then adds mines
to every layout at once, and multiplying two joins every layout of one with each of the other.
"""

from pencil_mines.reasoning.budget import Budget, product_work
from pencil_mines.reasoning.clues import Clue
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.layout_graph import LayoutGraph, region_graph
from pencil_mines.rules.grid import split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


def _pascals_triangle(last_row: int) -> list[list[int]]:
    rows = [[1]]
    for _ in range(last_row):
        rows.append([left + right for left, right in zip([0, *rows[-1]], [*rows[-1], 0])])
    return rows


WAYS = _pascals_triangle(8)  # WAYS[squares][mines]


class LayoutCounts:
    """After `count`, `layouts[extra]` is how many layouts have `fewest + extra` mines."""

    def __init__(self, graph: LayoutGraph) -> None:
        self.graph = graph
        self.fewest = (graph.totals ^ graph.totals - 1).bit_length() - 1
        self.span = graph.totals.bit_length() - self.fewest
        self.layouts: list[int] = []
        self._width = 0
        # For each node: the fewest mines from there to the end, and the packed ways to get there.
        self._fewest_after = [0] * len(graph.edges)
        self._after = [1] * len(graph.edges)

    def count(self, budget: Budget) -> "Steps[None]":
        yield from self._measure(budget)
        edges, fewest, after, width = self.graph.edges, self._fewest_after, self._after, self._width
        work = 5 + width * self.span // 2_000
        for group in reversed(self.graph.groups):
            ways = WAYS[len(group.squares)]
            for node in group.nodes:
                packed = 0
                for mines, onward in edges[node]:
                    extra = mines + fewest[onward] - fewest[node]
                    packed = packed + (after[onward] * ways[mines] << extra * width)
                after[node] = packed
                if budget.spend(work):
                    yield budget.progress
        self.layouts = split(after[0], width, self.span)

    def mines_by_group(self, weights: list[int], budget: Budget) -> "Steps[list[int]]":
        """Each group's mines, summed over all layouts, of which each counts `weights[extra]`."""
        edges, fewest, after, width = self.graph.edges, self._fewest_after, self._after, self._width
        before = [0] * len(edges)
        before[0] = 1
        work = 8 + product_work(width * self.span // 2, width * self.span // 2)
        weighing = self.span * product_work(width, max(weights).bit_length())
        sums = []
        for group in self.graph.groups:
            ways = WAYS[len(group.squares)]
            packed = 0
            for node in group.nodes:
                for mines, onward in edges[node]:
                    extra = mines + fewest[onward] - fewest[node]
                    so_far = before[node] * ways[mines] << extra * width
                    before[onward] = before[onward] + so_far
                    if mines:
                        packed = packed + so_far * mines * after[onward]
                before[node] = 0
                if budget.spend(work):
                    yield budget.progress
            sums.append(dot(split(packed, width, self.span), weights))
            if budget.spend(5 + weighing):
                yield budget.progress
        return sums

    def _measure(self, budget: Budget) -> "Steps[None]":
        """Find each node's fewest mines, and a width that no count can overflow."""
        edges, fewest = self.graph.edges, self._fewest_after
        layouts = [1] * len(edges)
        for group in reversed(self.graph.groups):
            ways = WAYS[len(group.squares)]
            for node in group.nodes:
                total, least = 0, self.graph.size
                for mines, onward in edges[node]:
                    total = total + ways[mines] * layouts[onward]
                    if mines + fewest[onward] < least:
                        least = mines + fewest[onward]
                layouts[node], fewest[node] = total, least
                if budget.spend(5):
                    yield budget.progress
        self._width = (8 * layouts[0]).bit_length()


class RegionCounter:
    """Remembers the regions of the last position, since a move leaves most of them as they were."""

    def __init__(self) -> None:
        self._counted: dict[str, LayoutCounts] = {}

    def count(
        self, regions: list[list[Clue]], knowledge: Knowledge, budget: Budget
    ) -> "Steps[list[LayoutCounts]]":
        keys = []
        for clues in regions:
            parts = []
            for clue in clues:
                parts.append(str(clue.need) + ":" + ",".join(map(str, clue.squares)))
                if budget.spend(4):
                    yield budget.progress
            keys.append(" ".join(parts))
        counted = self._counted = {key: self._counted[key] for key in keys if key in self._counted}
        for key, clues in zip(keys, regions):
            if key not in counted:
                region = LayoutCounts((yield from region_graph(clues, knowledge, budget)))
                yield from region.count(budget)
                counted[key] = region
        return [counted[key] for key in keys]


def dot(counts: list[int], weights: list[int]) -> int:
    total = 0
    for count, weight in zip(counts, weights):
        total = total + count * weight
    return total
