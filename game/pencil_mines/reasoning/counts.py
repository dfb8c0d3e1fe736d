"""A small count for every square at once, such as the numbers of a board."""

from pencil_mines.rules.grid import Grid, Squares

# The squares whose count has bit 0 set, bit 1, bit 2 and bit 3.
Counts = tuple[Squares, Squares, Squares, Squares]

ZERO: Counts = (0, 0, 0, 0)
NEIGHBOURS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def counts_around(grid: Grid, squares: Squares) -> Counts:
    """For every square at once, how many of those it touches."""
    return add_counts(ZERO, squares, [dy * grid.stride + dx for dx, dy in NEIGHBOURS])


def add_counts(counts: Counts, squares: Squares, steps: list[int]) -> Counts:
    """Each square's count, plus one for each step that takes it to one of `squares`."""
    ones, twos, fours, eights = counts
    for step in steps:
        carry = squares >> step if step >= 0 else squares << -step
        ones, carry = ones ^ carry, ones & carry
        twos, carry = twos ^ carry, twos & carry
        fours, eights = fours ^ carry, eights | fours & carry
    return ones, twos, fours, eights


def where_equal(first: Counts, second: Counts, among: Squares) -> Squares:
    unequal = 0
    for plane, other in zip(first, second):
        unequal = unequal | plane ^ other
    return among ^ among & unequal
