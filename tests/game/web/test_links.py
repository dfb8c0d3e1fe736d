"""A link opens its game, however it was pasted, and a change of language keeps the game."""

import pytest

from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.board_code import encode_board
from tests.support.boards import SMALL
from tests.support.viewer import code_of

pytestmark = pytest.mark.long

BOARD = "#board=" + encode_board(Layout.from_rows(SMALL.split()), (0, 0))
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
OFFER, MENU = "[data-language-offer] a", ".languages a[lang=de]"


def with_late_code(player):
    player.find("[data-turn-to][aria-current]").first.wait_for(state="attached")
    return player


def in_german(player, link):
    if link == MENU:
        player.find("#languages summary").click()
    player.find(link).click()
    player.find("html[lang=de]").wait_for()
    return player.wait_until_playable()


def turn_to(player, level):
    player.find(f"[data-turn-to={level}]").click()
    player.wait_until(f"state.level == '{level}'")


@pytest.mark.parametrize("link", [OFFER, MENU])
def test_another_language_opens_the_linked_board_even_after_a_jump_to_the_rules(visit, link):
    player = with_late_code(visit("?theme=dark" + BOARD, locale="de"))
    player.page.evaluate("location.hash = 'rules'")
    assert in_german(player, link).state["width"] == 5
    assert player.find("html").get_attribute("data-theme") == "dark"


def test_another_language_opens_the_linked_board_without_the_late_code(visit, site):
    player = visit(wait=False, expected=("ERR_FAILED",))
    player.page.route("**/extras.*", lambda route: route.abort())
    assert in_german(player.go(site + BOARD), MENU).state["width"] == 5


@pytest.mark.parametrize(("address", "link"), [("#level=hard", OFFER), ("?level=hard", MENU)])
def test_another_language_opens_the_game_that_the_player_went_on_to(visit, site, address, link):
    player = visit(address, locale="de")
    turn_to(player, "medium")
    rows = player.call("reveal", 4, 4)["rows"]
    other_tab = type(player)(player.page.context.new_page()).go(site)
    turn_to(other_tab, "expert")
    assert in_german(player, link).call("resume")["rows"] == rows


def test_another_language_shows_the_finished_game_of_a_linked_level(visit):
    player = with_late_code(visit("#level=easy&mode=random"))
    player.page.evaluate("""async () => {
        for (let at = 0; pencilMines.state().status != "lost"; at++)
            await pencilMines.reveal(at % 8, at >> 3);
    }""")
    assert in_german(player, MENU).status == "lost"


def test_another_language_keeps_at_least_the_level_where_nothing_can_be_saved(visit):
    player = visit("#level=hard", before=NO_STORAGE)
    turn_to(player, "medium")
    assert in_german(player, MENU).state["level"] == "medium"


@pytest.mark.parametrize("by_way_of", [None, "#rules"])
def test_a_link_with_its_sentences_end_opens_again_in_the_same_tab(visit, site, by_way_of):
    player = visit(BOARD + ").")
    assert player.state["width"] == 5
    if by_way_of:
        player.go(site + by_way_of)
    turn_to(player, "medium")
    assert "board" not in player.page.url
    player.go(site + BOARD + ").").wait_until("state.width == 5")


# The address changes at once and `hashchange` follows, so the late code starts between the two.
FOLLOW_AS_LATE_CODE_ARRIVES = """
  let arrived = 0;
  document.addEventListener("load", ({ target }) => {
    if (/[/](extras|words)[.]/.test(target.src) && ++arrived == 2) location.hash = "LINK";
  }, true);
"""


@pytest.mark.parametrize(
    ("link", "width"), [("level=hard", 12), (f"replay={code_of()}", 6)], ids=["level", "replay"]
)
def test_a_link_that_is_followed_just_as_the_late_code_arrives_opens(visit, link, width):
    player = visit("en/", before=FOLLOW_AS_LATE_CODE_ARRIVES.replace("LINK", link))
    player.find(f'.board[aria-colcount="{width}"]').wait_for()
    assert player.page.url.endswith("#" + link)
