from collections import Counter

import pytest

from pencil_mines import BadArgument, Layout, TooComplex, generate, grade
from pencil_mines.dealing import grading
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.rules.levels import LEVELS
from tests.game.dealing.test_deal_properties import start_for
from tests.game.grading_judge import FOLLOWABLE, judge_grade
from tests.game.judges import sat_clears

GRADES = {"gentle": {"single"}, "standard": {"single", "pair"}, "tough": {"several"}}
SIZES = [level.size for level in LEVELS.values()] + [(5, 5, 5), (9, 9, 3), (9, 9, 30)]


def check_dealt_boards(size, logic, seeds):
    """The first seed starts in a corner."""
    for seed in range(seeds):
        start = start_for(size[0], size[1], seed)
        layout = generate(*size, start, seed=seed, logic=logic)
        assert layout.mines == size[2]
        judged = judge_grade(layout.rows, start, hardest=FOLLOWABLE)
        assert judged in GRADES[logic] and judged == grade(layout, start)


@pytest.mark.parametrize("logic", GRADES)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_dealt_board_has_its_logics_grade_and_needs_no_more_than_four_numbers(size, logic):
    check_dealt_boards(size, logic, max(1, min(8, 2000 // (size[0] * size[1]))))


@pytest.mark.long
@pytest.mark.parametrize("logic", GRADES)
def test_so_have_many_more(logic):
    for size in SIZES:
        check_dealt_boards(size, logic, min(100, 50_000 // (size[0] * size[1])))


@pytest.mark.parametrize(
    ("size", "mode", "boards"),
    [
        ((5, 4, 4), "random", 400),
        ((8, 10, 14), "safe-start", 200),
        ((12, 16, 36), "safe-start", 80),
    ],
    ids=str,
)
def test_the_judge_agrees_with_grade_on_random_boards(size, mode, boards):
    grades = Counter()
    for seed in range(boards):
        start = start_for(size[0], size[1], seed)
        layout = generate(*size, start, mode, seed)
        assert grade(layout, start) == judge_grade(layout.rows, start), seed
        grades[grade(layout, start)] += 1
    assert set(grades) == {"single", "pair", "several", "guess"}


def needs_a_long_proof():
    for seed in range(2000):
        layout = generate(7, 7, 11, (3, 3), "safe-start", seed)
        if grade(layout, (3, 3)) == "several" and (
            judge_grade(layout.rows, (3, 3), hardest=FOLLOWABLE) == "guess"
        ):
            return layout
    raise AssertionError("every such board was cleared by four numbers")


def test_a_board_that_needs_more_than_four_numbers_is_no_guess():
    assert sat_clears(needs_a_long_proof().rows, (3, 3))


def test_grading_never_answers_past_the_work_limit(monkeypatch):
    layout = generate(50, 50, 560, (25, 25), "safe-start", 1)
    monkeypatch.setattr(grading, "has_coin_toss", lambda *_: False)
    monkeypatch.setattr(grading, "count_odds", lambda position: count_odds(position, Budget(1)))
    with pytest.raises(TooComplex):
        grade(layout, (25, 25))


def test_the_released_arguments_keep_their_places_and_deal_the_standard_logic():
    released = generate(30, 16, 99, (4, 7), "no-guess", 1)
    assert released == generate(30, 16, 99, start=(4, 7), seed=1, logic="standard")


def test_wrong_arguments_are_named():
    with pytest.raises(BadArgument, match=r"Layout\.from_rows"):
        grade(["*."], (1, 0))
    with pytest.raises(BadArgument, match="start"):
        grade(Layout.from_rows(["*."]), (2, 0))
    with pytest.raises(BadArgument, match="logic"):
        generate(9, 9, 10, (0, 0), logic="hard")
