import pytest

from tests.support.boards import OPENED, SMALL, dealt, first_mine
from tests.support.player import PHONE


@pytest.fixture
def player(visit):
    player = visit(device=PHONE)
    player.lay(SMALL, start=(0, 0))
    return player


def test_a_game_is_won_and_another_lost(visit):
    player = visit(device=PHONE)
    layout = dealt(player, (3, 4))
    player.tap(3, 4)
    player.wait_for("playing")
    player.clear(layout, player.tap)
    assert player.status == "won"
    player.lay(layout, start=(3, 4))
    player.tap(*first_mine(layout))
    assert player.status == "lost"


def test_a_hold_flags_once_with_or_without_androids_menu_event(player):
    player.touch("touchStart", player.centre(0, 2))
    player.wait_until("state.rows[2][0] == 'F'")
    player.square(0, 2).dispatch_event("contextmenu")
    player.touch("touchEnd")
    player.hold(4, 2)
    assert player.drawn[2] == "F212F"


def test_the_switch_swaps_tap_and_hold_and_a_number_chords_either_way(player):
    player.find("[data-do=flag-tool]").tap()
    player.tap(0, 2)
    player.tap(2, 3)
    player.hold(4, 3)
    player.tap(1, 2)
    assert player.drawn[2:] == ["F212#", "12F#1"]


@pytest.mark.parametrize("slip", ["drag", "second finger", "cancel"])
def test_what_is_not_a_tap_or_a_hold_does_nothing(player, slip):
    x, y = player.centre(0, 2)
    with player.timers_stopped():
        player.touch("touchStart", (x, y))
        if slip == "drag":
            player.touch("touchMove", (x + 40, y))
        if slip == "second finger":
            player.touch("touchStart", (x, y), (x + 90, y))
        player.touch("touchCancel" if slip == "cancel" else "touchEnd")
        player.settle()
    player.settle()
    assert player.drawn == OPENED and not player.find("[data-pressed]").count()


def test_a_board_that_fits_lets_the_page_scroll(visit):
    player = visit(device=PHONE)
    with player.timers_stopped():
        player.drag(player.centre(3, 8), (0, -200))
        player.wait_until("scrollY > 50")
    assert player.status == "ready" and set("".join(player.drawn)) == {"#"}
