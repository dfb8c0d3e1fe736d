import pytest

from pencil_mines import BadArgument, Layout, Play, generate, hint, odds
from pencil_mines.rules.history import MOST_MOVES


def start(drawn, at):
    play = Play(Layout.from_rows(drawn.split()))
    play.reveal(*at)
    return play


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_that_follows_the_hints_wins_an_expert_board(seed):
    play = Play(generate(30, 16, 99, start=(4, 7), seed=seed))
    assert play.status == "ready"
    play.reveal(4, 7)
    while play.status == "playing":
        found = hint(play.position)
        (play.flag if found.is_mine else play.reveal)(*found.square)
    assert play.status == "won"


def test_chording_past_a_wrong_flag_sets_off_the_mine_and_ends_the_game():
    play = start("*.. ...", at=(1, 1))
    play.flag(2, 0)
    play.reveal(1, 1)
    play.reveal(0, 1)
    play.flag(2, 1)
    assert (play.status, play.rows) == ("lost", ["!#X", "#1#"])


def test_a_flag_protects_its_square_until_it_is_taken_off():
    play = start("*..*", at=(1, 0))
    play.flag(2, 0)
    play.reveal(2, 0)
    assert play.rows == ["#1F#"]
    play.flag(2, 0)
    play.reveal(2, 0)
    assert play.status == "won"


def test_a_position_shows_no_mine_and_stays_as_it_was():
    play = start("*..*", at=(1, 0))
    before = play.position
    play.reveal(2, 0)
    assert odds(before) == {(0, 0): 0.5, (2, 0): 0.5, (3, 0): 1}


def test_two_games_on_one_layout_are_independent():
    layout = Layout.from_rows(["*.."])
    Play(layout).reveal(0, 0)
    assert Play(layout).rows == ["###"]


@pytest.mark.parametrize("action", ["reveal", "flag"])
@pytest.mark.parametrize(
    ("square", "cause"),
    [
        ((3, 0), r"\(3, 0\) is off the 3 x 2 board"),
        ((0, -1), r"\(0, -1\) is off"),
        ((0, 10**30), "off the"),
        ((1.0, 0), "x must be a whole number, not 1.0"),
        ((0, True), "y must be a whole number"),
        (("1", 0), "not '1'"),
    ],
)
def test_a_bad_square_is_refused_with_its_cause(action, square, cause):
    play = start("*.. ...", at=(1, 1))
    with pytest.raises(BadArgument, match=cause):
        getattr(play, action)(*square)
    assert play.rows == ["###", "#1#"]


def test_rows_in_place_of_a_layout_are_refused_with_the_way_to_make_one():
    with pytest.raises(BadArgument, match=r"Layout\.from_rows"):
        Play(["*.."])


def test_a_review_gives_each_move_that_changed_something_with_its_verdict():
    play = Play(Layout.from_rows(["..*...*"]))
    assert play.review() == []
    for action, x in [("reveal", 0), ("reveal", 0), ("flag", 2), ("reveal", 3), ("reveal", 6)]:
        getattr(play, action)(x, 0)
    play.reveal(5, 0)
    assert [(move.kind, move.x, move.y, move.verdict, move.chance) for move in play.review()] == [
        ("open", 0, 0, "first", None),
        ("flag", 2, 0, None, None),
        ("open", 3, 0, "forced", 0.75),
        ("open", 6, 0, "needless", 0.5),
        ("go-off", 6, 0, None, None),
    ]


def test_a_review_counts_time_from_the_first_square_and_leaves_the_game_alone(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100)
    play = start("..*...*", at=(0, 0))
    monkeypatch.setattr("time.monotonic", lambda: 101.25)
    play.flag(2, 0)
    assert [move.ms for move in play.review()] == [0, 1250]
    assert (play.review(), play.status, play.rows) == (play.review(), "playing", ["01F####"])


def test_a_review_reaches_past_the_limit_of_a_saved_history():
    play = start("*...", at=(1, 0))
    for _ in range(MOST_MOVES):
        play.flag(0, 0)
    play.reveal(3, 0)
    moves = play.review()
    assert (len(moves), moves[-1].verdict) == (MOST_MOVES + 2, "proved")
