"""Watching a game again: the controls, the review, and what it must leave alone."""

from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from pencil_mines.rules.playback import Playback
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.sharing.board_code import VALUES
from pencil_mines.sharing.replay_code import read_replay, seal
from pencil_mines.sharing.replay_text import code_in
from pencil_mines.steps import finish
from tests.game.played import careful_game, replay_on
from tests.support.player import PATIENCE, PHONE
from tests.support.viewer import LAYOUT, MOVES, Viewer, code_of

STORED = "Object.fromEntries(Object.entries(localStorage).filter(([key]) => key != 'testLoads'))"
VERDICTS = ["first", "needless", "proved", None, "blunder", None]


@pytest.fixture
def watch(visit):
    return lambda replay=None, **device: Viewer(
        visit(f"en/#replay={code_of(replay)}", **device)
    ).wait()


def lose(player):
    player.lay(LAYOUT)
    for x, y in ((0, 0), (0, 3), (2, 2)):
        player.click(x, y)
    player.click(1, 2, "right")
    player.click(4, 2)
    player.wait_for("lost")


@pytest.mark.long
def test_review_follows_a_game_and_its_link_shows_the_same_to_a_friend(visit):
    player = visit("en/")
    assert player.call("replay") is None
    lose(player)
    told = player.call("replay")
    assert [(it["kind"], it["x"], it["y"]) for it in told["moves"][2:]] == [
        ("open", 2, 2),
        ("flag", 1, 2),
        ("open", 4, 2),
        ("go-off", 4, 2),
    ]
    assert [move["verdict"] for move in told["moves"]] == VERDICTS
    assert told["moves"][-1]["ms"] == player.state["elapsedMs"]
    assert player.status == "lost"

    player.do("review")
    viewer = Viewer(player).wait()
    assert (player.status, player.state["status"]) == ("replaying", "replaying")
    assert player.drawn == player.rows == ["######"] * 5
    viewer.do("share")
    assert player.find("[data-replay-share=link] input").input_value() == told["link"]
    player.keys("Escape")
    assert player.status == "replaying"
    viewer.do("close")
    assert (player.status, player.drawn[2][4]) == ("lost", "!")

    assert visit(told["link"] + ").").call("replay") == told


def test_each_place_shows_its_board_its_counters_and_the_next_move(watch):
    viewer, playback = watch(), Playback(replay_on(LAYOUT, MOVES))
    player = viewer.player
    for place in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0):
        viewer.do("forward" if place > viewer.place else "back")
        assert player.drawn == player.rows == visible_rows(playback.board_at(place))
        assert viewer.words("[data-part=time]") == f"00:0{max(0, place - 1)}"
        assert viewer.words("[data-part=mines-left]") == ("3" if place > 3 else "4")
        if place < 6:
            assert viewer.squares("[data-pressed]") == [playback.replay.moves[place][0][1:]]


def test_a_marked_move_shows_what_could_be_proved_with_its_lesson(watch):
    viewer = watch()
    assert viewer.notes == ["needless", "blunder"]
    viewer.do("later")
    assert viewer.place == 1
    assert viewer.verdict == (
        "A needless guess: another square was provably safe. The chance of a mine was 17%."
    )
    viewer.squares("[data-mark=look]")
    while not viewer.find(".to-lesson").is_visible():
        viewer.find("[data-part=offer]").click()
    assert viewer.squares("[data-mark=safe]") == [(2, 2)]
    assert viewer.find(".to-lesson").get_attribute("href").endswith("learn/index.html#1-1")
    viewer.do("later")
    assert (viewer.place, viewer.verdict[:9]) == (4, "A blunder")
    viewer.do("later", "earlier", "earlier", "forward")
    assert (viewer.place, viewer.verdict) == (2, "Provably safe.")
    viewer.find(".to-reason").click()
    assert viewer.squares("[data-mark=look]")

    assert viewer.words("[data-summary] > p") == (
        "1 of 3 moves that opened squares were provably safe."
        " The chance of surviving every guess was 83%."
    )
    assert viewer.words("[data-summary] ul") == "Blunders 1 Needless guesses 1 Next move"
    assert viewer.find("[data-lessons] a").first.inner_text() == "The 1-1 pattern"
    viewer.find("[data-summary] summary").click()
    assert viewer.words("[data-summary] [data-figure=clicks] dd >> nth=0") == "6"


