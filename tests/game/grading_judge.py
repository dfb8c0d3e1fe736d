"""An outside opinion on how hard a board is. It shares no code with the game, and never peeks:
the layout only says which number an opened square shows, and python-sat says what follows.
"""

from collections import defaultdict
from itertools import combinations

from pysat.solvers import Solver

from tests.game.judges import neighbours, squares_with


def forced(clues):
    """{square: is_mine} for what follows from some (squares, mines among them)."""
    squares = sorted({square for near, _ in clues for square in near})
    number_of = {square: number for number, square in enumerate(squares, 1)}
    with Solver(name="minicard") as solver:
        for near, mines in clues:
            solver.add_atmost([number_of[square] for square in near], mines)
            solver.add_atmost([-number_of[square] for square in near], len(near) - mines)
        assert solver.solve()
        unrefuted, found = set(solver.get_model()), {}
        while unrefuted:
            literal = unrefuted.pop()
            if solver.solve([-literal]):
                unrefuted &= set(solver.get_model())
            else:
                found[squares[abs(literal) - 1]] = literal > 0
    return found


class Reasoner:
    """A player who goes on for as long as some kinds of reasoning prove anything."""

    def __init__(self, rows, start):
        self._rows, self._mines = rows, set(squares_with(rows, "*"))
        self._unknown, self._left = set(squares_with(rows, "*.")), len(self._mines)
        self._numbers = {}  # each one's unknown neighbours, and the mines that it still needs
        self._fruitless = set()
        self._learn({start: False})

    def clears(self, *kinds):
        while 0 < self._left < len(self._unknown):
            found = next(filter(None, (kind(self) for kind in kinds)), None)
            if not found:
                return False
            self._learn(found)
        return True

    def one_number(self):
        clues = [(near, mines) for near, mines in self._clues() if mines in (0, len(near))]
        return {square: mines > 0 for near, mines in clues for square in near}

    def two_numbers(self):
        return self._linked_numbers(2)

    def four_numbers(self):
        return self._linked_numbers(3) or self._linked_numbers(4)

    def count_and_four_numbers(self):
        for size in range(1, 5):
            for some in combinations(self._clues(), size):
                if found := forced([*some, self._count()]):
                    return found
        return {}

    def all_numbers(self):
        return forced(self._clues())

    def count_and_all_numbers(self):
        return forced([*self._clues(), self._count()])

    def _clues(self):
        return list(dict.fromkeys(self._numbers.values()))

    def _count(self):
        return frozenset(self._unknown), self._left

    def _linked_numbers(self, size):
        holders = defaultdict(list)
        for clue in self._clues():
            for square in clue[0]:
                holders[square].append(clue)
        groups = {frozenset([clue]) for clue in self._clues()}
        for _ in range(size - 1):
            groups = {
                group | {other}
                for group in groups
                for other in {o for near, _ in group for square in near for o in holders[square]}
                if other not in group
            }
        found = {}
        for group in groups - self._fruitless:
            found |= forced(group)
        self._fruitless |= groups  # the others are about to change
        return found

    def _learn(self, found):
        for square, is_mine in found.items():
            assert is_mine == (square in self._mines)
            self._unknown.remove(square)
            self._left -= is_mine
            around = neighbours(self._rows, *square)
            for number in around:
                if number in self._numbers:
                    near, mines = self._numbers.pop(number)
                    self._note(number, near - {square}, mines - is_mine)
            if not is_mine:
                near = frozenset(self._unknown.intersection(around))
                self._note(square, near, len(near & self._mines))

    def _note(self, number, near, mines):
        if near:
            self._numbers[number] = near, mines


SINGLE = (Reasoner.one_number,)
PAIR = (*SINGLE, Reasoner.two_numbers)
FOLLOWABLE = (*PAIR, Reasoner.four_numbers, Reasoner.count_and_four_numbers)
COMPLETE = (*SINGLE, Reasoner.all_numbers, Reasoner.count_and_all_numbers)


def judge_grade(rows, start, hardest=COMPLETE):
    if rows[start[1]][start[0]] == "*":
        return "guess"
    reasoner = Reasoner(rows, start)
    for name, kinds in (("single", SINGLE), ("pair", PAIR), ("several", hardest)):
        if reasoner.clears(*kinds):
            return name
    return "guess"
