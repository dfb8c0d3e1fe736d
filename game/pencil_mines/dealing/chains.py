"""The solver of tough boards, which goes on where pairs stick.

A chain is a few numbers, of which some are added up and the others subtracted. If the result is as
large as it could be, every square that is counted more often than it is taken away is a mine, and
every square that is taken away more often is safe. A pair is the shortest chain. The count of mines
left can join in, as a number that touches every unknown square.

As in `solver.py`, the layout is a short cut: the result is that large exactly when no mine comes
out below zero and no safe square above. A square that does tells which numbers to try next.
"""

from pencil_mines.dealing.solver import Solver
from pencil_mines.reasoning.short_proofs import MOST_CLUES
from pencil_mines.rules.grid import Squares

REACH = 2 * MOST_CLUES - 1  # from a chain's first number to its farthest square

# The squares that a chain counts the right way once or more, and twice, and the same for the wrong
# way. A mine is counted the right way by adding, and a safe square by subtracting.
Tally = tuple[Squares, Squares, Squares, Squares]


class ChainSolver(Solver):
    chains = 0  # how often nothing simpler would go on
    _needs_chain = False
    _tried: Squares = 0  # numbers that no chain adds
    _unknown_then: Squares = 0  # when pairs last stuck

    def advance(self, rounds: int) -> int:
        used = 0
        while used < rounds and not (self.stuck or self.cleared):
            if self._needs_chain:
                used = used + self._seek_chain(rounds - used)
                continue
            used = used + Solver.advance(self, rounds - used)
            if self.stuck:
                self.stuck, self._needs_chain = False, True
                unknown = self.mines | self.safe
                self._try_again_near(unknown ^ self._unknown_then)
                self._unknown_then = unknown
        return used

    def forget(self, squares: Squares, mined: Squares) -> None:
        Solver.forget(self, squares, mined)
        self._needs_chain = False
        self._try_again_near(squares)

    def learn(self, squares: Squares) -> None:
        """Take it as proved what those squares are."""
        found = self.safe & squares
        self.opened, self.safe = self.opened | found, self.safe ^ found
        self.mines = self.mines ^ self.mines & squares
        self.stuck = self._needs_chain = False

    def _try_again_near(self, changed: Squares) -> None:
        if self._tried:
            for _ in range(REACH):
                changed = self.grid.around(changed)
            self._tried = self._tried ^ self._tried & changed

    def _seek_chain(self, rounds: int) -> int:
        grid, stride = self.grid, self.grid.stride
        numbers = self.opened & grid.around(self.mines | self.safe)
        untried = numbers ^ numbers & self._tried
        margin = REACH * (stride + 1)
        band = (2 << 2 * margin) - 1
        used = settled = 0
        while untried and used < rounds and not settled:
            # Only the rows within reach are looked at, so a large board costs little more.
            place = untried.bit_length() - 1
            low = max(0, place - margin)
            mines, safe = self.mines >> low & band, self.safe >> low & band
            search = _Search(stride, mines, safe, untried >> low & band, numbers >> low & band)
            settled = search.from_number(1 << place - low) << low
            used = used + 2 + search.links * min(2 * margin, grid.bits) // grid.bits
            if not settled:
                untried, self._tried = untried ^ 1 << place, self._tried | 1 << place
        if not (settled or untried):
            search = _Search(stride, self.mines, self.safe, numbers, numbers)
            settled = search.from_count(grid.around(numbers))
            used = used + 2 + search.links
            self.stuck = not settled
        if settled:
            self.chains = self.chains + 1
            self.learn(settled)
        return used


class _Search:
    """Looks for one chain. Its methods give the squares that it settles, or none."""

    def __init__(
        self, stride: int, mines: Squares, safe: Squares, to_add: Squares, to_subtract: Squares
    ) -> None:
        self._stride = stride
        self._mines, self._safe = mines, safe
        self._to_add, self._to_subtract = to_add, to_subtract
        self.links = 0  # how many were tried

    def from_number(self, number: Squares) -> Squares:
        near = self._around(number)
        return self._extend((near & self._mines, 0, near & self._safe, 0), number, MOST_CLUES - 1)

    def from_count(self, in_sight: Squares) -> Squares:
        """Numbers must then cover all the mines, or all the safe squares."""
        settled = 0
        for right, wrong in ((self._safe, self._mines), (self._mines, self._safe)):
            if not settled and wrong & in_sight == wrong and wrong.bit_count() < 8 * MOST_CLUES:
                settled = self._extend((right, 0, wrong, 0), 0, MOST_CLUES)
        return settled

    def _extend(self, tally: Tally, used: Squares, room: int) -> Squares:
        right, right_twice, wrong, wrong_twice = tally
        owed = wrong ^ wrong & right | wrong_twice ^ wrong_twice & right_twice
        if not owed:
            return right ^ wrong | right_twice ^ wrong_twice
        if not room:
            return 0
        square = 1 << owed.bit_length() - 1
        if square & self._mines:
            numbers, helped, harmed = self._to_add, self._mines, self._safe
        else:
            numbers, helped, harmed = self._to_subtract, self._safe, self._mines
        if room == 1 and owed & harmed:
            return 0
        numbers = numbers & self._around(square)
        numbers = numbers ^ numbers & used
        while numbers:
            self.links = self.links + 1
            number = 1 << numbers.bit_length() - 1
            numbers = numbers ^ number
            near = self._around(number)
            good, bad = near & helped, near & harmed
            if bad & wrong_twice:  # too few numbers are left to make up for a third time
                continue
            longer = (
                right | good,
                right_twice | right & good,
                wrong | bad,
                wrong_twice | wrong & bad,
            )
            settled = self._extend(longer, used | number, room - 1)
            if settled:
                return settled
        return 0

    def _around(self, square: Squares) -> Squares:
        row = square | square << 1 | square >> 1
        return row | row << self._stride | row >> self._stride