def test_a_forced_guess_shows_the_odds_and_a_long_thought_its_time(watch):
    replay = replay_on("...... ...... *.*... ...... *....*", "o,0,3 o,5,0 f,2,2")
    replay.moves[2] = (replay.moves[2][0], 21_000)
    viewer = watch(replay)
    assert viewer.notes == ["forced", "thought"]
    viewer.do("later")
    expect(viewer.find("[data-odds]")).to_have_count(29, timeout=PATIENCE)
    viewer.do("later")
    assert viewer.verdict == "A flag is placed. This move took 20 seconds."
    viewer.squares("[data-mark=look]")
    assert viewer.find("[data-odds]").count() == 0


def test_it_plays_in_the_games_own_time_at_any_speed(watch):
    viewer = watch()
    clock = viewer.player.page.clock
    clock.install()
    clock.pause_at(4_000_000_000)
    assert viewer.words("[data-replay-do=play]") == "Play the replay"
    viewer.do("play")
    assert viewer.words("[data-replay-do=play]") == "Pause"
    clock.run_for(1500)
    assert viewer.place == 2
    viewer.do("play")
    clock.run_for(5000)
    assert viewer.place == 2
    viewer.do("speed", "speed", "play")
    assert viewer.words("[data-replay-do=speed] b") == "4×"
    clock.run_for(400)
    assert viewer.place == 4
    clock.run_for(5000)
    assert (viewer.place, viewer.button("play").get_attribute("data-playing")) == (6, None)
    viewer.do("play")
    assert viewer.place == 0


def test_keys_step_jump_and_close_and_the_games_own_keys_do_nothing(watch):
    viewer = watch()
    player = viewer.player
    for start in (viewer.button("play"), viewer.slider):
        start.focus()
        for key, place in [
            ("ArrowRight", 1),
            ("PageDown", 4),
            ("ArrowLeft", 3),
            ("PageUp", 1),
            ("End", 6),
            ("Home", 0),
        ]:
            player.keys(key)
            assert viewer.place == place, key
    player.keys("ArrowUp")
    assert viewer.place == 1
    player.click(5, 4)
    player.keys("n", "h", "p", "f", "Enter", "ArrowLeft")
    assert (player.status, viewer.place, player.drawn[4]) == ("replaying", 1, "######")
    player.keys("Escape")
    assert player.status == "ready"


def test_a_mouse_and_a_finger_scrub_and_a_tap_near_a_mark_means_that_move(watch):
    replay = careful_game((30, 16, 99), seed=1)
    count = len(replay.moves)
    viewer = watch(replay)
    mouse = viewer.player.page.mouse
    mouse.move(*viewer.point_at(0.1))
    mouse.down()
    mouse.move(*viewer.point_at(0.7), steps=4)
    assert abs(viewer.place - 0.7 * count) < 6
    mouse.move(*viewer.point_at(1.2))
    mouse.up()
    mouse.move(*viewer.point_at(0.5))
    assert viewer.place == count

    viewer = watch(replay, device=PHONE)
    player, (x, y) = viewer.player, viewer.point_at(0)
    player.drag((x, y), (viewer.point_at(0.5)[0] - x, 25))
    player.settle()
    assert abs(viewer.place - 0.5 * count) < 8
    assert player.rows == visible_rows(Playback(replay).board_at(viewer.place))
    mark = viewer.find(".marks [data-note=needless]").last.bounding_box()
    player.page.touchscreen.tap(mark["x"] + mark["width"] / 2 + 3, mark["y"] + 8)
    player.settle()
    assert viewer.verdict.startswith("A needless guess")


@pytest.mark.long
def test_watching_costs_no_game_in_progress_and_touches_no_record(visit, site):
    player = visit("en/")
    player.call("newGame", {"level": "hard", "start": [3, 3]})
    player.call("pause")
    player.find("[data-do=setup]").wait_for()
    player.call("resume")
    rows = player.rows
    player.page.goto(f"{site}en/#replay={code_of()}")
    viewer = Viewer(player).wait()
    before = player.page.evaluate(STORED)
    viewer.do("later", "later", "later")
    player.click(0, 4)
    player.click(5, 4, "right")
    for name, *given in [("reveal", 0, 0), ("flag", 5, 4), ("resume",), ("hint",)]:
        assert player.call(name, *given)["status"] == "replaying"
    with pytest.raises(Error, match="6 by 5"):
        player.call("reveal", 7, 7)
    assert player.page.evaluate(STORED) == before

    Viewer(player.reload()).wait().do("close")
    assert (player.status, player.page.url) == ("paused", f"{site}en/")
    assert player.call("resume")["rows"] == player.drawn == rows
    assert not player.state["aided"]


