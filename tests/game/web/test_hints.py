import pytest

from tests.support.boards import COIN_TOSS, SMALL


@pytest.fixture
def player(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    return player


def told(player, words):
    player.find(f".line > [role=status]:has-text('{words}')").wait_for()


def test_a_hint_marks_the_numbers_and_then_names_the_square(player):
    player.do("hint")
    told(player, "Look at the highlighted")
    assert player.find(".patch [data-mark]").get_attribute("data-mark") == "look"
    player.do("hint")
    told(player, "Column 1, row 3 is a mine. The highlighted number has just enough")
    assert player.state["hint"] == {"x": 0, "y": 2, "isMine": True} and player.state["aided"]
    player.click(0, 2, "right")
    assert not player.find(".patch [data-mark]").count() and "hint" not in player.state


def test_a_hint_points_out_a_wrong_flag(player):
    for square in ((0, 2), (4, 2), (0, 3)):
        player.call("flag", *square)
    assert player.call("hint")["hint"] == {"x": 0, "y": 3, "isMine": False}
    told(player, "The flag at column 1, row 4 is wrong")


def test_with_nothing_to_prove_a_hint_shows_the_safest_square(visit):
    player = visit()
    player.lay(COIN_TOSS, start=(0, 0))
    assert player.call("hint")["hint"] is None
    assert "50%" in player.message and player.find(".patch [data-mark=safest]").count() == 1


def test_following_hints_wins_and_the_win_is_labelled_as_aided(visit):
    player = visit()
    state = player.call("newGame", {"level": "hard", "seed": 2, "start": [0, 0]})
    while state["status"] == "playing":
        hint = player.call("hint")["hint"]
        state = player.call("flag" if hint["isMine"] else "reveal", hint["x"], hint["y"])
    assert state["status"] == "won" and "An aided win" in player.message


def test_the_odds_follow_the_game_until_they_are_hidden(player):
    player.do("odds")
    player.find("[data-odds=mine][data-x='0'][data-y='2']:text-is('100')").wait_for()
    player.find("[data-x='0'][data-y='3'][aria-label='hidden, 0% chance of a mine']").wait_for()
    player.click(0, 3)
    player.wait_until("document.querySelectorAll('[data-odds]').length == 6")
    player.find("[data-part=offer]").click()
    player.wait_until("state.aided && !document.querySelector('[data-odds]')")


def test_a_needless_loss_shows_the_safe_square_and_can_be_undone(player):
    player.click(0, 2)
    told(player, "The ringed square was safe")
    assert player.find(".patch [data-mark=safe]").get_attribute("data-s") == "#"
    player.do("undo")
    assert (player.status, player.drawn[2], player.state["aided"]) == ("playing", "#212#", True)


def test_a_forced_guess_is_called_one(visit):
    player = visit()
    player.lay(COIN_TOSS, start=(0, 0))
    player.click(2, 0)
    told(player, "you had to guess")
