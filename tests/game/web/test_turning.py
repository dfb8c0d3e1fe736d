"""A board that fits better turned a quarter is turned on the screen, and nowhere else."""

import pytest

from tests.support.fingers import Hand
from tests.support.player import phone


@pytest.fixture
def player(visit):
    return visit("?level=expert", device=phone(412, 839))


def is_turned(player):
    box = player.find(".board").bounding_box()
    return box["height"] > box["width"]


def test_a_tap_a_save_and_the_state_keep_the_boards_own_coordinates(player):
    assert is_turned(player)
    player.call("newGame", {"level": "expert", "seed": 1, "start": [0, 0]})
    player.do("flag-tool")
    Hand(player.page).press(player.centre(27, 3))
    player.wait_until("state.rows[3][27] == 'F'")
    rows = player.rows
    assert player.drawn == ["".join(column) for column in zip(*reversed(rows), strict=True)]
    player.page.set_viewport_size({"width": 863, "height": 360})
    assert player.reload().call("resume")["rows"] == rows and not is_turned(player)


def test_arrow_keys_follow_the_screen(player):
    player.square(0, 0).focus()
    for key, (across, down) in (("ArrowLeft", (-1, 0)), ("ArrowDown", (0, 1))):
        before = player.find("[role=gridcell]:focus").bounding_box()
        player.keys(key)
        after, side = player.find("[role=gridcell]:focus").bounding_box(), before["width"]
        assert (after["x"] - before["x"], after["y"] - before["y"]) == (across * side, down * side)


def test_a_rotation_turns_the_board_back_with_its_marks(player):
    player.call("newGame", {"level": "expert", "seed": 1, "start": [0, 0]})
    hinted = player.call("hint")["hint"]
    player.page.set_viewport_size({"width": 863, "height": 360})
    player.find("[role=grid][aria-colcount='30']").wait_for()
    assert player.drawn == player.rows
    assert player.square(hinted["x"], hinted["y"]).get_attribute("data-mark") in ("safe", "mine")


def test_an_option_keeps_the_board_as_it_is(player):
    player.choose("turn", False)
    assert not is_turned(player) and not is_turned(player.reload())
