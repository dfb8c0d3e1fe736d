"""The Logic choice, from the setup to the records, and what a shared board says of itself."""

import re

import pytest

from pencil_mines import Layout, generate, grade
from pencil_mines.sharing.board_code import encode_board
from tests.game.web.test_late_code import late_code_held
from tests.support.player import NARROW

pytestmark = pytest.mark.long


def choose_logic(player, name):
    player.open_setup()
    player.where.get_by_role("radio", name=name).check()
    player.close_setup()


def layout_in_play(player):
    """As it was saved, since the page shows no more than a player may see."""
    state = player.state
    saved = player.page.evaluate("Object.values(localStorage).join('')")
    mined, stride = int(re.search(r"\nmined (\S+)", saved)[1], 16), state["width"] + 2
    return Layout.from_rows(
        [
            "".join(".*"[mined >> y * stride + x & 1] for x in range(state["width"]))
            for y in range(state["height"])
        ]
    )


def test_a_tough_game_is_dealt_shown_saved_and_counted_as_tough(visit):
    player = visit()
    assert player.state["logic"] == "standard"
    choose_logic(player, "Tough")
    player.click(3, 4)
    player.wait_for("playing")
    layout = layout_in_play(player)
    assert grade(layout, (3, 4)) == "several"

    player.reload().call("resume")
    assert player.state["logic"] == "tough" and "Tough" in player.find(".tool.level").inner_text()
    player.clear(layout.rows)
    assert "your best time" in player.message
    assert "Tough" in player.find(".level-list p").inner_text()
    assert player.find("[data-turn-to=easy] [data-best-time]").inner_text()

    player.open_setup("records")
    assert "1 win · Tough" in player.find("[data-standing=easy]").inner_text()
    games = [player.find(f"[data-record={name}] td").first for name in ("easy", "easy-tough")]
    assert [cell.inner_text() for cell in games] == ["0", "1"]
    assert player.find("[data-record=easy-gentle]").is_hidden()
    player.where.get_by_role("radio", name="Standard").check()
    assert player.find("[data-standing=easy]").inner_text() == "No best time yet\n0 wins"


def test_the_choice_works_by_keys_and_goes_with_no_guessing(visit):
    player = visit()
    player.open_setup()
    player.find("[data-mode=no-guess]").focus()
    player.keys("Tab", "ArrowUp")
    assert player.state["logic"] == "gentle"
    player.find("[data-mode=no-guess]").uncheck()
    assert player.find(".logic").is_hidden() and player.state["logic"] == "standard"
    player.find("[data-mode=no-guess]").check()
    assert player.where.get_by_role("radio", name="Gentle").is_checked()


def test_a_size_without_a_tough_board_says_so_and_offers_standard(visit):
    player = visit("#width=5&height=5&mines=1&logic=tough", NARROW)
    player.tap(0, 0)
    offer = player.find(".line button:has-text('Play Standard')")
    offer.wait_for()
    assert "Tough" in player.message and player.state["opened"] == 0
    offer.tap()
    player.wait_for("playing")
    assert player.state["logic"] == "standard"
    player.do("new-game")
    assert player.state["logic"] == "tough"


def test_a_first_tap_waits_for_the_dealer_of_tough_boards(visit, site):
    player = visit(wait=False)
    with late_code_held(player, site + "#logic=tough"):
        player.click(3, 4)
        assert player.status == "dealing" and "Placing" in player.message
    player.wait_for("playing")
    assert grade(layout_in_play(player), (3, 4)) == "several"


def test_that_wait_can_be_cancelled(visit, site):
    player = visit(wait=False)
    with late_code_held(player, site + "#logic=tough"):
        player.click(3, 4)
        player.find(".line button:has-text('Cancel')").click()
    assert player.status == "ready"


def test_a_dealer_that_cannot_load_is_told_and_tried_again(visit, site):
    player = visit(wait=False, expected=("ERR_", "Content Security Policy"))
    player.page.route("**/extras.*", lambda route: route.abort())
    player.go(site + "#logic=tough").click(3, 4)
    retry = player.find(".line button:has-text('Try again')")
    retry.wait_for()
    assert player.status == "ready" and "couldn't load" in player.message
    player.page.unroute("**/extras.*")
    retry.click()
    player.wait_for("playing")
    assert player.state["logic"] == "tough"


def test_the_calls_deal_what_python_deals(visit):
    player = visit()
    order = {"width": 12, "height": 16, "mines": 40, "start": [2, 3], "seed": 5}
    for logic in ("tough", "gentle", "standard"):
        layout = generate(12, 16, 40, (2, 3), seed=5, logic=logic)
        assert player.call("deal", order | {"logic": logic}) == layout.rows
    state = player.call("newGame", order | {"logic": "tough"})
    assert (state["logic"], state["status"]) == ("tough", "playing")
    assert layout_in_play(player) == generate(12, 16, 40, (2, 3), seed=5, logic="tough")


def test_the_calls_refuse_a_logic_that_they_cannot_keep_to(visit):
    player = visit()
    for call, order, cause in (
        ("newGame", {"logic": "hard"}, "gentle, standard, tough"),
        ("newGame", {"logic": "tough", "mode": "random"}, "needs the mode"),
        ("newGame", {"logic": "tough", "level": "daily"}, "daily board"),
        ("deal", {"logic": "tough", "width": 9, "height": 9, "mines": 9}, "start"),
    ):
        with pytest.raises(Exception, match=cause):
            player.call(call, order)


def test_a_shared_board_says_that_it_needs_no_guess_only_if_so(visit, site):
    tough = encode_board(generate(8, 10, 10, (3, 4), seed=1, logic="tough"), (3, 4))
    coin_toss = encode_board(Layout.from_rows(["..", "..", "*."]), (0, 0))
    player = visit("#board=" + tough)
    player.find(".line:has-text('needs no guessing')").wait_for()
    player.page.goto(site + "#board=" + coin_toss)
    player.wait_until("state.width == 2")
    assert player.message == "Open the ringed square to start."


def test_the_embed_code_names_the_logic_of_a_preset_only(visit):
    player = visit()
    code, logic = player.find("[data-embed-code]"), player.find("[data-embed-logic]")
    logic.select_option("tough")
    assert "#level=easy&amp;logic=tough&amp;" in code.input_value()
    assert player.find("[data-embed-address]").input_value().endswith("#logic=tough")
    player.find("[data-embed-form]").select_option("element")
    assert ' logic="tough"' in code.input_value()
    player.find("[data-embed-level]").select_option("daily")
    assert "logic" not in code.input_value() and logic.is_hidden()


def test_a_huge_and_crowded_size_is_warned_of_at_once(visit):
    player = visit()
    player.open_setup("levels")
    for name, value in (("width", "500"), ("height", "500"), ("mines", "125000")):
        player.find(f"[data-custom={name}]").fill(value)
    assert "still fail" in player.find("#custom-note").inner_text()
    player.find("[data-custom=play]").click()
    player.page.evaluate("() => { pencilMines.reveal(0, 0); }")
    player.find(".line:has-text('still fail') button:has-text('Cancel')").click()
    assert player.status == "ready"


def test_a_call_that_names_its_mode_deals_the_same_whatever_the_players_logic(visit):
    player = visit("?logic=tough")
    order = {"level": "medium", "mode": "no-guess", "seed": 1, "start": [4, 6]}
    assert player.call("newGame", order)["logic"] == "standard"
    assert layout_in_play(player) == generate(10, 13, 22, (4, 6), seed=1)
