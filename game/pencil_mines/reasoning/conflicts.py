"""Finds a few numbers that no layout fits, to show where an impossible position is at fault."""

from pencil_mines.errors import TooComplex
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.clues import Clue, LinkedClues, clues_by_square, read_clues
from pencil_mines.reasoning.counts import counts_around
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.layout_graph import build_graph
from pencil_mines.reasoning.position import Position
from pencil_mines.rules.grid import Square, Squares, first_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


def find_conflict(position: Position, budget: Budget) -> "Steps[list[Square]]":
    """Numbers that cannot all be right, whatever the count of mines. Empty if a layout fits.

    None of them can be left out, unless the work limit came first. Raises TooComplex if it came
    before any were found.
    """
    grid = position.grid
    too_high = _too_high(position)
    if too_high:
        return grid.places(first_of(too_high))
    clues = yield from read_clues(Knowledge(position), budget)
    conflict = yield from _conflict_among(clues, budget)
    conflict = yield from _narrow(conflict, budget)
    places = sorted([clue.place for clue in conflict])
    return [(place % grid.stride, place // grid.stride) for place in places]


def _too_high(position: Position) -> Squares:
    """The numbers that are larger than their count of hidden neighbours."""
    room = counts_around(position.grid, position.hidden)
    larger = 0
    for number, count in zip(position.numbers, room):  # the highest bit that differs decides
        differs = number ^ count
        larger = differs & number | larger ^ larger & differs
    return larger


def _narrow(conflict: list[Clue], budget: Budget) -> "Steps[list[Clue]]":
    """Drop the clues that the conflict can do without, in ever smaller runs."""
    run = len(conflict)
    try:
        while run > 1:
            run = run // 4 or 1
            start = 0
            while start < len(conflict):
                fewer = yield from _conflict_among(
                    conflict[:start] + conflict[start + run :], budget
                )
                if fewer:
                    conflict = fewer
                else:
                    start = start + run
    except TooComplex:
        pass
    return conflict


def _conflict_among(clues: list[Clue], budget: Budget) -> "Steps[list[Clue]]":
    """Some of the clues that no layout fits, in the same order. Empty if one fits them all."""
    trail = _Trail(clues)
    broken = yield from trail.follow(budget)
    if not broken:
        rest = yield from trail.open_clues(budget)
        linked = LinkedClues(rest, (yield from clues_by_square(rest, budget)))
        for region in sorted((yield from linked.regions(budget)), key=len):
            if not (yield from build_graph(region, budget)).totals:
                broken = region
                break
    return (yield from trail.behind(broken, budget))


class _Trail:
    """What single clues decide, one after another, and which clue decided each square."""

    def __init__(self, clues: list[Clue]) -> None:
        self._clues = clues
        self._at = {clue.place: clue for clue in clues}
        self._mines: dict[int, int] = {}  # 1 or 0 for each decided square
        self._decided_by: dict[int, Clue] = {}

    def follow(self, budget: Budget) -> "Steps[list[Clue]]":
        """Decide all that can be. Stops at the first clue that cannot be met, and returns it."""
        holders = yield from clues_by_square(self._clues, budget)
        waiting, done = list(self._clues), 0
        while done < len(waiting):
            clue, done = waiting[done], done + 1
            rest = self._rest_of(clue)
            if not 0 <= rest.need <= len(rest.squares):
                return [clue]
            if rest.need in (0, len(rest.squares)):
                for square in rest.squares:
                    self._mines[square], self._decided_by[square] = min(rest.need, 1), clue
                    waiting.extend([self._clues[number] for number in holders[square]])
            if budget.spend(15):
                yield budget.progress
        return []

    def open_clues(self, budget: Budget) -> "Steps[list[Clue]]":
        """What the clues say of the squares that are still undecided."""
        found = []
        for clue in self._clues:
            rest = self._rest_of(clue)
            if rest.squares:
                found.append(rest)
            if budget.spend(15):
                yield budget.progress
        return found

    def behind(self, broken: list[Clue], budget: Budget) -> "Steps[list[Clue]]":
        """Those clues, the ones that decided their squares, and so on back."""
        places = dict.fromkeys([clue.place for clue in broken])
        waiting = [self._at[clue.place] for clue in broken]
        while waiting:
            for square in waiting.pop().squares:
                cause = self._decided_by.get(square)
                if cause and cause.place not in places:
                    places[cause.place] = None
                    waiting.append(cause)
            if budget.spend(10):
                yield budget.progress
        return [clue for clue in self._clues if clue.place in places]

    def _rest_of(self, clue: Clue) -> Clue:
        mines = self._mines
        need = clue.need - sum([mines.get(square, 0) for square in clue.squares])
        return Clue(clue.place, need, [square for square in clue.squares if square not in mines])
