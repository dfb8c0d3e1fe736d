"""The offer of the app. A test stands in for the browser, which decides when to allow it."""

import pytest

from tests.support.boards import SMALL
from tests.support.player import PHONE, phone

pytestmark = pytest.mark.long

# It allows the app as soon as the page's own scripts have run, so before the late code has.
BROWSER = """
window.asked = [];
navigator.storage.persist = async () => asked.push("persist");
addEventListener("DOMContentLoaded", () => {
  const event = new Event("beforeinstallprompt", { cancelable: true });
  event.prompt = async () => asked.push("prompt");
  window.showsOwnBanner = dispatchEvent(event);
});
"""
AS_AN_APP = """const match = matchMedia;
window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query)"""
OFFER = "[data-install-offer]"


def win(player):
    player.lay(SMALL, (0, 0))
    player.call("hint")  # the late code has loaded by its answer
    assert not player.find(OFFER).is_visible()
    player.clear(SMALL)
    player.wait_for("won")


@pytest.mark.parametrize("device", [PHONE, phone(640, 360)], ids=["upright", "sideways"])
def test_it_comes_after_a_game_moves_nothing_and_comes_only_once(visit, device):
    player = visit(device=device, before=BROWSER)
    assert player.page.evaluate("showsOwnBanner") is False
    win(player)
    assert player.find(OFFER).is_visible()
    player.lay(SMALL)
    offer, board = (player.find(part).bounding_box() for part in (OFFER, ".board"))
    assert (
        offer["y"] + offer["height"] <= board["y"]
        or offer["y"] >= board["y"] + board["height"]
        or offer["x"] >= board["x"] + board["width"]
    )
    player.call("reveal", 0, 0)
    assert not player.find(OFFER).is_visible()
    assert player.find(".board").bounding_box() == board
    win(player.reload())
    assert not player.find(OFFER).is_visible()
    assert player.page.evaluate("asked") == []


def test_taking_it_prompts_and_an_installed_app_asks_to_keep_its_storage(visit):
    player = visit(before=BROWSER)
    win(player)
    player.find(f"{OFFER} button:has-text('Install')").click()
    assert not player.find(OFFER).is_visible()
    player.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert player.page.evaluate("asked") == ["prompt", "persist"]


def test_a_page_that_runs_as_an_app_asks_to_keep_its_storage(visit):
    visit(before=BROWSER + AS_AN_APP).wait_until("asked.includes('persist')")


@pytest.mark.parametrize(("path", "before"), [("", None), ("en/embed/", BROWSER + AS_AN_APP)])
def test_there_is_none_in_an_embed_or_without_the_browsers_leave(visit, path, before):
    player = visit(path, before=before)
    win(player)
    assert not player.find(OFFER).is_visible()
    assert not player.page.evaluate("window.asked")
