"""A level's page plays that level, and the header leads to the other pages and languages."""

import pytest

from tests.support.player import DESKTOP, NARROW, PHONE, phone
from tests.support.serving import serve
from tests.support.sites import build_site

pytestmark = pytest.mark.long

LEVELS = ["hard", "expert", "extraterrestrial", "daily"]
LONG_TITLE = "The Thursday Evening Mine Club"


def follow(player, menu, link):
    player.find(f"[data-menu={menu}] summary").click()
    with player.page.expect_navigation():
        player.find(f"[data-menu={menu}] {link}").click()
    return player.wait_until_playable()


def in_german(player):
    player.open_setup()  # which waits for the code that loads late
    player.close_setup()
    return follow(player, "languages", "a[lang=de]")


def started(player):
    player.call("reveal", 3, 3)
    player.wait_for("playing")
    return player.rows


def resumed(player):
    player.call("resume")
    return player.rows


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_its_level_whatever_was_played_last_and_loses_no_game(visit, site, level):
    player = visit("de/")
    rows = started(player)
    assert (player.go(f"{site}de/{level}/").state["level"], player.status) == (level, "ready")
    assert resumed(player.go(f"{site}de/easy/")) == rows


def test_an_address_that_names_a_game_wins_over_the_page(visit):
    assert visit("en/expert/#level=hard").state["level"] == "hard"
    assert visit("en/expert/?width=7&height=6&mines=5").state["width"] == 7
    assert visit("en/expert/#theme=dark").state["level"] == "expert"


def test_the_board_is_drawn_at_its_size_before_any_script(visit, site):
    player = visit(device=PHONE, wait=False, java_script_enabled=False)
    player.page.goto(f"{site}en/hard/")
    drawn = player.find(".board").bounding_box()
    assert player.find("[role=gridcell]").count() == 12 * 16
    assert visit("en/hard/", PHONE).find(".board").bounding_box() == pytest.approx(drawn, abs=1)


def test_a_tap_before_the_game_has_loaded_opens_the_square(visit, site):
    player = visit(device=PHONE, wait=False)
    held = []
    player.page.route("**/game.*.js", lambda route: held.append(route))
    player.page.goto(f"{site}en/hard/", wait_until="commit")
    player.click(10, 14)
    held[0].continue_()
    player.wait_for("playing")
    assert player.rows[14][10] == "0"


@pytest.mark.parametrize("level", ["hard", "medium"])
def test_another_language_keeps_the_page_and_the_game(visit, site, level):
    player = visit("en/hard/")
    player.call("newGame", {"level": level})
    rows = started(player)
    assert resumed(in_german(player)) == rows
    assert player.page.url.startswith(f"{site}de/hard/")


def test_another_language_keeps_a_finished_game(visit):
    player = visit("en/easy/")
    player.lay("*... .... .... ....")
    player.click(3, 3)
    player.wait_for("won")
    assert in_german(player).status == "won"


def test_the_offer_of_a_language_keeps_the_page(visit):
    link = visit("en/expert/", locale="de").find("[data-language-offer] a")
    assert link.get_attribute("href") == "../../de/expert/index.html"


@pytest.mark.parametrize("device", [NARROW, PHONE, phone(740, 340), DESKTOP])
def test_the_menus_work_without_javascript(visit, site, device):
    page = visit(device=device, wait=False, java_script_enabled=False).page
    page.goto(site)
    for menu, link in (("pages", "Expert"), ("languages", "한국어")):
        summary = page.locator(f"[data-menu={menu}] summary")
        assert min(summary.bounding_box()[side] for side in ("width", "height")) >= 44
        summary.click()
        page.locator("header").get_by_role("link", name=link).click()
    page.wait_for_url(f"{site}ko/expert/index.html")


@pytest.mark.parametrize("title", ["Pencil Mines", LONG_TITLE])
def test_on_a_phone_the_header_costs_the_board_no_room(visit, title):
    with serve(build_site(title=title, levels=("easy", "hard"))) as url:
        for path in ("", "de/hard/"):
            assert visit(url + path, PHONE).find("[data-game]").bounding_box()["y"] == 44


@pytest.mark.parametrize("title", [LONG_TITLE, LONG_TITLE * 4])
def test_the_offer_covers_the_whole_title_and_no_menu(visit, title):
    with serve(build_site(title=title, levels=("easy",))) as url:
        player = visit(url, PHONE, locale="de")
        offer, name = (
            player.find(it).bounding_box() for it in ("[data-language-offer]", ".masthead")
        )
        assert (offer["y"], offer["height"]) == (name["y"], name["height"])
        for summary in player.find("header summary").all():
            summary.click(trial=True)


def test_a_site_that_offers_only_the_daily_board_starts_with_it(visit):
    with serve(build_site(levels=("daily",), default_level="medium")) as url:
        assert [visit(url + path).state["level"] for path in ("", "de/embed/")] == ["daily"] * 2


@pytest.mark.parametrize("address", ["", "#level=medium"])
def test_a_reload_opens_the_game_that_the_player_went_on_to(visit, address):
    player = visit("de/expert/" + address)
    player.open_setup()
    player.find("#setup [data-level=easy]").click()
    rows = started(player)
    assert resumed(player.reload()) == rows
