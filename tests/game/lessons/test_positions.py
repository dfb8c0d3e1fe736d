"""Each practice position is real, and needs the very idea of its lesson."""

import pytest

from pencil_mines.lessons.course import LESSONS, grid_of
from pencil_mines.lessons.positions import deal_first_game, deal_position
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.steps import finish
from pencil_mines_builder.pages.diagrams import DIAGRAMS
from tests.game.judges import Sat, Table, numbers_in, squares_with
from tests.game.lessons.judge import Judge, check, union

DEALT = LESSONS[1:]


def dealt(lesson, seed):
    """The rows, the layout, and {square: is_mine} of the goals."""
    board, goals = finish(deal_position(lesson, seed))
    layout = board.layout.rows
    places = board.grid.places(goals)
    return visible_rows(board), layout, {(x, y): layout[y][x] == "*" for x, y in places}


def check_seeds(lesson, seeds):
    for seed in seeds:
        rows, layout, goals = dealt(lesson, seed)
        first, *others = numbers_in(rows)
        table = Table(layout, first)
        for square in others:
            table.open(square)
        assert table.rows == [row.replace("F", "#") for row in rows], seed
        check(lesson, rows, len(table.mines), goals)


@pytest.mark.parametrize("lesson", DEALT)
def test_the_lessons_idea_and_nothing_simpler_is_the_way_forward(lesson):
    check_seeds(lesson, range(60))


@pytest.mark.long
@pytest.mark.parametrize("lesson", DEALT)
def test_the_same_for_a_thousand_more(lesson):
    check_seeds(lesson, range(60, 1060))


@pytest.mark.parametrize("lesson", DEALT)
def test_the_judge_tells_each_lessons_positions_from_all_others(lesson):
    rows, layout, goals = dealt(lesson, 0)
    for other in set(DEALT) - {lesson}:
        with pytest.raises((AssertionError, ValueError, IndexError)):
            check(other, rows, "".join(layout).count("*"), goals)


def plainest(rows):
    """The same for a picture however it is turned or mirrored."""
    flips = [rows, ["".join(column) for column in zip(*rows)]]
    return min(tuple(row[::x] for row in it[::y]) for it in flips for x in (1, -1) for y in (1, -1))


@pytest.mark.parametrize("lesson", DEALT)
def test_positions_vary_and_fit_a_phone(lesson):
    pictures = [dealt(lesson, seed)[0] for seed in range(40)]
    assert len(set(map(plainest, pictures))) >= 24
    assert {(len(it[0]), len(it)) for it in pictures} == {(7, grid_of(lesson).height)}
    assert dealt(lesson, 7) == dealt(lesson, 7)


def test_single_numbers_clear_a_first_game_from_any_square():
    for seed in range(100):
        start = (seed % 5, seed // 5 % 5)
        table = Table(deal_first_game(start, seed).rows, start)
        assert not table.won
        while not table.won:
            proved = union(Judge(table.rows, len(table.mines)).ways(1))
            assert proved, seed
            for square, is_mine in proved.items():
                (table.flag if is_mine else table.open)(square)


@pytest.mark.parametrize(
    ("lesson", "name"),
    [("all-found", "found"), ("1-1", "one_one"), ("1-2", "one_two")]
    + [(name, name) for name in ("reducing", "several")]
    + [("counting", "count")],
)
def test_a_diagram_could_be_a_position_of_its_lesson(lesson, name):
    diagram = DIAGRAMS[name]
    goals = {(x, y): diagram.rows[y][x] == "m" for x, y in squares_with(diagram.rows, "ms")}
    rows = [row.replace("m", "#").replace("s", "#") for row in diagram.rows]
    # The smallest picture of a found mine has no other hidden square, which the judge would mind.
    if name == "found":
        assert union(Judge(rows, diagram.mines).ways(1)) == goals
    else:
        check(lesson, rows, diagram.mines, goals)


@pytest.mark.parametrize("name", DIAGRAMS)
def test_sat_proves_just_what_a_diagram_marks(name):
    diagram = DIAGRAMS[name]
    marked = {(x, y): diagram.rows[y][x] != "s" for x, y in squares_with(diagram.rows, "msF")}
    rows = [row.replace("m", "#").replace("s", "#") for row in diagram.rows]
    assert Sat(rows, diagram.mines).provable() == marked
