"""What stands around the game: the first visit's line, and the levels of a wide screen."""

import pytest

from tests.support.boards import SMALL
from tests.support.player import DESKTOP, PHONE


@pytest.mark.parametrize(("device", "way"), [(PHONE, "hold"), (DESKTOP, "right-click")])
def test_a_first_visit_is_told_the_goal_and_how_to_flag_and_is_offered_a_lesson(visit, device, way):
    player = visit(device=device)
    assert "mine" in player.message and way in player.message.lower()
    player.click(3, 3)
    player.wait_for("playing")
    assert "A number counts the mines" in player.message and way in player.message.lower()
    player.find(".to-rules").click()
    player.page.wait_for_url("**/en/learn/*#first-steps")


def test_the_goal_is_not_told_again_once_a_game_has_ended(visit):
    player = visit()
    goal = player.message
    player.call("newGame", {"level": "easy", "seed": 1, "start": [3, 3]})
    while player.status == "playing":
        y = next(y for y, row in enumerate(player.rows) if "#" in row)
        player.click(player.rows[y].index("#"), y)
    player.do("new-game")
    assert player.reload().message != goal and not player.find(".to-rules").is_visible()


def test_the_setup_opens_with_the_current_level_in_sight(visit):
    player = visit("en/expert/")
    player.open_setup()
    assert player.find("#setup [data-level=expert][aria-current=true]").is_visible()


def test_on_a_wide_screen_each_level_and_the_daily_board_are_one_click_away(visit):
    player = visit()
    rows = player.call("newGame", {"level": "easy", "seed": 1, "start": [3, 3]})["rows"]
    for name in ("expert", "daily", "easy"):
        player.find(f"[data-turn-to={name}]").click()
        player.find(f"[data-turn-to={name}][aria-current=true]").wait_for()
        assert player.state["level"] == name and player.find("[aria-current=true]").count() == 1
    assert player.call("resume")["rows"] == rows
    assert not visit(device=PHONE).find(".level-list").is_visible()


def test_odds_and_share_need_no_setup(visit):
    player = visit(device=PHONE)
    player.lay(SMALL, start=(0, 0))
    player.do("odds")
    player.find("[data-odds]").first.wait_for()
    player.do("share")
    player.find("dialog[open]").wait_for()
