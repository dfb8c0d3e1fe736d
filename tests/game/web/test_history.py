"""The figures after a game, and the past games among the records."""

from datetime import UTC, datetime

import pytest

from tests.support.boards import HELD_CLOCK, win_by_reasoning
from tests.support.player import NARROW

pytestmark = pytest.mark.long

CORNERS = "*.. ... ..*"
KEPT = "Object.values(localStorage).join('').split('\\nreplay ').length - 1"


def figures(player):
    player.find(".to-figures").click()
    player.find("#figures[open]").wait_for()
    rows = player.find("#figures [data-figure]").evaluate_all(
        "(rows) => rows.map((row) => [row.dataset.figure, row.children[1].textContent])"
    )
    return dict(rows)


def win_in(player, ms, kept):
    player.call("newGame", {"level": "easy", "start": [0, 0]})
    player.page.evaluate(f"pass({ms})")
    win_by_reasoning(player)
    player.wait_until(f"{KEPT} == {kept}")


def lose(player, kept):
    layout = ["........"] * 8 + ["********", "*.*....."]
    player.lay(layout, (0, 0))
    player.click(0, 8)
    player.wait_until(f"{KEPT} == {kept}")


def test_wasted_clicks_count_across_a_reload_and_the_figures_are_one_press_away(visit):
    player = visit(before=HELD_CLOCK)
    player.lay(CORNERS)
    for _ in range(11):
        player.click(1, 1)
    player.reload().call("resume")
    player.page.evaluate("pass(4000)")
    player.click(2, 0)
    player.click(0, 2)
    player.find("[data-part=afterword]:has-text('No flags')").wait_for()
    assert player.message.startswith("Cleared in") and "3BV" not in player.message
    shown = figures(player)
    assert [shown[name] for name in ("three_bv", "rate", "clicks")] == ["2", "0.5", "13"]
    assert shown["efficiency"] == "15%" and "no_flags" in shown and "done" not in shown
    player.find("#figures [role=switch]").check()
    player.keys("Escape")
    player.reload().find("[data-part=afterword]:has-text('Efficiency 15%')").wait_for()


def test_mouse_buttons_that_ask_for_no_move_count_as_clicks(visit):
    player = visit()
    player.lay(CORNERS)
    for x, y, button in [(1, 1, "left"), (1, 1, "right"), (2, 0, "middle"), (2, 0, "left")]:
        player.click(x, y, button)
    player.click(0, 2)
    assert figures(player)["clicks"] == "5"


def test_a_loss_has_figures_beside_why_on_a_narrow_phone_and_the_board_stays(visit):
    player = visit(device=NARROW)
    player.lay("*.... ..... ...*. ..... *..*.", (4, 0))
    board = player.find(".board").bounding_box()
    player.call("flag", 3, 3)
    player.tap(3, 2)
    player.wait_for("lost")
    player.find(".to-figures").wait_for()
    assert player.find(".board").bounding_box() == board
    for control in player.find(".line > :is(button, a):visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44 and 0 <= box["x"] <= 320 - box["width"]
    shown = figures(player)
    assert (shown["done"], shown["clicks"]) == ("1", "3") and "no_flags" not in shown
    player.keys("Escape")
    player.do("undo")
    assert player.find(".to-figures").is_hidden()


def test_the_records_chart_recent_times_and_lead_to_each_replay(visit):
    player = visit(before=HELD_CLOCK)
    player.open_setup("records")
    assert player.find(".chart").count() == 0 and player.find(".recent-games").is_hidden()
    player.close_setup()
    win_in(player, 30_000, 1)
    best = player.rows
    win_in(player, 50_000, 2)
    player.reload().open_setup("records")
    chart = player.find("[data-record=easy] .chart")
    assert "2 recent games: 100% won" in chart.inner_text() and "00:40.00" in chart.inner_text()
    assert chart.locator("svg").get_attribute("aria-label").endswith("00:30.00, 00:50.00")
    first, second = [dot.bounding_box() for dot in chart.locator(".dot").all()]
    assert first["x"] < second["x"] and first["y"] > second["y"]
    player.find("[data-record=easy] button:has-text('00:30.00')").click()
    player.wait_for("replaying")
    assert player.find("#setup").is_hidden()
    last = player.call("replay")["moves"][-1]
    assert last["ms"] == 30_000 and best[last["y"]][last["x"]].isdigit()
    player.open_setup("records")
    player.find(".recent-games summary").click()
    player.find(".recent-games button").first.click()
    player.page.wait_for_function("!document.querySelector('dialog[open]')")
    assert player.call("replay")["moves"][-1]["ms"] == 50_000


@pytest.mark.parametrize(
    ("page", "locale", "start"), [("en/", "en-GB", "3 Jan"), ("fa/", "fa-IR", "3 ژانویه")]
)
def test_a_recent_game_is_dated_as_the_daily_board_is(visit, site, page, locale, start):
    player = visit(wait=False, locale=locale, timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 1, 3, 12, tzinfo=UTC))
    lose(player.go(site + page), 1)
    player.open_setup("records")
    assert player.find(".recent-games small").first.text_content().startswith(start)


def test_a_file_carries_replays_and_one_with_a_damaged_replay_changes_nothing(visit):
    here, there = visit(before=HELD_CLOCK), visit()
    win_in(here, 9_000, 1)
    lose(here, 2)
    here.open_setup("records")
    with here.page.expect_download() as download:
        here.find("[data-export]").click()
    text = download.value.path().read_text()
    there.open_setup("records")
    for content, note, games in (
        (text[:-20] + "_" + text[-19:], "damaged", 0),
        (text, "Imported", 2),
        (text, "0 games were added", 2),
    ):
        file = {"name": "r.txt", "mimeType": "text/plain", "buffer": content.encode()}
        there.find("[data-records-file] input").set_input_files(file)
        there.find(f"#records-note:has-text('{note}')").wait_for()
        assert there.find(".recent-games li").count() == there.page.evaluate(KEPT) == games
        assert there.find("[data-record=easy] button").count() == games // 2
