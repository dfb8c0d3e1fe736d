"""Whole games on unmodified Brython. Any console error fails them."""

from contextlib import closing

import pytest

from pencil_mines.dealing.daily import daily_board
from pencil_mines.steps import finish
from tests.builder.hosting.hosts import PythonHost
from tests.builder.hosting.playing import (
    begin,
    enter,
    resume,
    settled_height,
    visit_until_kept,
    win,
)
from tests.support.boards import PAINTED
from tests.support.serving import serve
from tests.support.sites import build_site

pytestmark = pytest.mark.long

DAY = 20800


@pytest.fixture(scope="module")
def files():
    return build_site(runtime="stock")


@pytest.fixture(scope="module")
def url(files):
    with serve(files) as url:
        yield url


def follow_a_hint(player):
    """The first press marks the numbers, and each later one gives a step."""
    player.do("hint")
    player.find("[data-mark]").first.wait_for()
    for _ in range(10):
        if not player.state.get("hint"):
            player.do("hint")
    hint = player.state["hint"]
    player.click(hint["x"], hint["y"], "right" if hint["isMine"] else "left")
    player.wait_until("!state.hint")


def test_a_game_is_won_by_hints_across_a_reload(player, url):
    player.go(url).click(3, 4)
    player.wait_for("playing")
    follow_a_hint(player)
    rows = player.rows

    player.reload().wait_for("paused")
    player.do("pause")
    assert player.rows == rows

    while player.status == "playing":
        follow_a_hint(player)
    assert player.status == "won" and player.state["aided"]


def test_the_daily_board_is_the_one_that_cpython_deals(player, url):
    player.page.add_init_script(f"Date.now = () => +new Date(1970, 0, {DAY + 1}, 12)")
    player.go(url).open_setup()
    player.find("[data-level=daily]").click()
    layout, start = finish(daily_board(DAY))
    player.wait_until("state.level == 'daily' && state.status != 'dealing'")
    player.click(*start)
    player.clear(layout.rows)
    assert (player.status, player.state["level"]) == ("won", "daily")


def test_it_plays_offline_with_the_late_features(player, files):
    with closing(PythonHost()) as host:
        host.publish(files)
        host.start()
        visit_until_kept(player, host.url)
        rows = begin(player)
        host.stop()
        assert resume(player.reload()) == rows
        assert player.call("hint")["hint"] is not None
        win(player)


def test_it_plays_in_the_element_on_another_origin(blog, url):
    page = blog(
        f'<script src="{url}widget.js"></script><pencil-mines></pencil-mines>'
        "<script>addEventListener('pencil-mines:win', ({ detail }) => window.won = detail)</script>"
    )
    reader = enter(page)
    begin(reader)
    win(reader)
    assert page.wait_for_function("() => window.won").json_value()["level"] == "custom"
    assert settled_height(reader) > 0


def test_it_plays_in_the_sandbox_of_wordpress(blog, url):
    page = blog(
        f'<iframe sandbox="allow-scripts" src="{url}en/embed/#?secret=abc" height="600"></iframe>'
        "<script>addEventListener('message', ({ data }) => {"
        "  window.heard = data;"
        "  frames[0].postMessage({ message: 'ready', secret: data.secret }, '*');"
        "}, { once: true })</script>"
    )
    reader = enter(page)
    begin(reader)
    assert reader.call("hint")["hint"] is not None
    win(reader)
    assert page.evaluate("[heard.message, heard.secret]") == ["height", "abc"]


def test_a_flag_is_painted_in_its_place_on_a_large_board(player, url):
    player.go(url + "?level=superhuman").click(3, 6, "right")
    is_red = f"({PAINTED})([3, 6]).some(([red, green]) => red > 1.5 * green)"
    player.wait_until(is_red)
    assert player.page.evaluate(is_red.replace("[3, 6]", "[4, 6]")) is False
