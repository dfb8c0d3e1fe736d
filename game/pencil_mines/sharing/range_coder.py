"""A run of choices as base-64 digits, where a likely choice takes less than a digit.

The digits spell a point. Each choice narrows a range around it to that choice's share.
"""

from pencil_mines.errors import Damaged

BASE = 64
WINDOW_DIGITS = 6
# A range stays between these, so its sums are exact and quick in JavaScript's numbers.
WIDEST: int = BASE**WINDOW_DIGITS
NARROWEST = WIDEST // BASE
PIECE_BITS = 16
WEIGHT_STEP = 8


class Tally:
    """Learns how likely some options are: each weighs 1, and more every time that it is chosen."""

    def __init__(self, options: int) -> None:
        self.weights = [1] * options
        self.total = options

    def note(self, option: int) -> None:
        self.weights[option] += WEIGHT_STEP
        self.total += WEIGHT_STEP


class Writer:
    """
    >>> writer = Writer()
    >>> writer.one_of(480, 77)
    >>> Reader(writer.digits()).one_of(480)
    77
    """

    def __init__(self) -> None:
        self._digits: list[int] = []
        self._low = 0
        self._range = WIDEST

    def one_of(self, options: int, option: int) -> None:
        self._narrow(option, 1, options)

    def bits(self, count: int, value: int) -> None:
        for done in range(0, count, PIECE_BITS):
            options = 1 << min(PIECE_BITS, count - done)
            self._narrow(value >> done & options - 1, 1, options)

    def choice(self, tally: Tally, option: int) -> None:
        weights, start = tally.weights, 0
        for earlier in range(option):
            start = start + weights[earlier]
        self._narrow(start, weights[option], tally.total)
        tally.note(option)

    def number(self, lengths: Tally, value: int) -> None:
        """Its length in bits, and then those below the highest."""
        length = value.bit_length()
        self.choice(lengths, length)
        self.bits(length - 1, value)

    def digits(self) -> list[int]:
        """Ends the writing."""
        for _ in range(WINDOW_DIGITS):
            self._shift()
        return self._digits

    def _narrow(self, start: int, size: int, total: int) -> None:
        unit = self._range // total
        self._low += unit * start
        self._range = unit * size
        while self._range < NARROWEST:
            self._shift()

    def _shift(self) -> None:
        digits, digit = self._digits, self._low // NARROWEST
        place = len(digits)
        digits.append(digit)
        while digits[place] >= BASE:
            digits[place] -= BASE
            place = place - 1
            digits[place] += 1
        self._low = (self._low - digit * NARROWEST) * BASE
        self._range *= BASE


class Reader:
    """Each method undoes the writer's of that name. Digits that no writer gives are `Damaged`."""

    def __init__(self, digits: list[int]) -> None:
        self._digits = digits
        self._read = 0
        self._point = 0  # counted from the low end of the range
        self._range = 1
        for _ in range(WINDOW_DIGITS):
            self._shift()

    @property
    def is_at_end(self) -> bool:
        return self._read == len(self._digits) and self._point == 0

    def one_of(self, options: int) -> int:
        option = self._share(options)
        self._narrow(option, 1, options)
        return option

    def bits(self, count: int) -> int:
        value = 0
        for done in range(0, count, PIECE_BITS):
            value = value | self.one_of(1 << min(PIECE_BITS, count - done)) << done
        return value

    def choice(self, tally: Tally) -> int:
        weights, share = tally.weights, self._share(tally.total)
        option = start = 0
        while start + weights[option] <= share:
            start = start + weights[option]
            option = option + 1
        self._narrow(start, weights[option], tally.total)
        tally.note(option)
        return option

    def number(self, lengths: Tally) -> int:
        length = self.choice(lengths)
        return (1 << length - 1) + self.bits(length - 1) if length else 0

    def _share(self, total: int) -> int:
        if not total or self._point >= self._range // total * total:
            raise Damaged("This code holds a choice that does not exist.")
        return self._point // (self._range // total)

    def _narrow(self, start: int, size: int, total: int) -> None:
        unit = self._range // total
        self._point -= unit * start
        self._range = unit * size
        while self._range < NARROWEST:
            self._shift()

    def _shift(self) -> None:
        if self._read == len(self._digits):
            raise Damaged("This code ends too soon.")
        self._point = self._point * BASE + self._digits[self._read]
        self._read += 1
        self._range *= BASE
