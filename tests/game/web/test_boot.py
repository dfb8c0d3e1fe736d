"""A browser that is too old is told so, and an early tap lands under the finger."""

import pytest

from tests.game.web.test_start import loading
from tests.support.fingers import Hand
from tests.support.player import PHONE

pytestmark = pytest.mark.long

# The game's script fails for want of the boot script's object.
NOT_STARTED = ("pencilMinesBoot",)
NO_DIALOG = "delete window.HTMLDialogElement"
NO_TRANSLATE = """const supports = CSS.supports;
    CSS.supports = (...test) => !test[0].includes("translate") && supports(...test)"""
ANCIENT = "for (const name of ['CSS', 'HTMLDialogElement', 'PointerEvent']) delete window[name]"


def is_marked_too_old(player):
    return player.find("html").get_attribute("data-too-old") is not None


@pytest.mark.parametrize("path", ["", "de/embed/index.html"])
@pytest.mark.parametrize(
    "lack", [NO_DIALOG, NO_TRANSLATE, ANCIENT], ids=["dialog", "translate", "ancient"]
)
def test_too_old_a_browser_is_told_so_and_the_game_does_not_start(visit, path, lack):
    player = visit(path, before=lack, expected=NOT_STARTED)
    assert player.status == "error" and is_marked_too_old(player)
    assert player.page.evaluate("() => typeof window.pencilMines") == "undefined"
    assert player.find(".too-old").is_visible()
    assert not player.find(".load-failed").is_visible()
    assert not player.find("[data-retry]").is_visible()


def test_a_browser_that_cannot_parse_the_game_is_told_too(visit, site):
    player = visit(wait=False, before=NO_DIALOG, expected=("Unexpected token",))
    player.page.route("**/assets/*.js", lambda route: route.fulfill(body="=>"))
    assert player.go(site).status == "error" and is_marked_too_old(player)


def test_a_damaged_download_is_not_blamed_on_the_browser(visit, site):
    player = visit(wait=False, expected=("Unexpected token",))
    player.page.route("**/assets/*.js", lambda route: route.fulfill(body="<html>"))
    assert player.go(site).status == "error" and not is_marked_too_old(player)
    assert player.find(".load-failed").is_visible() and not player.find(".too-old").is_visible()


def test_a_browser_without_sound_or_vibration_plays(visit):
    player = visit(before="delete window.AudioContext; delete Navigator.prototype.vibrate")
    player.click(3, 4)
    player.wait_until("state.opened > 0")
    assert not is_marked_too_old(player)


@pytest.mark.parametrize("square", [(1, 0), (0, 1)])
def test_an_early_touch_beside_the_focusable_square_stays_on_its_own(visit, site, square):
    player = visit(device=PHONE, wait=False)
    with loading(player, site):
        (x, y), corner = player.centre(*square), player.square(0, 0).bounding_box()
        x = corner["x"] + corner["width"] + 3 if square[0] else x
        y = corner["y"] + corner["height"] + 3 if square[1] else y
        Hand(player.page).press((x, y), ms=0, radius=11)
        pressed = player.find("[data-pressed]")
        assert tuple(int(pressed.get_attribute(f"data-{axis}")) for axis in "xy") == square
    player.wait_until("state.opened > 0")
    assert player.rows[square[1]][square[0]] == "0"


def test_an_early_click_with_no_press_is_played(visit, site):
    player = visit(wait=False)
    with loading(player, site):
        player.square(3, 4).dispatch_event("click")
    player.wait_until("state.opened > 0")
    assert player.rows[4][3] == "0"


def test_the_last_theme_in_an_address_applies_before_the_game_does(visit, site):
    player = visit(wait=False)
    player.page.route("**/assets/*.js", lambda route: route.fulfill(body=""))
    # A search that started again at each character of this would outlast the test's patience.
    long = "#board=" + "A" * 1_500_000
    for address, theme in (("?theme=light#a&THEME=Dark", "dark"), (f"?a{long}", None)):
        player.page.goto(site + address)
        assert player.find("html").get_attribute("data-theme") == theme
