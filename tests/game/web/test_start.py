"""What happens before the game is playable, or when it cannot become so."""

from contextlib import contextmanager

import pytest

from tests.support.player import PHONE


@contextmanager
def loading(player, url):
    """The page with its game held back until the block ends."""
    held = []
    player.page.route("**/game.*.js", lambda route: held.append(route))
    with player.page.expect_request("**/game.*.js"):
        player.page.goto(url, wait_until="commit")
    player.square(7, 9).wait_for()
    yield
    while not held:
        player.page.evaluate("0")
    held[0].continue_()
    player.wait_until_playable()


def test_the_board_is_drawn_first_and_an_early_tap_is_played(visit, site):
    player = visit(wait=False)
    with loading(player, site):
        place = player.square(3, 4).bounding_box()
        player.click(3, 4)
        assert player.status == "loading"
    player.wait_until("state.opened > 0")
    assert player.rows[4][3] == "0" and player.square(3, 4).bounding_box() == place


@pytest.mark.parametrize("path", ["", "?level=hard"])
def test_an_early_tap_is_dropped_on_any_other_board(visit, site, path):
    player = visit()
    opened = player.call("newGame", {"level": "easy", "seed": 3, "start": [0, 0]})["opened"]
    with loading(player, site + path):
        player.click(7, 9)
    assert player.call("resume")["opened"] == (0 if path else opened)


@pytest.mark.parametrize("script", ["runtime", "game"])
def test_a_failed_load_is_told_in_the_pages_language_and_can_be_retried(visit, site, script):
    player = visit(wait=False, expected=("ERR_FAILED", "__BRYTHON__"))
    player.page.route(f"**/{script}.*.js", lambda route: route.abort())
    assert player.go(site + "de/index.html").status == "error"
    assert "Spiel" in player.find("[role=alert]").inner_text()
    player.page.unroute_all()
    player.find("[data-retry]").click()
    player.wait_for("ready")


def test_the_game_plays_without_its_late_code_and_fetches_it_again(visit, site):
    player = visit(wait=False, expected=("ERR_FAILED",))
    player.page.route("**/extras.*.js", lambda route: route.abort())
    player.go(site).call("reveal", 3, 4)
    player.do("setup")
    player.find(".line:has-text('load')").wait_for()
    player.page.unroute_all()
    player.open_setup()


def test_the_page_asks_no_other_host_for_anything(visit, site):
    player, urls = visit(wait=False), []
    player.page.on("request", lambda request: urls.append(request.url))
    player.go(site).open_setup()
    assert len(urls) >= 5 and all(url.startswith((site, "data:")) for url in urls)


def test_another_language_is_offered_in_that_language_without_moving_the_board(visit):
    player = visit(device=PHONE, locale="zh-TW")
    offer = player.find("[data-language-offer]")
    assert offer.get_attribute("lang") == "zh-Hant"
    assert offer.locator("a").inner_text() == "繁體中文"
    assert "zh-hant/" in offer.locator("a").get_attribute("href")
    place = player.square(0, 0).bounding_box()
    offer.locator("button").tap()
    assert not offer.is_visible() and player.square(0, 0).bounding_box() == place
    assert not player.reload().find("[data-language-offer]").is_visible()


def test_a_page_in_the_browsers_language_offers_no_other(visit):
    assert not visit("de/index.html", locale="de-AT").find("[data-language-offer]").is_visible()


def test_everything_but_the_game_reads_without_javascript(visit, site):
    player = visit(wait=False, java_script_enabled=False)
    player.page.goto(site)
    assert player.find("#rules").is_visible() and player.square(7, 9).is_visible()
    assert player.find(".languages a").count() == 24
