from pencil_mines.errors import ImpossibleReplay
from pencil_mines.reasoning.review import Review
from pencil_mines.rules.playback import Playback
from pencil_mines.steps import finish
from tests.game.checks import refused
from tests.game.played import replay_on

RUNS_IN_BROWSER_TOO = True

# Opened at (0, 0):  00000
#                    11011
#                    #212#
#                    #####
SMALL = "..... ..... *...* ..*.."


def reviewed(drawn, moves):
    review = Review(replay_on(drawn, moves))
    finish(review.run())
    return review


def missed(review, index):
    found = finish(review.missed(index, Playback(review.replay).board_at(index)))
    return found and (found[0].square, found[0].is_mine, found[0].reason.code)


def test_only_moves_that_open_get_a_verdict():
    review = reviewed(SMALL, "q,4,3 o,0,0 f,0,2 u,4,3 o,1,3")
    assert review.verdicts == [None, "first", None, None, "proved"]
    assert review.chances == [None] * 5


def test_a_coin_toss_is_forced_however_it_turns_out():
    for moves in ("o,0,0 o,2,0", "o,0,0 o,2,1"):
        review = reviewed("..* ...", moves)
        assert (review.verdicts, review.chances) == (["first", "forced"], [None, 0.5])
        assert missed(review, 1) is None


def test_a_blunder_shows_why_the_square_was_a_mine():
    review = reviewed(SMALL, "o,0,0 o,0,2 g,0,2")
    assert (review.verdicts, review.chances[1]) == (["first", "blunder", None], 0)
    assert missed(review, 1) == ((0, 2), True, "single")


def test_a_needless_guess_shows_a_safe_square():
    review = reviewed("..*...*", "o,0,0 o,3,0 o,5,0")
    assert (review.verdicts, review.chances) == (["first", "forced", "needless"], [None, 0.75, 0.5])
    assert missed(review, 2) == ((4, 0), False, "single")


def test_a_right_flag_proves_nothing():
    review = reviewed("..* ...", "o,0,0 f,2,0 c,1,0")
    assert (review.verdicts[2], review.chances[2]) == ("forced", 0.5)


def test_a_chord_has_the_chance_that_all_its_squares_are_safe():
    review = reviewed("*.. ... ...", "o,1,1 f,0,0 c,1,1")
    assert review.verdicts[2] == "forced"
    assert abs(review.chances[2] - 1 / 8) < 1e-12


def test_a_chord_past_a_wrong_flag_is_a_blunder():
    review = reviewed(SMALL, "o,0,0 f,1,3 c,2,2")
    assert review.verdicts[2] == "blunder"
    assert missed(review, 2)[:2] == ((2, 3), True)


def test_the_total_of_mines_is_a_fact():
    review = reviewed("*...", "o,1,0 o,3,0")
    assert review.verdicts == ["first", "proved"]
    assert missed(review, 1) == ((3, 0), False, "count")


def test_an_undo_takes_back_what_the_chord_showed():
    review = reviewed("... ... ..*", "o,1,1 f,0,0 c,1,1 g,2,2 z,2,2 o,1,0")
    assert (review.verdicts[5], review.chances[5]) == ("forced", 7 / 8)


def test_a_disarmed_mine_is_a_flag_like_any_other():
    review = reviewed("..* ...", "o,0,0 o,2,0 d,2,0 o,2,1")
    assert review.verdicts == ["first", "forced", None, "forced"]


def test_only_one_move_is_the_first():
    review = reviewed("*...", "o,0,0 g,0,0 z,0,0 o,1,0")
    assert (review.verdicts, review.chances[3]) == (["first", None, None, "forced"], 0.75)


def test_verdicts_come_in_order_and_a_stopped_review_can_go_on():
    moves = "o,0,0 o,1,3 o,3,3 o,0,3"
    review, whole = Review(replay_on(SMALL, moves)), reviewed(SMALL, moves)
    for judged in range(4):
        assert review.verdicts == whole.verdicts[:judged] + [None] * (4 - judged)
        steps = review.run()
        while review.judged == judged:
            next(steps)
    assert review.verdicts == whole.verdicts


def test_an_impossible_move_ends_the_review():
    review = Review(replay_on(SMALL, "o,0,0 o,1,3 c,1,1"))
    with refused(ImpossibleReplay, "Move 3"):
        finish(review.run())
    assert (review.judged, review.verdicts) == (2, ["first", "proved", None])
