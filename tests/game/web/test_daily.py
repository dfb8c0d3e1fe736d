"""The daily board in a browser: midnight, dates, the calendar and sharing."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import Error, expect

from pencil_mines.dealing.daily import daily_board
from pencil_mines.dealing.dates import read_date
from pencil_mines.sharing.board_code import encode_board
from pencil_mines.steps import finish
from tests.releases.visitor import OPEN_SQUARES, squares
from tests.support.boards import first_mine, win_by_reasoning
from tests.support.player import DESKTOP, NARROW

AUCKLAND, LOS_ANGELES = "Pacific/Auckland", "America/Los_Angeles"
OFFER = "[data-part=offer]"
SHEET = """window.sent = [];
navigator.share = (data) => {
  sent.push([data.text, navigator.userActivation.isActive]);
  return window.refusal ? Promise.reject(new DOMException("", refusal)) : Promise.resolve();
}"""


def moment(time, zone):
    return datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)


@pytest.fixture
def arrive(visit, site):
    """At a local time, once the late code has spoken."""

    def arrive(path="en/daily/", time="2027-01-03 12:00", zone=AUCKLAND, device=DESKTOP, **more):
        player = visit(device=device, wait=False, timezone_id=zone, **{"locale": "en-US"} | more)
        player.page.clock.install(time=moment(time, zone))
        return with_late_code(player.go(site + path))

    return arrive


def with_late_code(player):
    player.find("[data-record=easy-gentle]").wait_for(state="attached")  # which late code adds
    return player


def board(player):
    return finish(daily_board(read_date(player.state["date"])))


def begin(player):
    player.click(*board(player)[1])


def win(player):
    layout, start = board(player)
    player.where.evaluate(OPEN_SQUARES, [start, *squares(layout.rows, ".")])


def day(player, date):
    return player.find(f"#calendar [data-date='{date}']")


def label(player):
    return player.find("[data-part=level-size]").inner_text().strip("\u2068\u2069")


@pytest.mark.parametrize(
    ("zone", "date", "minutes", "next_date"),
    [
        (AUCKLAND, "2027-01-03", 23 * 60 + 30, "2027-01-04"),
        (LOS_ANGELES, "2027-03-14", 22 * 60 + 30, "2027-03-15"),  # summer time begins
        (AUCKLAND, "2027-04-04", 24 * 60 + 30, "2027-04-05"),  # and ends
    ],
)
@pytest.mark.long
def test_an_open_page_turns_at_the_players_own_midnight(arrive, zone, date, minutes, next_date):
    player = arrive(time=f"{date} 00:30", zone=zone)
    clock = player.page.clock
    clock.pause_at(moment(f"{date} 00:35", zone))
    hours, rest = divmod(minutes - 5, 60)
    assert player.find("[data-calendar=next]").inner_text() == f"Next board in {hours} h {rest} min"
    assert "Next board at midnight." in player.message
    clock.fast_forward((minutes - 6) * 60_000)
    assert player.state["date"] == date
    clock.run_for(61_000)
    assert player.state["date"] == next_date
    assert day(player, next_date).get_attribute("aria-current") == "date"


def test_the_morning_after_a_win_brings_the_new_board_and_keeps_the_best_time(arrive):
    player = arrive(time="2027-01-03 20:00")
    win(player)
    player.page.clock.set_system_time(moment("2027-01-04 08:00", AUCKLAND))  # no timer has run
    player.where.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert (player.state["date"], player.status, label(player)) == ("2027-01-04", "ready", "Jan 4")
    assert player.find("[data-calendar=streak]").inner_text() == "Streak: 1 day"
    assert ":" in player.find("[data-turn-to=daily] [data-best-time]").inner_text()
    player.open_setup()
    assert player.find("[data-standing=daily]").inner_text().startswith("Best: ")


@pytest.mark.parametrize("path", ["en/daily/", "en/embed/#level=daily&slot=post"])
@pytest.mark.long
def test_midnight_costs_no_game_in_progress(arrive, path):
    player = arrive(path, "2027-01-03 23:50", LOS_ANGELES)
    begin(player)
    rows = player.rows
    player.page.clock.fast_forward(20 * 60_000)
    assert (label(player), player.find(OFFER).inner_text()) == ("Jan 3", "Today's board")
    player.find(OFFER).click()
    assert (player.state["date"], player.status) == ("2027-01-04", "ready")
    with_late_code(player.reload()).find(OFFER).filter(has_text="Jan 3").click()
    assert (player.state["date"], player.rows) == ("2027-01-03", rows)
    win(player)
    assert "late" not in player.message


def test_a_link_from_auckland_waits_for_its_day_in_los_angeles(arrive):
    player = arrive("en/#level=daily&date=2027-01-04", "2027-01-03 18:00", LOS_ANGELES)
    assert "January 4, 2027 is still in the future here" in player.message
    assert player.state["date"] == "2027-01-03" and "date=2027-01-04" in player.page.url
    player.page.clock.fast_forward("06:01:00")
    assert player.state["date"] == "2027-01-04" and "future" not in player.message


def test_a_date_with_no_board_is_refused_with_its_cause(arrive, site):
    player = arrive("en/")
    for date, said, cause in (
        ("2027-02-30", "a date that doesn't exist", "must be a real one"),
        ("2025-12-31", "began on January 1, 2026", "before 2026-01-01"),
        ("2027-01-04", "in the future", "in the future"),
    ):
        player.go(f"{site}en/#level=daily&date={date}")
        expect(player.find("[data-part=message]")).to_contain_text(said)
        with pytest.raises(Error, match=f"BadArgument: .*{cause}"):
            player.call("newGame", {"level": "daily", "date": date})
    with pytest.raises(Error, match="BadArgument: a date needs the level daily"):
        player.call("newGame", {"level": "easy", "date": "2027-01-01"})
    assert player.call("newGame", {"level": "daily", "date": "2026-01-01"})["date"] == "2026-01-01"
    assert label(player) == "1/1/2026"
    assert player.call("newGame", {"level": "easy"})["date"] is None


def test_a_past_day_is_played_from_the_calendar_and_marked_late(arrive):
    player = arrive(device=NARROW)
    assert day(player, "2027-01-04").is_disabled()
    player.find("[data-calendar=earlier]").tap()
    box = day(player, "2026-12-25").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    day(player, "2026-12-25").tap()
    expect(player.square(0, 0)).to_be_in_viewport()
    assert with_late_code(player.reload()).state["date"] == "2026-12-25"
    assert "counts as late" in player.message
    win(player)
    words = day(player, "2026-12-25").get_attribute("aria-label")
    assert words.startswith("December 25, 2026\nCleared in ") and words.endswith("Played late.")
    assert player.find("[data-calendar=streak]").inner_text() == "Streak: 0 days"
    player.do("try-again")
    assert "already has its result" in player.message


def test_the_calendar_is_worked_by_keys_within_its_days(arrive):
    player = arrive()
    day(player, "2027-01-03").focus()
    for key, date in (
        ("ArrowRight", "2027-01-03"),
        ("ArrowUp", "2026-12-27"),
        ("End", "2027-01-02"),
        ("ArrowLeft", "2027-01-01"),
        ("ArrowLeft", "2026-12-31"),
        ("PageUp", "2026-11-30"),
        ("Shift+PageUp", "2026-01-01"),
    ):
        player.keys(key)
        expect(day(player, date)).to_be_focused()
    assert player.find("#calendar td [tabindex='0']").count() == 1
    player.keys("Enter")
    assert player.state["date"] == "2026-01-01"


@pytest.mark.parametrize(
    ("language", "locale", "first", "month"),
    [
        ("en", "en-US", "Sunday", "January 2027"),
        ("en", "en-GB", "Monday", "January 2027"),
        ("fa", "fa-IR", "شنبه", "ژانویه 2027"),
    ],
)
@pytest.mark.long
def test_the_calendar_is_gregorian_in_the_readers_own_words(arrive, language, locale, first, month):
    player = arrive(f"{language}/daily/", locale=locale)
    assert player.find("#calendar th").first.get_attribute("aria-label") == first
    assert player.find("[data-calendar=month]").inner_text().replace("\u0654", "") == month


def test_nothing_moves_when_the_calendar_arrives(visit, site):
    player, held = visit(device=NARROW, wait=False), []
    player.page.route("**/extras*.js", lambda route: held.append(route))
    with player.page.expect_request("**/extras*.js"):
        player.page.goto(site + "en/daily/", wait_until="domcontentloaded")
    before = player.find("#calendar").bounding_box()
    held[0].continue_()
    player.find("#calendar [aria-current]").wait_for()
    assert player.find("#calendar").bounding_box() == before


@pytest.mark.long
def test_a_game_reopened_after_midnight_is_dated_and_outlives_choosing_daily(arrive, site):
    player = arrive(time="2027-01-03 23:50")
    begin(player)
    rows = player.rows
    player.page.clock.set_system_time(moment("2027-01-04 00:10", AUCKLAND))
    with_late_code(player.go(site + "en/"))
    assert (label(player), player.find(OFFER).inner_text()) == ("Jan 3", "Today's board")
    player.find("[data-turn-to=daily]").click()
    assert (player.state["date"], player.status) == ("2027-01-04", "ready")
    player.find(OFFER).filter(has_text="Jan 3").click()
    assert (player.state["date"], player.rows) == ("2027-01-03", rows)
    assert label(with_late_code(player.go(site + "en/daily/"))) == "Jan 4"
    assert "Jan 3" in player.find(OFFER).inner_text()


def shared(player):
    player.do("share")
    player.find("#share[open]").wait_for()
    return player.find(".daily-share textarea").input_value()


@pytest.mark.long
def test_a_result_goes_to_the_share_sheet_and_spoils_nothing(arrive, site):
    player = arrive(before=SHEET)
    begin(player)
    win_by_reasoning(player)
    text = shared(player)
    heading, result, link = text.split("\n")
    assert heading == "Pencil Mines: the daily board for January 3, 2027"
    assert result.startswith("Cleared in ") and result.endswith("! No guesses.")
    assert link.startswith(site) and link.endswith("#level=daily&date=2027-01-03")
    assert player.find("#share :is(input, textarea, select):visible").count() == 1
    player.where.evaluate("window.refusal = 'AbortError'")
    player.find(".daily-share .primary").click()
    assert player.find(".daily-share [role=status]").inner_text() == ""
    player.where.evaluate("window.refusal = null")
    player.find(".daily-share .primary").click()
    expect(player.find("#share")).to_be_hidden()
    assert player.where.evaluate("sent") == [[text, True]] * 2

    player.call("newGame", {"level": "easy", "start": [3, 3]})
    player.do("share")
    expect(player.find("#share input").first).to_be_visible()
    assert player.find(".daily-share").count() == 0


@pytest.mark.parametrize("sheet", [None, SHEET + "; window.refusal = 'NotAllowedError'"])
@pytest.mark.long
def test_a_result_is_copied_where_no_sheet_takes_it(arrive, sheet):
    clipboard = ["clipboard-read", "clipboard-write"]
    player = arrive("en/#level=daily&date=2027-01-01", before=sheet, permissions=clipboard)
    begin(player)
    assert shared(player).count("\n") == 1  # no result yet
    player.keys("Escape")
    player.wait_for("playing")
    player.call("hint")
    player.click(*first_mine(board(player)[0].rows))
    text = shared(player)
    assert text.split("\n")[1] == "A mine went off. With guessing. With help. Played late."
    player.find(".daily-share .primary").click()
    expect(player.find(".daily-share [role=status]")).to_have_text("Copied.")
    assert player.where.evaluate("navigator.clipboard.readText()") == text


def test_a_released_link_to_a_daily_board_is_that_days_also_after_a_reload(arrive):
    player = arrive("en/#board=" + encode_board(*finish(daily_board(read_date("2026-12-14")))))
    assert player.reload().state["date"] == "2026-12-14"


def test_the_custom_fields_lead_back_to_their_game(visit):
    player = visit()
    state = player.call("newGame", {"width": 14, "height": 9, "mines": 25, "start": [3, 3]})
    player.call("newGame", {"level": "easy"})
    player.reload().open_setup("levels")
    player.find("[data-custom=play]").click()
    assert player.rows == state["rows"]
