import pytest

from tests.support.boards import SMALL, dealt, first_mine


def cursor(player):
    focused = player.find("[role=gridcell]:focus")
    return int(focused.get_attribute("data-x")), int(focused.get_attribute("data-y"))


def open_by_keys(player):
    def press(x, y):
        at_x, at_y = cursor(player)
        player.keys(*["ArrowRight" if x > at_x else "ArrowLeft"] * abs(x - at_x))
        player.keys(*["ArrowDown" if y > at_y else "ArrowUp"] * abs(y - at_y))
        player.keys("Space" if x % 2 else "Enter")

    return press


@pytest.fixture
def player(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    player.square(0, 0).focus()
    return player


def test_a_game_is_won_and_another_lost_by_keys_alone(visit):
    player = visit()
    layout = dealt(player, (0, 0))
    player.keys(*["Tab"] * 5, "Enter")  # past the two menus, the level and New game
    player.wait_for("playing")
    player.clear(layout, open_by_keys(player))
    assert player.status == "won"
    player.keys("Tab", "Tab", "Enter", "Enter")  # Same board, then its marked square
    open_by_keys(player)(*first_mine(layout))
    assert player.status == "lost"
    player.keys("n")
    assert player.status == "ready"


def test_pause_hides_the_board_and_gives_the_focus_back(player):
    player.keys("ArrowDown", "p")
    assert player.status == "paused" and player.rows is None
    assert not player.square(0, 1).is_visible()
    player.keys("p")
    assert (player.status, cursor(player)) == ("playing", (0, 1))


def test_arrows_move_the_way_they_point_on_a_right_to_left_page(visit):
    player = visit("ar/index.html")
    player.square(0, 0).focus()
    player.keys("ArrowRight")
    assert cursor(player) == (1, 0)
    assert player.centre(1, 0)[0] > player.centre(0, 0)[0]


def test_letters_go_by_place_only_where_the_layout_is_not_latin(player):
    for key, code, flags in (("а", "KeyF", 1), ("u", "KeyF", 1), ("f", "KeyY", 0)):
        player.square(0, 2).dispatch_event("keydown", {"key": key, "code": code})
        assert player.state["minesLeft"] == 3 - flags


def test_browser_shortcuts_are_left_alone(player):
    event = {"key": "f", "code": "KeyF", "ctrlKey": True, "bubbles": True, "cancelable": True}
    script = "(cell, event) => cell.dispatchEvent(new KeyboardEvent('keydown', event))"
    assert player.square(0, 2).evaluate(script, event) and player.state["minesLeft"] == 3


def test_a_press_moves_the_one_tab_stop(player):
    player.click(1, 3)
    assert cursor(player) == (1, 3)
    assert player.find("[role=gridcell][tabindex]").count() == 1


def test_squares_are_labelled_and_moves_are_announced(player):
    player.keys("ArrowDown", "ArrowDown", "f")
    labels = [
        player.square(*at).get_attribute("aria-label") for at in ((0, 0), (0, 1), (0, 2), (0, 3))
    ]
    assert labels == ["blank", "1", "flag", "hidden"]
    assert player.find("[aria-live]").text_content() == "flag"


def test_f2_starts_a_new_game_and_so_does_space_after_the_end(player):
    player.keys("F2")
    assert player.status == "ready"
    player.lay(SMALL, start=(0, 0))
    player.click(0, 2)
    player.keys("Space")
    assert player.status == "ready"


def test_keys_act_under_the_mouse_until_an_arrow_is_pressed(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    player.page.mouse.move(*player.centre(0, 2))
    player.keys("f")
    player.page.mouse.move(*player.centre(3, 3))
    player.keys("Space", "ArrowLeft", "f")
    assert player.drawn[2:] == ["F212#", "##F2#"]


def test_p_resumes_after_a_reload_and_the_button_says_what_it_will_do(player):
    button = player.find(".tools [data-do=pause]")
    assert player.reload().status == "paused" and button.inner_text() == "Resume"
    player.keys("p")
    assert player.status == "playing" and button.inner_text() == "Pause"


def test_each_square_holds_its_name_for_screen_readers_that_skip_empty_cells(player):
    player.keys("ArrowDown", "ArrowDown", "f")
    names = [player.square(0, y).text_content() for y in range(4)]
    assert names == ["blank", "1", "flag", "hidden"]


def test_a_nudge_of_the_mouse_does_not_take_the_keys_from_the_keyboards_square(player):
    x, y = player.centre(4, 2)
    player.page.mouse.move(x, y)
    player.keys("PageDown")
    player.page.mouse.move(x + 2, y)
    player.keys("Space")
    assert player.drawn[2:] == ["#212#", "1####"]
