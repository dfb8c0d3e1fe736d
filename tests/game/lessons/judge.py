"""Says by SAT, from the rows alone, what it takes to get on in a position."""

from itertools import combinations

from tests.game.judges import Sat, neighbours, numbers_in, squares_with


class Judge:
    def __init__(self, rows, mines):
        self.rows, self.mines = rows, mines
        self.flags = squares_with(rows, "F")
        self.frontier = [number for number in numbers_in(rows) if self.around(number, "#")]

    def around(self, square, signs):
        return {(x, y) for x, y in neighbours(self.rows, *square) if self.rows[y][x] in signs}

    def shows(self, number):
        return int(self.rows[number[1]][number[0]])

    def needs(self, number):
        return self.shows(number) - len(self.around(number, "F"))

    def proved_by(self, numbers, with_count=False):
        """{square: is_mine} of the squares without flags. The flags are taken for mines."""
        sat = Sat(self.rows, self.mines if with_count else None, numbers, self.flags)
        return {it: is_mine for it, is_mine in sat.provable().items() if it not in self.flags}

    def ways(self, size, with_count=False):
        """{numbers: what they prove} for each so many numbers that prove anything."""
        found = {it: self.proved_by(it, with_count) for it in combinations(self.frontier, size)}
        return {numbers: proved for numbers, proved in found.items() if proved}


def are_neighbours(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) == 1


def union(ways):
    return {square: is_mine for proved in ways.values() for square, is_mine in proved.items()}


def check(lesson, rows, mines, goals):
    """`goals` is {square: is_mine}. Raises unless the lesson's idea, and no simpler, gives them."""
    judge = Judge(rows, mines)
    certain = Sat(rows, mines).provable()
    assert goals and goals.items() <= certain.items()
    for flag in judge.flags:  # a beginner can check each one by a single number
        assert any(Sat(rows, numbers=[it]).proves(flag, True) for it in numbers_in(rows)), flag
    assert not judge.proved_by([], with_count=True)
    singles = judge.ways(1)
    if lesson in ("all-found", "all-flagged"):
        assert union(singles) == goals and set(goals.values()) == {lesson == "all-found"}
        assert bool(judge.flags) == (lesson == "all-flagged")
        return
    assert not singles
    pairs = judge.ways(2)
    if lesson in ("counting", "several"):
        assert not pairs
        (_check_counting if lesson == "counting" else _check_several)(judge, goals)
    elif lesson in ("1-2-1", "1-2-2-1"):
        _check_wall(judge, lesson, pairs, goals)
    else:
        _check_pairs(judge, lesson, pairs, goals)


def _check_pairs(judge, lesson, pairs, goals):
    assert union(pairs) == goals
    for pair in pairs:
        shown, needed = [
            "-".join(map(str, sorted(map(it, pair)))) for it in (judge.shows, judge.needs)
        ]
        assert are_neighbours(*pair)
        if lesson == "reducing":
            assert needed in ("1-1", "1-2") and shown != needed
        else:
            assert shown == needed == lesson


def _check_wall(judge, lesson, pairs, goals):
    wall = sorted(goals)
    across = (0, 1) if wall[0][1] == wall[1][1] else (1, 0)
    assert all(map(are_neighbours, wall, wall[1:]))
    assert len({x * across[0] + y * across[1] for x, y in wall}) == 1
    assert [goals[it] for it in wall] == ([1, 0, 1] if lesson == "1-2-1" else [0, 1, 1, 0])
    used = {number for pair in pairs for number in pair}
    rows = [[(x + side * across[0], y + side * across[1]) for x, y in wall] for side in (1, -1)]
    (numbers,) = [row for row in rows if set(row) == used]
    for value in (judge.shows, judge.needs):
        assert "-".join(str(value(it)) for it in numbers) == lesson
    assert goals.items() <= judge.proved_by(numbers).items()


def _check_counting(judge, goals):
    assert not judge.proved_by(judge.frontier)
    ways = (it for size in (1, 2) for it in combinations(judge.frontier, size))
    assert any(goals.items() <= judge.proved_by(it, with_count=True).items() for it in ways)


def _check_several(judge, goals):
    ways = combinations(judge.frontier, 3)
    assert any(goals.items() <= judge.proved_by(it).items() for it in ways)
