"""Finding one's way on a board that is larger than the view."""

import pytest

from tests.support.player import DESKTOP, PHONE, phone
from tests.support.scrolling import Scroller, wait_for_squares

pytestmark = pytest.mark.long

HUGE = {"level": "extraterrestrial", "seed": 1, "start": [50, 50]}
# The board's own x and y in the middle of the view, and the size of a square.
VIEW = """() => {
  const view = document.querySelector(".window"), board = view.firstElementChild;
  const size = board.offsetWidth / board.ariaColCount;
  const middle = [view.scrollLeft + view.clientWidth / 2, view.scrollTop + view.clientHeight / 2];
  return [middle[0] / size, middle[1] / size, size];
}"""
IS_SHADED = """([x, y]) =>
  document.querySelector(".map canvas").getContext("2d").getImageData(x, y, 1, 1).data[3] > 0"""
IS_CLEAR = f"(square) => !({IS_SHADED})(square)"


@pytest.fixture
def player(visit):
    player = visit(device=PHONE)
    player.call("newGame", HUGE)
    player.page.wait_for_function(IS_SHADED, arg=[99, 99])
    return player


def view(player):
    return player.page.evaluate(VIEW)


def go_elsewhere(player):
    player.do("zoom-in")
    Scroller(player.page, ".window").go_to(700, 2100)
    wait_for_squares(player)
    return view(player)


def test_only_a_board_that_does_not_fit_has_an_overview(player):
    assert player.find(".map").is_visible() and player.find("[data-do=zoom-in]").is_visible()
    player.call("newGame", {"level": "hard"})
    assert not player.find(".map").is_visible()


def test_the_map_shows_what_is_unopened_and_follows_a_move(player):
    player.page.wait_for_function(IS_CLEAR, arg=[50, 50])
    hinted = player.call("hint")["hint"]
    square = [hinted["x"], hinted["y"]]
    assert player.page.evaluate(IS_SHADED, square)
    player.call("flag" if hinted["isMine"] else "reveal", *square)
    player.page.wait_for_function(IS_CLEAR, arg=square)


def test_a_press_on_the_map_moves_the_view_and_its_frame(player):
    box = player.find(".map > div").bounding_box()
    x, y = box["x"] + box["width"] / 4, box["y"] + box["height"] * 3 / 4
    player.page.touchscreen.tap(x, y)
    assert view(player)[:2] == pytest.approx([25, 75], abs=2)
    frame = player.find(".map i").bounding_box()
    middle = (frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2)
    assert middle == pytest.approx((x, y), abs=1)


def test_the_buttons_zoom_about_the_middle(player):
    *middle, size = view(player)
    player.do("zoom-in")
    assert view(player) == pytest.approx([*middle, size * 1.25], abs=0.5)
    player.do("zoom-out")
    assert view(player) == pytest.approx([*middle, size], abs=0.5)


def test_an_address_bar_that_comes_or_goes_moves_nothing(player):
    go_elsewhere(player)
    player.page.set_viewport_size({"width": 360, "height": 696})
    player.settle()
    assert Scroller(player.page, ".window").place == [700, 2100]


def test_the_place_and_the_zoom_survive_a_rotation_and_a_reload(player):
    before = go_elsewhere(player)
    player.page.set_viewport_size({"width": 640, "height": 360})
    player.settle()
    assert view(player) == pytest.approx(before, abs=0.6)
    assert view(player.reload()) == pytest.approx(before, abs=1)


@pytest.mark.parametrize("tool", ["reveal", "flag"])
def test_a_mouse_drag_pans_and_leaves_every_square_as_it_was(visit, tool):
    player = visit(device=DESKTOP)
    rows = player.call("newGame", HUGE)["rows"]
    player.do(f"{tool}-tool")
    (column, row, size), mouse = view(player), player.page.mouse
    x, y = player.centre(rows[50].index("#", 50), 50)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 3 * size, y - 2 * size, steps=4)
    mouse.up()
    assert view(player)[:2] == pytest.approx([column + 3, row + 2], abs=0.1)
    assert player.rows == rows


def test_near_the_end_the_squares_left_are_counted_and_visited_mines_and_all(visit):
    player = visit(device=PHONE)
    rows = ["." * 60] * 60
    rows[5], rows[58], rows[59] = "." * 55 + "*....", "**" + "." * 58, ".*" + "." * 58
    player.lay(rows, start=(30, 30))
    button = player.find("[data-do=next-hidden]")
    button.filter(has_text="1").wait_for()
    for square in ((55, 5), (0, 58), (55, 5)):
        button.tap()
        wait_for_squares(player)
        box, window = player.square(*square).bounding_box(), player.find(".window").bounding_box()
        assert 0 <= box["x"] - window["x"] < window["width"]
        assert 0 <= box["y"] - window["y"] < window["height"]
    assert not player.state["aided"]


@pytest.mark.parametrize("size", [(390, 664), (750, 340), (1280, 500)])
def test_the_zoom_buttons_stay_under_the_finger_however_often_they_are_pressed(visit, size):
    player = visit("?level=expert", phone(*size))
    player.keys("+")
    places = []
    for command in ["zoom-out"] * 5 + ["zoom-in"] * 2:
        player.do(command)
        places.append(player.find("[data-do=zoom-out]").bounding_box())
    assert places == places[:1] * 7 and player.status == "ready"


def test_a_small_board_zoomed_in_and_out_again_still_fits_after_a_rotation(visit):
    player = visit(device=PHONE)
    player.keys("+", "-", "-")
    player.page.set_viewport_size({"width": 640, "height": 280})
    player.settle()
    assert player.square_size < 36 and not player.find(".map").is_visible()


def test_a_new_game_that_was_never_panned_keeps_its_place_after_a_reload(player):
    before = go_elsewhere(player)
    player.do("new-game")
    wait_for_squares(player)
    player.call("reveal", int(before[0]) - 4, int(before[1]) - 4)
    assert view(player.reload()) == pytest.approx(before, abs=1)
