"""The frontier as equations: so many mines among these squares. A square is its bit's index."""

from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.rules.grid import Squares, indices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

COLUMNS_OF = [[column for column in range(3) if bits >> column & 1] for bits in range(8)]


class Clue:
    """The number at `place` needs `need` more mines among the unknown `squares`."""

    def __init__(self, place: int, need: int, squares: list[int]) -> None:
        self.place = place
        self.need = need
        self.squares = squares


def read_clues(knowledge: Knowledge, budget: Budget, among: Squares = 0) -> "Steps[list[Clue]]":
    """A clue for each number that touches an unknown square, in reading order.

    With `among`, only for the numbers there.
    """
    grid = knowledge.grid
    # With a margin above and to the left, the square before (x, y) is bit x of row y.
    planes = [
        knowledge.unknown << 1,
        knowledge.mines << 1,
        knowledge.frontier & (among or grid.all),
    ]
    tables = []
    for plane in (*planes, *knowledge.position.numbers):
        tables.append([0, *grid.rows(plane), 0])
        if budget.spend(2 * grid.height):
            yield budget.progress
    unknown, mines, frontier, ones, twos, fours, eights = tables

    clues = []
    for row in range(1, grid.height + 1):
        for x in indices(frontier[row]):
            need = ones[row] >> x & 1 | (twos[row] >> x & 1) << 1
            need = need | (fours[row] >> x & 1) << 2 | (eights[row] >> x & 1) << 3
            squares = []
            for near in (row - 1, row, row + 1):
                need = need - len(COLUMNS_OF[mines[near] >> x & 7])
                for column in COLUMNS_OF[unknown[near] >> x & 7]:
                    squares.append((near - 1) * grid.stride + x - 1 + column)
            place = (row - 1) * grid.stride + x
            if not 0 <= need <= len(squares):
                raise knowledge.contradiction(1 << place)
            clues.append(Clue(place, need, squares))
            if budget.spend(20):
                yield budget.progress
    return clues


def clues_by_square(clues: list[Clue], budget: Budget) -> "Steps[dict[int, list[int]]]":
    """For each square, where the clues that hold it stand in the list."""
    holders: dict[int, list[int]] = {}
    for number, clue in enumerate(clues):
        for square in clue.squares:
            holders.setdefault(square, []).append(number)
        if budget.spend(8):
            yield budget.progress
    return holders


class LinkedClues:
    """Clues, linked by the squares that they share."""

    def __init__(self, clues: list[Clue], holders: dict[int, list[int]]) -> None:
        self.clues = clues
        self._holders = holders

    def regions(self, budget: Budget) -> "Steps[list[list[Clue]]]":
        """The sets of clues that share no square with any other."""
        regions = []
        seen: dict[int, bool] = {}
        for number, clue in enumerate(self.clues):
            if number not in seen:
                region = yield from self._walk(clue.squares[0], len(self.clues), seen, budget)
                regions.append(region)
        return regions

    def nearest(self, square: int, most: int, budget: Budget) -> "Steps[list[Clue]]":
        """Up to that many clues that are linked to the square, the nearest first."""
        return self._walk(square, most, {}, budget)

    def _walk(
        self, start: int, most: int, seen: dict[int, bool], budget: Budget
    ) -> "Steps[list[Clue]]":
        found: list[Clue] = []
        squares = [start]
        visited = 0
        while visited < len(squares) and len(found) < most:
            for number in self._holders.get(squares[visited], []):
                if number not in seen:
                    seen[number] = True
                    found.append(self.clues[number])
                    squares.extend(self.clues[number].squares)
            visited = visited + 1
            if budget.spend(4):
                yield budget.progress
        return found


def read_linked_clues(
    knowledge: Knowledge, budget: Budget, among: Squares = 0
) -> "Steps[LinkedClues]":
    clues = yield from read_clues(knowledge, budget, among)
    return LinkedClues(clues, (yield from clues_by_square(clues, budget)))
