"""Seeded chance that comes out the same on CPython and Brython.

It is a linear congruential generator with a very long state, so one multiplication tosses a coin
for a thousand squares. The daily board depends on every detail of it.
"""

from pencil_mines.rules.grid import Squares, first_of, join

WORD_BITS = 1024
# The lowest bits of such a generator repeat early, so they are never handed out.
WEAK_BITS = 128
STATE_BITS = WORD_BITS + WEAK_BITS
STATE_MASK = (1 << STATE_BITS) - 1
MULTIPLIER = 5**601 & STATE_MASK  # 5 modulo 8, which gives the full period


class Rng:
    """A stream of random bits. Any whole number is a seed.

    >>> Rng(1).below(1000) == Rng(1).below(1000) != Rng(-1).below(1000)
    True
    """

    def __init__(self, seed: int) -> None:
        unread = 2 * seed + 1 if seed >= 0 else -2 * seed
        state = 0
        while unread:
            state = state ^ unread & STATE_MASK
            unread = unread >> STATE_BITS
            # Without the folding, the streams of nearby seeds would differ by a fixed pattern.
            for _ in range(3):
                state = state * MULTIPLIER + 1 & STATE_MASK
                state = state ^ state >> STATE_BITS // 2
        self._state = state

    def word(self) -> int:
        self._state = state = self._state * MULTIPLIER + 1 & STATE_MASK
        return state >> WEAK_BITS

    def below(self, limit: int) -> int:
        return self.word() * limit >> WORD_BITS

    def tosses(self, bits: int) -> int:
        """At least that many random bits."""
        if bits <= WORD_BITS:
            return self.word()
        return join([self.word() for _ in range(0, bits, WORD_BITS)], WORD_BITS)

    def pick(self, squares: Squares, bits: int) -> Squares:
        """One of the squares, soon after a random bit. Quick, but not uniform."""
        skipped = self.below(bits)
        rest = squares >> skipped << skipped or squares
        # Otherwise a tight cluster would nearly always give its first square.
        for _ in range(self.below(8)):
            rest = rest & rest - 1 or squares
        return first_of(rest)


class Scatter:
    """Chooses `wanted` of the candidates, with every choice equally likely.

    Each round tosses a coin for every candidate. If there is room for all that came up heads,
    they are chosen; if not, the others drop out. No round favours any square, so the result is
    uniform, and each halves the candidates, so it takes only a few.
    """

    def __init__(self, rng: Rng, candidates: Squares, wanted: int) -> None:
        self.chosen: Squares = 0
        self.wanted = wanted
        self._rng = rng
        self._candidates = candidates
        self._bits = candidates.bit_length()

    def advance(self, rounds: int) -> int:
        """Toss until none is wanted, or for that many rounds. Returns the rounds used."""
        tosses, bits = self._rng.tosses, self._bits
        chosen, wanted, candidates = self.chosen, self.wanted, self._candidates
        used = 0
        while wanted and used < rounds:
            used = used + 1
            heads = candidates & tosses(bits)
            count = heads.bit_count()
            if count <= wanted:
                chosen, wanted, candidates = chosen | heads, wanted - count, candidates ^ heads
            else:
                candidates = heads
        self.chosen, self.wanted, self._candidates = chosen, wanted, candidates
        return used