@pytest.mark.long
def test_play_on_starts_an_aided_game_that_is_saved_and_never_counted(visit, site):
    player = visit("en/")
    rows = player.call("newGame", {"level": "easy", "start": [3, 3]})["rows"]
    player.page.goto(f"{site}en/#replay={code_of()}")
    Viewer(player).wait().do("later", "later", "later", "play-on")
    player.wait_for("playing")
    expected = visible_rows(Playback(replay_on(LAYOUT, MOVES)).board_at(4))
    assert (player.drawn, player.state["aided"]) == (expected, True)
    assert player.state["elapsedMs"] >= 3000
    assert player.reload().call("resume")["rows"] == expected
    player.clear(LAYOUT)
    assert player.status == "won"
    assert [move["verdict"] for move in player.call("replay")["moves"][:4]] == VERDICTS[:4]
    assert not [key for key in player.page.evaluate(STORED) if key.endswith(":records")]
    player.open_setup()
    player.find("#setup [data-level=easy]").click()
    assert player.rows == rows


def later_version():
    return finish(seal([2, *[VALUES[digit] for digit in code_of()[1:-6]]]))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (lambda: code_of()[:-9], "This replay is damaged"),
        (lambda: "%3Cb%3E", "This replay is damaged"),
        (lambda: code_of(replay_on(LAYOUT, "o,0,0 o,1,0")), "a move that the rules don't allow"),
        (later_version, "needs a newer version"),
    ],
)
@pytest.mark.long
def test_a_bad_replay_says_why_and_leaves_a_game_to_play(visit, code, words):
    player = visit(f"en/#replay={code()}")
    player.wait_for("ready")
    assert words in player.message
    assert player.call("replay") is None
    player.click(3, 3)
    player.wait_until("state.opened > 0")


def test_a_damaged_replay_that_is_pasted_in_mid_game_says_so(visit):
    player = visit("en/")
    player.lay(LAYOUT, (0, 0))
    player.open_setup("import")
    player.find("[data-section=import] textarea").fill(f"#replay={code_of()[:-3]}")
    player.find("[data-section=import] [data-say=open]").click()
    player.settle()
    assert (player.status, player.message[:22]) == ("playing", "This replay is damaged")


def test_a_replay_whose_code_cannot_load_can_be_tried_again(visit, site):
    player = visit(wait=False, expected=["ERR_FAILED"])
    player.page.route("**/extras.*", lambda route: route.abort())
    player.go(f"{site}en/#replay={code_of()}").wait_for("ready")
    assert "couldn't load" in player.message
    player.page.unroute("**/extras.*")
    player.find("[data-part=offer]").click()
    assert Viewer(player).wait().notes == ["needless", "blunder"]


@pytest.mark.long
def test_a_game_too_long_for_a_link_travels_as_a_file(visit):
    replay = careful_game((100, 100, 2000), seed=1, mode="no-guess", slips=0)
    viewer = Viewer(visit(f"en/#replay={code_of(replay)}")).wait()
    player = viewer.player
    assert player.call("replay")["link"] is None
    viewer.slider.fill("3000")
    _, x, y = replay.moves[3000][0]
    assert viewer.squares("[data-pressed]") == [(x, y)]
    viewer.do("share")
    assert "too long for a link" in viewer.words("#replay-share")
    assert not player.find("#replay-share input:visible").count()
    with player.page.expect_download() as saved:
        player.find("[data-replay-share=file]").click()
    path = saved.value.path()
    assert finish(read_replay(code_in(Path(path).read_text()))).moves == replay.moves

    friend = visit("en/")
    friend.open_setup("import")
    with friend.page.expect_file_chooser() as chooser:
        friend.find("[data-section=import] [data-say=file]").click()
    chooser.value.set_files(path)
    friend.wait_for("replaying")
    assert (friend.state["width"], friend.find("dialog[open]").count()) == (100, 0)
