from pencil_mines.errors import BadArgument, Contradiction, TooComplex
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.odds import count_odds, fraction
from pencil_mines.reasoning.position import Position
from pencil_mines.steps import finish
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True


def odds(picture, mines):
    return finish(count_odds(Position.from_rows(picture.split(), mines)))


def test_a_number_shares_its_mine_and_the_interior_shares_the_rest():
    counted = odds("1## ###", 2)
    assert [counted.at(x, 0) for x in range(3)] == [None, 1 / 3, 1 / 2]


def test_layouts_are_weighted_by_the_mines_they_leave():
    # One mine between the numbers leaves 6 ways to put two in the interior; two outside leave 4.
    counted = odds("#1#1#####", 3)
    assert (counted.at(2, 0), counted.at(0, 0), counted.at(8, 0)) == (0.6, 0.4, 0.4)


def test_certain_squares_are_exactly_0_or_1():
    counted = odds("1#1#0", 1)
    assert (counted.at(1, 0), counted.at(3, 0)) == (1, 0)


def test_a_near_certainty_is_never_rounded_to_one():
    assert 0 < fraction(1, 10**400) < fraction(10**400 - 1, 10**400) < 1


def test_the_largest_board_is_counted():
    assert odds(("#" * 500 + " ") * 500, 50_000).at(499, 499) == 0.2


def test_flags_change_no_chance():
    assert odds("1F# ##F", 2).at(1, 0) == 1 / 3


def test_the_safest_square_is_an_unflagged_one_while_there_is_any_hope():
    assert odds("1## ###", 2).safest() == (1, 0)
    assert odds("1F# F##", 2).safest() == (1, 1)
    assert odds("1F# FF#", 2).safest() == (2, 0)
    assert odds("1#1F", 1).safest() == (3, 0)
    assert odds("2### ####", 3).safest() == (2, 0)
    assert odds("1#", 1).safest() == (1, 0)


def test_squares_that_do_not_exist_are_refused():
    with refused(BadArgument, "off the board"):
        odds("1#", 1).at(-1, 0)
    with refused(BadArgument, "Every square is open"):
        odds("00", 0).safest()


def test_a_position_that_no_layout_fits_is_a_contradiction():
    for picture in ("2#", "10", "1#0", "## 12"):
        with refused(Contradiction, "numbers around"):
            odds(picture, 1)
    for mines in (0, 3):
        with refused(Contradiction, f"mine count of {mines}"):
            odds("#1##", mines)


def test_a_tangle_ends_at_the_work_limit():
    lattice = Position.from_rows(["#" * 41, "#3" * 20 + "#"] * 20 + ["#" * 41], 500)
    with refused(TooComplex):
        finish(count_odds(lattice, Budget(50_000)))
