import pytest

from pencil_mines.reasoning.review import Review
from pencil_mines.reasoning.review_notes import lessons_for, longest_thoughts, luck_of, notes_of
from pencil_mines.rules.playback import Playback
from pencil_mines.steps import finish
from tests.game.played import replay_on
from tests.support.viewer import LAYOUT, MOVES


def reviewed(drawn, moves):
    review = Review(replay_on(drawn, moves))
    finish(review.run())
    return review


def lessons(review, thoughts=()):
    replay = review.replay
    return finish(lessons_for(notes_of(review, thoughts), Playback(replay), review))


def after(waits):
    return [(("o", 0, 0), sum(waits[: n + 1])) for n in range(len(waits))]


def test_the_longest_thoughts_are_at_most_three_that_stand_out():
    assert longest_thoughts(after([0, 5000, 9000, 6000, 7000] + [500] * 30)) == [2, 4, 3]
    assert longest_thoughts(after([0, 2900] + [100] * 30)) == []
    assert longest_thoughts(after([0] + [8000] * 30)) == []
    assert longest_thoughts(after([0])) == []


def test_a_verdict_outranks_a_thought():
    notes = notes_of(reviewed(LAYOUT, MOVES), [1, 3])
    assert notes == {1: "needless", 3: "thought", 4: "blunder"}


def test_luck_is_the_chance_of_all_guesses_together():
    review = reviewed("...... ...... *.*... ...... *....*", "o,0,3 o,5,0 o,0,4")
    assert luck_of(review) == pytest.approx(11 / 12 * 2 / 3)
    assert luck_of(reviewed(LAYOUT, "o,0,0 o,2,2")) == 1
    review.chances[1] = None
    assert luck_of(review) is None


def test_lessons_come_from_mistakes_or_else_from_long_thoughts():
    assert lessons(reviewed(LAYOUT, MOVES)) == ["1-1", "several"]
    assert lessons(reviewed(LAYOUT, "o,0,0 o,2,2")) == []
    assert lessons(reviewed(LAYOUT, "o,0,0 o,2,2"), [1]) == ["1-1"]
