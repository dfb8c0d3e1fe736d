"""An answer is right if it can be proved from what is visible, and never by luck."""

import random

import pytest

from pencil_mines.lessons.course import LESSONS
from pencil_mines.lessons.positions import deal_position
from pencil_mines.lessons.practice import (
    ALSO_RIGHT,
    GUESS,
    HAS_FLAG,
    IS_MINE,
    IS_SAFE,
    LACKS_FLAGS,
    NOTHING,
    RIGHT,
    FirstGame,
    Practice,
)
from pencil_mines.reasoning.hints import explain_square
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.steps import finish
from tests.game.judges import Sat, squares_with
from tests.game.lessons.judge import Judge


def begun(lesson, seed):
    if lesson != "first-steps":
        return Practice(*finish(deal_position(lesson, seed)))
    game = FirstGame(seed)
    assert game.reveal((seed % 5, seed // 5 % 5)) == RIGHT
    return game


def answer(practice, square):
    is_mine = practice.board.has(practice.board.layout.mined, *square)
    return (practice.flag if is_mine else practice.reveal)(square)


@pytest.mark.parametrize("lesson", LESSONS)
def test_random_answers_are_judged_as_sat_would(lesson):
    verdicts = set()
    for seed in range(12):
        chooser, practice = random.Random(seed), begun(lesson, seed)
        while practice.goals_left:
            rows = visible_rows(practice.board)
            certain = Sat(rows, practice.board.layout.mines).provable()
            square, flags = chooser.choice(squares_with(rows, "#")), chooser.random() < 0.5
            verdict = (practice.flag if flags else practice.reveal)(square)
            verdicts.add(verdict)
            if certain.get(square) == flags:
                assert verdict in (RIGHT, ALSO_RIGHT) and visible_rows(practice.board) != rows
            else:
                assert verdict == {None: GUESS, True: IS_MINE, False: IS_SAFE}[certain.get(square)]
                assert visible_rows(practice.board) == rows and not practice.is_unaided
    assert {RIGHT, GUESS} <= verdicts and verdicts & {IS_MINE, IS_SAFE}


@pytest.mark.parametrize("lesson", LESSONS)
def test_shown_answers_are_right_and_finish_it_but_count_only_in_a_first_game(lesson):
    for seed in range(12):
        practice = begun(lesson, seed)
        while practice.goals_left:
            assert answer(practice, practice.give_away()) == RIGHT
        assert practice.counts_as_solved == (lesson == "first-steps")


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_the_goals_can_be_answered_in_any_order(lesson):
    for seed in range(12):
        practice = begun(lesson, seed)
        while practice.goals_left:
            assert not practice.counts_as_solved
            goals = practice.board.grid.places(practice.goals_left)
            assert answer(practice, random.Random(seed).choice(goals)) == RIGHT
        assert practice.counts_as_solved


def test_a_number_chords_once_it_has_its_flags_and_no_press_on_one_is_a_slip():
    for seed in range(30):
        practice = begun("all-flagged", seed)
        judge = Judge(visible_rows(practice.board), 0)
        assert practice.reveal(judge.flags[0]) == practice.flag(judge.flags[0]) == HAS_FLAG
        for number in judge.frontier:
            assert practice.flag(number) == NOTHING
            if judge.needs(number):
                assert practice.reveal(number) == LACKS_FLAGS
        assert visible_rows(practice.board) == judge.rows
        for number in judge.frontier:
            practice.reveal(number)
        assert practice.counts_as_solved


def test_a_first_game_opens_with_either_tool_and_points_at_a_number_that_helps():
    for seed in range(30):
        game = FirstGame(seed)
        assert game.flag((2, 2)) == RIGHT and game.is_open((2, 2)) and game.mines_left == 4
        while game.goals_left:
            number, is_for_flags = game.next_number()
            proved = Judge(visible_rows(game.board), 4).proved_by([number])
            assert set(proved.values()) == {is_for_flags}
            answer(game, min(proved))
        assert game.counts_as_solved and game.mines_left == 0


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_the_reason_that_is_shown_is_the_lessons_own_pattern(lesson):
    for seed in range(20):
        practice = begun(lesson, seed)
        hint = finish(explain_square(practice.position, practice.give_away()))
        assert hint.reason.pattern == lesson, seed
