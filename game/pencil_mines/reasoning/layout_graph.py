"""Every way to satisfy some clues, found without listing them one by one.

Squares that the same clues hold form a group, where only the number of mines matters. The graph
decides one group after another. All that the rest needs to know of the choices so far is how many
mines each half-finished clue has got, so choices that agree on that share a node. The layouts are
then the paths from the first node to the last.
"""

from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.clues import Clue, clues_by_square
from pencil_mines.reasoning.deduce import Knowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

# A state packs the mines of each half-finished clue into a slot of one integer. Adding a bias
# carries into the slot's top bit, which compares all the slots at once.
SLOT_BITS = 5
TOP = 16

Edge = tuple[int, int]  # the mines put in the group, and the node that this leads to


class Group:
    """Squares that the same clues hold, and the nodes at which the graph decides them."""

    def __init__(self, clues: list[int]) -> None:
        self.clues = clues
        self.squares: list[int] = []
        self.nodes = range(0)
        self.placed = False


class LayoutGraph:
    """The graph of choices. Node 0 is the start; the last node, if `totals`, is the end."""

    def __init__(self, groups: list[Group]) -> None:
        self.groups = groups
        self.size = sum([len(group.squares) for group in groups])
        self.edges: list[list[Edge]] = []
        self.totals = 0  # bit n is set if some layout has n mines

    def prune(self, budget: Budget) -> "Steps[None]":
        """Drop the edges that lead to a dead end."""
        edges = self.edges
        end = len(edges) - 1
        for node in range(end - 1, -1, -1):
            edges[node] = [edge for edge in edges[node] if edge[1] == end or edges[edge[1]]]
            if budget.spend(4):
                yield budget.progress

    def certainties(self, budget: Budget) -> "Steps[tuple[list[int], list[int]]]":
        """Once pruned: the squares that hold a mine in every layout, and those that do in none."""
        mines: list[int] = []
        safe: list[int] = []
        for group in self.groups:
            choices = 0
            for node in group.nodes:
                for count, _ in self.edges[node]:
                    choices = choices | 1 << count
                if budget.spend(3):
                    yield budget.progress
            if choices == 1:
                safe.extend(group.squares)
            elif choices == 1 << len(group.squares):
                mines.extend(group.squares)
        return mines, safe


def region_graph(region: list[Clue], knowledge: Knowledge, budget: Budget) -> "Steps[LayoutGraph]":
    """The pruned graph of clues that some layout must fit."""
    graph = yield from build_graph(region, budget)
    if not graph.totals:
        raise knowledge.contradiction(1 << region[0].place)
    yield from graph.prune(budget)
    return graph


def build_graph(clues: list[Clue], budget: Budget) -> "Steps[LayoutGraph]":
    """The graph of any clues, dead ends and all."""
    graph = LayoutGraph((yield from _ordered_groups(clues, budget)))
    slots = _Slots(clues)
    edges = graph.edges
    states, totals = [0], [1]
    for group in graph.groups:
        unit, too_many, enough, finished = slots.enter(group)
        tops = unit * TOP
        choices = range(len(group.squares) + 1)
        group.nodes = range(len(edges), len(edges) + len(states))
        first_next = group.nodes.stop
        places: dict[int, int] = {}
        next_states: list[int] = []
        next_totals: list[int] = []
        for state, reached in zip(states, totals):
            options = []
            for count in choices:
                if state + too_many & tops:
                    break
                if state + enough & tops == tops:
                    place = places.setdefault(state - finished, len(next_states))
                    if place == len(next_states):
                        next_states.append(state - finished)
                        next_totals.append(0)
                    next_totals[place] = next_totals[place] | reached << count
                    options.append((count, first_next + place))
                state = state + unit
            edges.append(options)
            if budget.spend(12):
                yield budget.progress
        states, totals = next_states, next_totals
        if not states:
            return graph
    edges.append([])
    graph.totals = totals[0]
    return graph


class _Slots:
    """Lends each clue a part of the state, from its first group to its last."""

    def __init__(self, clues: list[Clue]) -> None:
        self._clues = clues
        self._room = [len(clue.squares) for clue in clues]
        self._units = [0] * len(clues)
        self._spare: list[int] = []
        self._fresh = 1

    def enter(self, group: Group) -> tuple[int, int, int, int]:
        """What one mine in the group adds to a state, two biases, and what the group finishes."""
        units = too_many = enough = finished = 0
        for number in group.clues:
            if not self._units[number]:
                self._units[number] = self._spare.pop() if self._spare else self._new_slot()
        for number in group.clues:
            unit, need = self._units[number], self._clues[number].need
            self._room[number] = room = self._room[number] - len(group.squares)
            units = units + unit
            too_many = too_many + unit * (TOP - 1 - need)
            enough = enough + unit * (TOP - need + room if need > room else TOP)
            if not room:
                finished = finished + unit * need
                self._spare.append(unit)
        return units, too_many, enough, finished

    def _new_slot(self) -> int:
        unit, self._fresh = self._fresh, self._fresh << SLOT_BITS
        return unit


def _ordered_groups(clues: list[Clue], budget: Budget) -> "Steps[list[Group]]":
    """The groups, in an order that keeps few clues half-finished: nearly finished ones go first."""
    groups_of = yield from _groups_by_clue(clues, budget)
    left = [len(groups) for groups in groups_of]
    ordered = []
    # The last clue of a walk through a region is at one of its ends, which is the place to start.
    for start in range(len(clues) - 1, -1, -1):
        begun = [start] if left[start] else []
        while begun:
            nearest = begun[0]
            for number in begun:
                if left[number] < left[nearest]:
                    nearest = number
            for group in groups_of[nearest]:
                if not group.placed:
                    group.placed = True
                    ordered.append(group)
                    for number in group.clues:
                        if left[number] == len(groups_of[number]) and number != start:
                            begun.append(number)
                        left[number] = left[number] - 1
            begun = [number for number in begun if left[number]]
            if budget.spend(25 + len(begun)):
                yield budget.progress
    return ordered


def _groups_by_clue(clues: list[Clue], budget: Budget) -> "Steps[list[list[Group]]]":
    holders = yield from clues_by_square(clues, budget)
    groups_of: list[list[Group]] = [[] for _ in clues]
    for number, clue in enumerate(clues):
        for square in clue.squares:
            held_by = holders[square]
            if held_by[0] != number:
                continue
            for group in groups_of[number]:
                if group.clues == held_by:
                    break
            else:
                group = Group(held_by)
                for holder in held_by:
                    groups_of[holder].append(group)
            group.squares.append(square)
        if budget.spend(20):
            yield budget.progress
    return groups_of
