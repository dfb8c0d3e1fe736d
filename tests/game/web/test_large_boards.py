import pytest

from tests.support.boards import PAINTED
from tests.support.fingers import Hand
from tests.support.player import PHONE
from tests.support.scrolling import Scroller, wait_for_squares

pytestmark = pytest.mark.long

HUGE = {"level": "extraterrestrial", "seed": 1, "start": [50, 50]}
WINDOW = "document.querySelector('.window')"
TILES_FILL_THE_VIEW = """() => {
  const { left, top, right, bottom } = document.querySelector(".window").getBoundingClientRect();
  const tiles = [...document.querySelectorAll(".tiles *")].map((t) => t.getBoundingClientRect());
  return [left + 1, right - 1].every((x) => [top + 1, bottom - 1].every((y) =>
    tiles.some((tile) => tile.left <= x && x <= tile.right && tile.top <= y && y <= tile.bottom)));
}"""


def middle(player):
    box = player.find(".window").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def assert_drawn_truly(player):
    """The middle of the view holds a square, and every drawn square is the game's."""
    player.wait_until("document.elementFromPoint({}, {}).dataset.x".format(*middle(player)))
    assert player.page.evaluate("""() => {
        const { rows } = pencilMines.state();
        return [...document.querySelectorAll("[role=gridcell]")]
            .every(({ dataset: { x, y, s } }) => rows[y][x] == s);
    }""")


def test_only_the_squares_in_view_are_drawn_and_a_drag_opens_none(visit):
    player = visit(device=PHONE)
    before = player.call("newGame", HUGE)["rows"]
    assert player.find("[role=gridcell]").count() < 600
    left = player.page.evaluate(WINDOW + ".scrollLeft")
    with player.timers_stopped():
        player.drag(middle(player), (-160, 0))
        player.wait_until(f"{WINDOW}.scrollLeft > {left + 100}")
    assert_drawn_truly(player)
    assert player.rows == before and player.find(".counters").bounding_box()["y"] >= 0


def test_a_pinch_zooms_and_opens_nothing(visit):
    player = visit(device=PHONE)
    rows, before = player.call("newGame", HUGE)["rows"], player.square_size
    x, y = middle(player)
    with player.timers_stopped():
        player.touch("touchStart", (x - 40, y), (x + 40, y))
        for reach in range(50, 90, 10):
            player.touch("touchMove", (x - reach, y), (x + reach, y))
        player.touch("touchEnd")
        player.settle()
    assert player.square_size > before * 1.4 and player.rows == rows
    assert player.page.evaluate("visualViewport.scale") == 1
    assert_drawn_truly(player)


def two_fingers(player, left, right):
    """Land either side of the middle, and move each by its (dx, dy)."""
    hand, (x, y) = Hand(player.page), middle(player)
    one, other = hand.land((x - 70, y)), hand.land((x + 70, y))
    hand.move({one: left, other: right}, 120, steps=6)
    hand.lift(one, other)
    wait_for_squares(player)


def test_a_pinch_zooms_a_board_that_fits_and_not_the_page(visit):
    player = visit("?level=hard", device=PHONE)
    before = player.square_size
    two_fingers(player, (-35, 0), (35, 0))
    assert player.square_size == pytest.approx(before * 1.5, abs=1) and player.status == "ready"
    assert player.page.evaluate("visualViewport.scale") == 1


def test_two_fingers_pan(visit):
    player = visit(device=PHONE)
    rows, view = player.call("newGame", HUGE)["rows"], Scroller(player.page, ".window")
    left, top = view.place
    two_fingers(player, (60, -90), (60, -90))
    assert view.place == pytest.approx([left - 60, top + 90], abs=2) and player.rows == rows


def test_the_whole_view_stays_painted_while_a_pinch_zooms_out(visit):
    player = visit(device=PHONE)
    player.call("newGame", HUGE)
    hand, (x, y) = Hand(player.page), middle(player)
    one, other = hand.land((x - 120, y)), hand.land((x + 120, y))
    for _ in range(4):
        hand.move({one: (20, 0), other: (-20, 0)}, 30)
        player.settle()
        assert player.page.evaluate(TILES_FILL_THE_VIEW)
    assert player.square_size == 14


