import pytest

from tests.support.boards import OPENED, SMALL, dealt, first_mine
from tests.support.fingers import HOLD_MS, STANDSTILL_MS, Hand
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
    Hand(player.page).press(player.centre(4, 3), HOLD_MS)
    player.tap(1, 2)
    assert player.drawn[2:] == ["F212#", "12F#1"]


@pytest.mark.parametrize("slip", ["drag", "pinch", "cancel"])
def test_what_is_not_a_tap_or_a_hold_does_nothing(player, slip):
    x, y = player.centre(0, 2)
    with player.timers_stopped():
        player.touch("touchStart", (x, y))
        if slip == "drag":
            player.touch("touchMove", (x + 40, y))
        if slip == "pinch":
            player.touch("touchStart", (x, y), (x + 90, y))
            player.touch("touchMove", (x, y), (x + 60, y))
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


@pytest.fixture
def hard(visit):
    """A game with small squares, in which only the top left one is open."""
    player = visit(device=PHONE)
    player.lay([".*" * 6] + ["." * 12, "*." * 6] * 7 + ["*" * 12], start=(0, 0))
    return player


def flags(player):
    player.settle()
    return [(x, y) for y, row in enumerate(player.rows) for x, s in enumerate(row) if s == "F"]


@pytest.mark.parametrize("depth", [1, 2, 5, 8])
def test_a_broad_finger_just_inside_a_square_does_not_act_on_the_one_before(hard, depth):
    hand, box = Hand(hard.page), hard.square(6, 6).bounding_box()
    hard.do("flag-tool")
    hand.press(hard.centre(5, 6))
    hand.press((box["x"] + depth, box["y"] + box["height"] / 2), radius=11)
    assert flags(hard) == [(5, 6), (6, 6)]


def test_a_broad_finger_does_not_set_off_the_mine_beside_its_square(hard):
    hand, box = Hand(hard.page), hard.square(5, 6).bounding_box()
    hard.do("flag-tool")
    for _ in range(2):  # Chromium draws a touch to the last square pressed, which is focusable
        hand.press(hard.centre(4, 6))
    hard.do("reveal-tool")
    hand.press((box["x"] + 2, box["y"] + box["height"] / 2), radius=11)
    hard.settle()
    assert (hard.status, hard.rows[6][4:6]) == ("playing", "#2")


def test_a_thumb_on_the_switch_counts_while_the_other_is_still_down(hard):
    hand, box = Hand(hard.page), hard.find("[data-do=flag-tool]").bounding_box()
    hand.tap_overlapping(hard.centre(1, 1), (box["x"] + 20, box["y"] + 20))
    hand.press(hard.centre(4, 4))
    assert flags(hard) == [(4, 4)] and hard.rows[1][1].isdigit()


@pytest.mark.parametrize("tool", ["reveal", "flag"])
def test_a_rest_on_a_mine_that_becomes_a_drag_leaves_no_trace(hard, tool):
    hand, before = Hand(hard.page), hard.rows
    hard.do(f"{tool}-tool")
    finger = hand.land(hard.centre(4, 8))
    hand.wait(HOLD_MS)
    hard.wait_until(f"state.rows[8][4] == '{'F' if tool == 'reveal' else '#'}'")
    hand.move({finger: (0, -80)}, 80, steps=4)
    hand.wait(STANDSTILL_MS)
    hand.lift(finger)
    hard.settle()
    assert hard.rows == before


@pytest.mark.parametrize(("drag", "last_row"), [(0, "12F##"), (-80, "##F##")])
def test_a_rest_on_a_satisfied_number_chords_unless_it_becomes_a_drag(player, drag, last_row):
    player.call("flag", 0, 2)
    player.call("flag", 2, 3)
    hand = Hand(player.page)
    finger = hand.land(player.centre(1, 2))
    hand.wait(HOLD_MS)
    hand.move({finger: (0, drag)}, 80, steps=4)
    hand.wait(STANDSTILL_MS)
    hand.lift(finger)
    player.settle()
    assert player.rows[3] == last_row


def test_the_tool_is_still_chosen_after_a_reload(player):
    player.find("[data-do=flag-tool]").tap()
    player.reload().call("resume")
    player.tap(0, 2)
    assert flags(player) == [(0, 2)]


def test_the_first_tap_opens_with_the_flag_tool_and_the_next_one_flags(visit):
    player = visit(device=PHONE)
    player.find("[data-do=flag-tool]").tap()
    layout = dealt(player, (3, 4))
    player.tap(3, 4)
    player.wait_for("playing")
    player.tap(*first_mine(layout))
    assert flags(player) == [first_mine(layout)]


def test_the_first_tap_after_new_game_opens_with_the_flag_tool(player):
    player.find("[data-do=flag-tool]").tap()
    player.find(".counters [data-do=new-game]").tap()
    player.wait_for("ready")
    player.tap(0, 0)
    player.wait_until("state.rows[0][0] != '#'")
    assert player.rows[0][0] == "0"


def test_a_tap_just_above_the_board_is_not_new_game_and_a_slip_onto_it_can_be_taken_back(visit):
    player = visit(device=PHONE)
    rows = player.call("newGame", {"level": "hard", "seed": 1, "start": [3, 9]})["rows"]
    hand, (x, _) = Hand(player.page), player.centre(11, 0)
    hand.press((x, player.square(11, 0).bounding_box()["y"] - 2), radius=15)
    player.settle()
    assert player.rows == rows
    player.find(".counters [data-do=new-game]").tap()
    player.tap(11, 0)
    player.wait_for("playing")
    player.find("[data-part=offer]").tap()
    assert player.rows == rows


def test_a_double_tap_on_resume_does_not_reach_the_square_beneath(hard):
    hand, before = Hand(hard.page), hard.rows
    hard.do("pause")
    box = hard.find(".cover [data-do=pause]").bounding_box()
    for _ in range(2):
        hand.press((box["x"] + 30, box["y"] + 20))
        hard.wait_for("playing")
    hard.settle()
    assert hard.rows == before
