"""Outside opinions on a position, which share no code with the game: SAT and brute force."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations

from pysat.solvers import Solver


def neighbours(rows, x, y):
    return [
        (near_x, near_y)
        for near_y in range(max(0, y - 1), min(len(rows), y + 2))
        for near_x in range(max(0, x - 1), min(len(rows[0]), x + 2))
        if (near_x, near_y) != (x, y)
    ]


def squares_with(rows, marks):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def numbers_in(rows):
    return squares_with(rows, "012345678")


def hidden_in(rows):
    return squares_with(rows, "#F")


class Table:
    """A layout, played square by square."""

    def __init__(self, layout_rows, start):
        self.mines = set(squares_with(layout_rows, "*"))
        self._marks = [["#"] * len(row) for row in layout_rows]
        self._closed = len(layout_rows) * len(layout_rows[0])
        self.open(start)

    @property
    def rows(self):
        return ["".join(row) for row in self._marks]

    @property
    def won(self):
        return self._closed == len(self.mines)

    def flag(self, square):
        self._marks[square[1]][square[0]] = "F"

    def open(self, square):
        assert square not in self.mines
        waiting = [square]
        while waiting:
            x, y = waiting.pop()
            if not self._marks[y][x].isdigit():
                near = neighbours(self._marks, x, y)
                count = len(self.mines.intersection(near))
                self._marks[y][x] = str(count)
                self._closed -= 1
                waiting += [] if count else near


class Sat:
    """What follows from some of a position's numbers, and from the count of mines if given."""

    def __init__(self, rows, mines=None, numbers=None, known_mines=()):
        # Squares are numbered as they come up, which keeps the untouched ones out of the solver.
        self._variables = defaultdict(lambda: len(self._variables) + 1)
        self._solver = Solver(name="minicard")
        for x, y in numbers_in(rows) if numbers is None else numbers:
            near = [(i, j) for i, j in neighbours(rows, x, y) if rows[j][i] in "#F"]
            self._exactly(int(rows[y][x]), near)
        if mines is not None:
            self._exactly(mines, hidden_in(rows))
        for square in known_mines:
            self._solver.add_clause([self._variables[square]])

    def proves(self, square, is_mine):
        variable = self._variables[square]
        return not self._solver.solve([-variable if is_mine else variable])

    def provable(self):
        """{square: is_mine} for every square that is the same in all layouts."""
        assert self._solver.solve()
        unrefuted = self._last_layout(self._variables)
        found = {}
        while unrefuted:
            square, is_mine = unrefuted.popitem()
            if self.proves(square, is_mine):
                found[square] = is_mine
            else:
                other = self._last_layout(unrefuted)
                unrefuted = {s: mine for s, mine in unrefuted.items() if other[s] == mine}
        return found

    def _last_layout(self, squares):
        true = set(self._solver.get_model())
        return {square: self._variables[square] in true for square in squares}

    def _exactly(self, count, squares):
        variables = [self._variables[square] for square in squares]
        if variables:
            self._solver.add_atmost(variables, count)
            self._solver.add_atmost([-variable for variable in variables], len(variables) - count)


def sat_clears(layout_rows, start):
    """Whether a player who sees only numbers and the count, and never guesses, wins."""
    table = Table(layout_rows, start)
    while not table.won:
        for mines in (None, len(table.mines)):  # the count is slow, so it is the last resort
            facts = Sat(table.rows, mines).provable()
            safe = [square for square, is_mine in facts.items() if not is_mine]
            if safe:
                break
        else:
            return False
        for square in safe:
            table.open(square)
    return True


def brute_force_odds(rows, mines):
    """{square: chance}, by trying every layout; None if none fits."""
    hidden = hidden_in(rows)
    numbers = [(int(rows[y][x]), set(neighbours(rows, x, y))) for x, y in numbers_in(rows)]
    fitting = [
        layout
        for layout in combinations(hidden, mines)
        if all(len(near.intersection(layout)) == number for number, near in numbers)
    ]
    if not fitting:
        return None
    return {
        square: Fraction(sum(square in layout for layout in fitting), len(fitting))
        for square in hidden
    }