def test_the_tiles_show_each_move_and_take_the_themes_colours(visit):
    player = visit(device=PHONE, reduced_motion="reduce")
    player.call("newGame", {"level": "extraterrestrial", "seed": 1})

    def wait_for_colour(test):
        player.page.wait_for_function(f"() => ({PAINTED})([3, 3]).some(([r, g, b]) => {test})")

    wait_for_colour("r > 230")
    player.page.emulate_media(color_scheme="dark")
    wait_for_colour("r < 60")
    assert not any(red > 1.5 * green for red, green, _ in player.page.evaluate(PAINTED, [3, 3]))
    player.call("flag", 3, 3)
    wait_for_colour("r > 1.5 * g")


def test_the_wheel_pans_and_zooms_only_with_control(visit):
    player = visit()
    player.call("newGame", HUGE)
    before, top = player.square_size, player.page.evaluate(WINDOW + ".scrollTop")
    player.page.mouse.move(*middle(player))
    player.page.mouse.wheel(0, 400)
    player.wait_until(f"{WINDOW}.scrollTop >= {top + 400}")
    assert_drawn_truly(player)
    assert player.square_size == before
    player.page.keyboard.down("Control")
    player.page.mouse.wheel(0, -100)
    player.wait_until(f"document.querySelector('[role=gridcell]').offsetWidth > {before}")


def test_keys_pan_and_zoom_and_the_focus_survives_redrawing(visit):
    player = visit()
    player.call("newGame", {"width": 500, "height": 500, "mines": 50_000, "mode": "safe-start"})
    player.square(0, 0).focus()
    before = player.square_size
    player.keys("End", "PageDown", "PageDown", "PageDown", "PageDown", "+", "f")
    assert player.rows[40][499] == "F" and player.square_size > before
    assert player.find("[role=gridcell]:focus").get_attribute("aria-colindex") == "500"
    assert_drawn_truly(player)


def test_long_dealing_shows_progress_and_can_be_cancelled(visit):
    player = visit()
    player.call("newGame", {"width": 500, "height": 500, "mines": 120_000, "seed": 1})
    player.click(3, 3)
    player.find("progress:visible").wait_for()
    assert player.status == "dealing"
    player.find("[data-part=offer]").click()
    assert (player.status, player.state["opened"]) == ("ready", 0)


def test_dealing_that_gives_up_offers_a_safe_start(visit):
    player = visit()
    player.call("newGame", {"width": 2, "height": 5, "mines": 1})
    player.click(0, 2)
    player.find("[data-part=offer]:has-text('safe start')").click()
    player.wait_for("playing")
    assert player.state["mode"] == "safe-start"


@pytest.mark.parametrize("level", ["expert", "superhuman"])
def test_a_large_board_never_makes_the_page_scroll_sideways(visit, level):
    player = visit(f"?level={level}", device=PHONE)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    assert player.square_size >= 20


STORED_VIEWS = "Object.entries(localStorage).filter(([key]) => key.includes(':view/')).join()"


def test_undo_and_a_reload_come_back_to_the_last_move(visit):
    player = visit()
    player.lay(["*" * 59 + "."] + ["." * 60] * 58 + ["." * 59 + "*"], start=(59, 0))
    player.square(59, 0).focus()
    first_view = player.page.evaluate(STORED_VIEWS)
    with player.timers_stopped():  # the undo comes before the view rests
        player.keys(*["PageDown"] * 6, "Enter")
        player.do("undo")
    assert player.square(59, 59).count() == 1
    player.wait_until(f"{STORED_VIEWS} != {first_view!r}")  # the view has come to rest
    player.reload().square(59, 59).wait_for(state="attached")  # once the view rests


def test_after_a_pinch_a_thumb_beside_the_game_blocks_no_tap(visit):
    player = visit("?level=hard", device=PHONE)
    two_fingers(player, (-35, 0), (35, 0))
    hand = Hand(player.page)
    hand.land((20, 15))
    finger = hand.land(middle(player))
    hand.move({finger: (3, 3)}, 40)
    hand.lift(finger)
    player.wait_for("playing")
