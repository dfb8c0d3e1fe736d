import pytest

from pencil_mines.rules.levels import LEVELS
from tests.support.boards import HELD_CLOCK, SMALL, win_by_reasoning
from tests.support.player import PHONE


def type_size(player, *values):
    for name, value in zip(("width", "height", "mines"), values, strict=True):
        player.find(f"[data-custom={name}]").fill(value)


def win_in(player, ms):
    player.call("newGame", {"level": "easy", "start": [0, 0]})
    player.page.evaluate(f"pass({ms})")
    win_by_reasoning(player)


@pytest.mark.long
def test_every_level_can_be_chosen_and_started(visit):
    player = visit(device=PHONE)
    for level in LEVELS.values():
        player.open_setup("levels")
        player.find(f"[data-level={level.name}]").click()
        player.tap(1, 1)
        player.wait_for("playing")
        assert tuple(player.state[part] for part in ("width", "height", "mines")) == level.size
        tools = player.find(".switch").bounding_box()
        assert tools["y"] >= 0 and tools["y"] + tools["height"] <= 640


def test_the_setup_pauses_the_game_while_it_is_open(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    player.open_setup()
    assert player.status == "paused"
    player.keys("Escape")
    player.wait_for("playing")


def test_a_custom_size_is_read_as_typed_or_explained(visit):
    player = visit()
    player.open_setup("levels")
    for values, note in (
        (("501", "9", "9"), "The width must be from 1 to 500."),
        (("9", "x", "9"), "The height must be from 1 to 500."),
        (("9", "9", "73"), "At this size, the number of mines must be from 1 to 72."),
        (("3", "3", "1"), "too small"),
        (("200", "200", "5 000"), "may take a while"),
    ):
        type_size(player, *values)
        assert note in player.find("#custom-note").inner_text()
    type_size(player, " ٢٠ ", "１２", "3 0")
    player.keys("Enter")
    state = player.state
    assert (state["level"], state["width"], state["height"], state["mines"]) == (
        "custom",
        20,
        12,
        30,
    )
    assert not player.find("#setup").is_visible()


@pytest.mark.long
def test_a_win_shows_its_time_and_is_recorded(visit):
    player = visit(before=HELD_CLOCK)
    win_in(player, 65_430)
    assert "01:05.43" in player.message and "That's your best time" in player.message
    win_in(player, 70_000)
    assert "Your best is" in player.message
    player.reload().open_setup("records")
    assert "01:05.43" in player.find("[data-standing=easy]").inner_text()
    assert player.find("[data-record=easy] td").all_inner_texts()[:2] == ["2", "2"]
    assert "No best time yet" in player.find("[data-standing=hard]").inner_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.long
def test_records_travel_by_file_and_a_bad_file_changes_nothing(visit, encoding):
    here, there = visit(before=HELD_CLOCK), visit()
    win_in(here, 9_000)
    here.open_setup("records")
    with here.page.expect_download() as download:
        here.find("[data-export]").click()
    text = download.value.path().read_text()
    there.open_setup("records")
    for content, note, wins in ((text[:60], "damaged", "0 wins"), (text, "Imported", "1 win")):
        file = {"name": "r.txt", "mimeType": "text/plain", "buffer": content.encode(encoding)}
        there.find("input[type=file]").set_input_files(file)
        there.find(f"#records-note:has-text('{note}')").wait_for()
        assert wins in there.find("[data-standing=easy]").inner_text()


def test_an_old_file_that_may_be_the_players_own_waits_for_their_answer(visit):
    player = visit(device=PHONE, before=HELD_CLOCK)
    win_in(player, 9_000)
    player.open_setup("records")
    answers = player.find("[data-import-answer]:visible")

    def offer(stamp, note):
        text = f"pencil-mines records 1\neasy 4 3 3 3 {stamp} 8000\nend\n"
        file = {"name": "r.txt", "mimeType": "text/plain", "buffer": text.encode()}
        player.find("input[type=file]").set_input_files(file)
        player.find(f"#records-note:has-text('{note}')").wait_for()

    def counts():
        return player.find("[data-record=easy] td").all_inner_texts()[:2]

    for stamp, answer, totals, after in (
        (7, "cancel", (5, 4), ["1", "1"]),
        (7, "keep", (5, 4), ["4", "3"]),
        (8, "add", (8, 4), ["8", "6"]),
    ):
        before = counts()
        offer(stamp, "may already be counted")
        for words, total in zip(answers.all_inner_texts()[:2], totals, strict=True):
            assert f"({total} games in all)" in words
        assert counts() == before
        player.find(f"[data-import-answer={answer}]").click()
        assert (counts(), answers.count()) == (after, 0)
    offer(7, "0 games were added")
    assert counts() == ["8", "6"]


@pytest.mark.long
def test_a_shared_link_gives_the_same_board_and_costs_no_game(visit, site):
    sender, friend = visit(), visit()
    opened = sender.call("newGame", {"level": "easy", "seed": 5, "start": [2, 3]})["rows"]
    sender.do("share")
    sender.find("#share[open]").wait_for()
    own = friend.call("reveal", 7, 9)["rows"]
    friend.page.goto(sender.find("#share input").input_value())
    friend.find("[data-mark=start][data-x='2'][data-y='3']").wait_for()
    friend.click(5, 5)
    assert (friend.status, friend.state["elapsedMs"]) == ("ready", 0)
    friend.click(2, 3)
    assert friend.drawn == opened
    assert friend.go(site + "?level=easy").call("resume")["rows"] == own


def test_only_copying_a_link_costs_the_best_time(visit):
    player = visit(before=HELD_CLOCK)
    for button, standing in (("[data-close]", "your best time"), (".primary", "no best time")):
        player.call("newGame", {"level": "easy", "start": [0, 0]})
        player.do("share")
        player.find(f"#share {button}").click()
        player.keys("Escape")
        player.wait_for("playing")
        win_by_reasoning(player)
        assert standing in player.message


def test_a_damaged_link_says_so(visit):
    player = visit("#board=BBAKAAAA")
    assert player.status == "ready" and "This link is damaged" in player.message
