"""The game in Firefox and WebKit, by real clicks and keys."""

import pytest

from pencil_mines import Position, generate, hint
from tests.other_browsers.player import DOWN, ENTER, ESCAPE, RIGHT
from tests.support.boards import OPENED, PAINTED, SMALL
from tests.support.serving import serve

pytestmark = pytest.mark.other_browsers


def begin_small(player):
    player.call("newGame", {"layout": SMALL.split()})
    player.click(0, 0)
    player.wait_for("playing")
    assert player.drawn == OPENED


def win_a_dealt_game(player):
    """The moves are worked out here from what the page draws, so the win is unaided."""
    player.call("newGame", {"level": "easy", "seed": 7})
    player.click(3, 4)
    player.wait_for("playing")
    while player.state["status"] == "playing":
        before = player.drawn
        move = hint(Position.from_rows(before, mines=10))
        (player.flag if move.is_mine else player.click)(*move.square)
        player.wait_until(lambda before=before: player.drawn != before, move)
    player.wait_for("won")
    mines = ["".join("*" if sign in "*F" else "." for sign in row) for row in player.drawn]
    assert mines == generate(8, 10, 10, start=(3, 4), mode="no-guess", seed=7).rows


def test_a_whole_game_is_won_by_mouse_on_the_board_that_cpython_deals(player, site):
    player.go(site)
    win_a_dealt_game(player)
    player.find(".endings [data-do=new-game]").click()
    player.wait_for("ready")


def test_a_whole_game_is_won_by_keyboard(player, site):
    player.go(site)
    begin_small(player)
    player.keys(DOWN, DOWN, "f", "p")
    player.wait_for("paused")
    player.keys("p")
    player.wait_for("playing")
    player.keys(DOWN, " ", RIGHT, ENTER, RIGHT, RIGHT, " ", RIGHT, ENTER)
    player.wait_for("won")
    assert player.drawn[2:] == ["F212F", "12F21"]


def test_a_right_click_flags(player, site):
    player.go(site)
    begin_small(player)
    player.right_click(0, 2)
    player.square(0, 2, showing="F")
    assert player.find("[data-part=mines-left]").text == "2"


def test_chording_past_a_wrong_flag_loses(player, site):
    player.go(site)
    begin_small(player)
    player.flag(0, 2)
    player.flag(0, 3)
    player.click(1, 2)
    player.wait_for("lost")
    assert player.drawn[3] == "X2!##"


def test_a_reload_brings_the_game_back_paused(player, site):
    player.go(site)
    begin_small(player)
    player.flag(0, 2)
    player.click(0, 3)
    player.reload()
    player.wait_for("paused")
    player.find(".cover [data-do=pause]").click()
    player.wait_for("playing")
    assert player.drawn[2:] == ["F212#", "1####"]
    for x in (1, 3, 4):
        player.click(x, 3)
    player.wait_for("won")


def test_a_sandboxed_embed_on_another_origin_plays_to_a_win(player, site):
    frame = f'<iframe sandbox="allow-scripts" src="{site}en/embed/" width="320" height="620">'
    with serve({"index.html": f"<!doctype html>{frame}</iframe>".encode()}, "/blog/") as blog:
        player.go_into_frame(blog)
        assert player.evaluate("window.origin") == "null"
        player.do("setup")  # its code loads late, which a sandbox makes harder
        player.find("#setup [data-close]").click()
        win_a_dealt_game(player)


def test_a_hint_marks_the_numbers_and_then_names_the_square(player, site):
    player.go(site)
    begin_small(player)
    player.do("hint")
    player.find(".patch [data-mark=look]")
    player.keys("h")
    player.wait_to_be_told("Column 1, row 3 is a mine")
    assert player.state["hint"] == {"x": 0, "y": 2, "isMine": True}


def test_the_setup_pauses_the_game_and_sets_an_option_and_a_level(player, site):
    player.go(site)
    begin_small(player)
    player.open_setup("options")
    player.wait_for("paused")
    player.press("[data-option=score]")
    player.keys(ESCAPE)
    player.wait_for("playing")
    assert player.find("[data-part=score]").text == "13"
    player.do("setup")
    player.press("#setup [data-level=hard]")
    player.wait_for("ready")
    assert player.drawn == ["#" * 12] * 16


def test_a_large_board_is_drawn_only_in_view_and_follows_the_keys(player, site):
    player.go(site)
    player.open_setup("levels")
    player.find("[data-level=extraterrestrial]").click()
    player.find('.board[aria-colcount="100"]')
    player.click(2, 2)
    player.wait_for("playing")
    player.keys(RIGHT * 97, DOWN * 97, "f")
    player.square(99, 99, showing="F")
    is_red = f"({PAINTED})([99, 99]).some(([red, green]) => red > 1.5 * green)"
    player.wait_until(lambda: player.evaluate(is_red), "the flag on its tile")
    rows, drawn = player.state["rows"], player.drawn
    assert len("".join(drawn)) < 3000
    assert drawn[-5:] == [
        row[-len(cells) :] for row, cells in zip(rows[-5:], drawn[-5:], strict=True)
    ]


def test_an_error_in_the_page_is_noticed(player, site):
    player.go(site)
    player.evaluate("void document.body.append(Object.assign(new Image(), { src: 'missing' }))")
    player.wait_until(lambda: player.errors, "the error")
    assert player.evaluate("pageErrors.splice(0)") == ['<img src="missing">']
