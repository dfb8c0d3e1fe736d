"""Whether a lesson's idea is the way forward in a position.

Each function gives the squares that its idea settles, or none if the idea is not there or has a
rival. From 1-1 on, the position must be one in which no single number says any more.
"""

from pencil_mines.lessons.sketch import Group, Sketch
from pencil_mines.rules.grid import Squares

Pair = tuple[Group, Group, Squares]  # the one that needs more, the other, and what they settle


def all_found(sketch: Sketch) -> Squares:
    return sketch.unknown_around(sketch.full_numbers())


def all_flagged(sketch: Sketch) -> Squares:
    """Some number must open two squares, or chording would have nothing to show."""
    numbers = sketch.flagged_numbers()
    sizes = [group.squares.bit_count() for group in sketch.groups() if group.numbers & numbers]
    return sketch.unknown_around(numbers) if max(sizes, default=0) > 1 else 0


def one_one(sketch: Sketch) -> Squares:
    return _by_neighbours(sketch, (1,), False)


def one_two(sketch: Sketch) -> Squares:
    """One pair alone, since two could make up a longer pattern."""
    return _by_neighbours(sketch, (2,), False) if len(_pairs(sketch)) == 1 else 0


def reducing(sketch: Sketch) -> Squares:
    return _by_neighbours(sketch, (1, 2), True)


def along_wall(sketch: Sketch, numbers: Squares, wall: Squares) -> Squares:
    """For a pattern that was planted: no pair but its own may settle anything."""
    if wall & ~sketch.unknown or sketch.grid.around(numbers) & sketch.flagged:
        return 0
    for more, fewer, _ in _pairs(sketch):
        if (more.numbers | fewer.numbers) & ~numbers:
            return 0
    return wall


def counting(sketch: Sketch) -> Squares:
    """One or two numbers hold all the mines left, or leave just enough to fill the rest.

    The caller must still see that the numbers prove nothing without the count.
    """
    groups, left = sketch.groups(), sketch.mines_left
    if not left or _pairs(sketch):
        return 0
    for group in groups + _sums(groups):
        rest = sketch.unknown ^ group.squares
        if rest and left - group.need in (0, rest.bit_count()):
            return rest
    return 0


def several(sketch: Sketch) -> Squares:
    """Two numbers are added up and compared with a third."""
    if _pairs(sketch):
        return 0
    groups = sketch.groups()
    for both in _sums(groups):
        for third in groups:
            if not third.numbers & both.numbers:
                settled = third.settles_with(both) or both.settles_with(third)
                if settled:
                    return settled
    return 0


def _pairs(sketch: Sketch) -> list[Pair]:
    groups, pairs = sketch.groups(), []
    for first in groups:
        for second in groups:
            settled = first.settles_with(second) if first.need >= second.need else 0
            if settled:
                pairs.append((first, second, settled))
    return pairs


def _sums(groups: list[Group]) -> list[Group]:
    """Each two that share no square, as one."""
    return [
        Group(one.numbers | other.numbers, one.squares | other.squares, one.need + other.need)
        for index, one in enumerate(groups)
        for other in groups[:index]
        if not one.squares & other.squares
    ]


def _by_neighbours(sketch: Sketch, needs: "tuple[int, ...]", with_flags: bool) -> Squares:
    """Every pair that settles anything must stand side by side, and need 1 and one of `needs`."""
    grid, squares = sketch.grid, 0
    for more, fewer, settled in _pairs(sketch):
        first, last = sorted([more.numbers, fewer.numbers])
        has_flags = bool(grid.around(first | last) & sketch.flagged)
        if last not in (first << 1, first << grid.stride) or has_flags != with_flags:
            return 0
        if fewer.need != 1 or more.need not in needs:
            return 0
        squares |= settled
    return squares
