import pytest

from tests.support.player import PHONE

HUGE = {"level": "extraterrestrial", "seed": 1, "start": [50, 50]}
WINDOW = "document.querySelector('.window')"


def size(player):
    return player.find("[role=gridcell]").first.bounding_box()["width"]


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
    rows, before = player.call("newGame", HUGE)["rows"], size(player)
    x, y = middle(player)
    with player.timers_stopped():
        player.touch("touchStart", (x - 40, y), (x + 40, y))
        for reach in range(50, 90, 10):
            player.touch("touchMove", (x - reach, y), (x + reach, y))
        player.touch("touchEnd")
        player.settle()
    assert size(player) > before * 1.4 and player.rows == rows
    assert player.page.evaluate("visualViewport.scale") == 1
    assert_drawn_truly(player)


def test_the_wheel_pans_and_zooms_only_with_control(visit):
    player = visit()
    player.call("newGame", HUGE)
    before, top = size(player), player.page.evaluate(WINDOW + ".scrollTop")
    player.page.mouse.move(*middle(player))
    player.page.mouse.wheel(0, 400)
    player.wait_until(f"{WINDOW}.scrollTop >= {top + 400}")
    assert_drawn_truly(player)
    assert size(player) == before
    player.page.keyboard.down("Control")
    player.page.mouse.wheel(0, -100)
    player.wait_until(f"document.querySelector('[role=gridcell]').offsetWidth > {before}")


def test_keys_pan_and_zoom_and_the_focus_survives_redrawing(visit):
    player = visit()
    player.call("newGame", {"width": 500, "height": 500, "mines": 50_000, "mode": "safe-start"})
    player.square(0, 0).focus()
    before = size(player)
    player.keys("End", "PageDown", "PageDown", "PageDown", "PageDown", "+", "f")
    assert player.rows[40][499] == "F" and size(player) > before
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
    assert size(player) >= 20


def test_undo_and_a_reload_come_back_to_the_last_move(visit):
    player = visit()
    player.lay(["*" * 59 + "."] + ["." * 60] * 58 + ["." * 59 + "*"], start=(59, 0))
    player.square(59, 0).focus()
    player.keys(*["PageDown"] * 6, "Enter")
    player.do("undo")
    assert player.square(59, 59).count() == 1
    assert player.reload().square(59, 59).count() == 1
