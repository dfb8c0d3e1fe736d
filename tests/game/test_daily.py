"""Which day's board opens, and what a day keeps."""

from pencil_mines.dealing.daily import daily_board
from pencil_mines.dealing.dates import FIRST_DAY, write_date
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.day_streak import streak_of_days
from pencil_mines.saving.days import Day
from pencil_mines.saving.records import Records, read_records, salvage_records, write_records
from pencil_mines.saving.records_file import RecordsFile
from pencil_mines.sharing.board_code import encode_board
from pencil_mines.sharing.link import Link
from pencil_mines.steps import finish
from tests.game.checks import refused
from tests.game.device import EASY, TODAY, Device, record, seen, start_easy, win

RUNS_IN_BROWSER_TOO = True


def begin(device, day=TODAY, today=None, **link):
    session = device.visit(today=today or day, level="daily", date=write_date(day), **link)
    session.reveal(*session.game.start)
    return session


def lose(session):
    session.reveal(*session.game.grid.places(session.game.board.layout.mined)[0])
    assert session.game.status == "lost"


def marks(device, day=TODAY):
    return device.visit().profile.records().days.get(day).marks


def streak(device, today=TODAY):
    return streak_of_days(device.visit().profile.records().days, today)


def test_a_link_opens_its_date_however_it_was_pasted():
    for date in ("2026-12-01", " 2026-12-01). ", "2026-12-01です"):
        game = Device().visit(level="daily", date=date).game
        assert (game.day, game.board.layout) == (20_788, finish(daily_board(20_788))[0])


def test_a_date_with_no_board_says_why_and_leaves_todays():
    for date, why in (
        (write_date(TODAY + 1), "future"),
        ("2025-12-31", "too_early"),
        ("2026-02-30", "impossible"),
        ("2026-12-011", "impossible"),
    ):
        session, link = Device().visit(), Link({"level": "daily", "date": date}, "no-guess")
        session.switcher.open_link(link, False, TODAY)
        assert (link.fault.why, session.game.day) == (why, TODAY)
        with refused(ValueError, "the date"):
            raise link.fault


def test_the_next_morning_a_finished_board_gives_way_and_an_unfinished_one_stays():
    for link in ({}, {"level": "daily"}):
        device = Device()
        session = device.visit(level="daily")
        session.reveal(*session.game.start)
        assert device.visit(True, TODAY + 1, **link).game.day == TODAY
        win(session)
        assert device.visit(True, TODAY + 1, **link).game.day == TODAY + 1


def test_a_dated_link_keeps_its_date_at_a_reload_and_in_a_post():
    for slot in ("", "post"):
        device = Device()
        session = begin(device, TODAY - 9, TODAY, slot=slot)
        link = {"level": "daily", "date": write_date(TODAY - 9), "slot": slot}
        assert device.visit(True, **link).game.status == "paused"
        win(session)
        assert device.visit(True, **link).game.status == "won"


def test_a_day_has_one_result():
    for first, expected in ((win, (1, 1, "ct")), (lose, (1, 0, "f"))):
        device = Device()
        session = begin(device)
        first(session)
        session.switcher.try_again()
        session.reveal(*session.game.start)
        win(session)
        lose(begin(device, slot="post"))
        daily = record(session, "daily")
        assert (daily.games, daily.streak, marks(device)) == expected


def test_an_aided_win_clears_the_day_with_no_best_time():
    device = Device()
    session = begin(device)
    session.note_aid()
    win(session)
    assert (marks(device), streak(device), record(session, "daily").times) == ("ca", 1, [])


def test_a_late_day_mends_no_streak():
    device = Device()
    for day in (TODAY - 3, TODAY - 1, TODAY):
        win(begin(device, day))
    win(begin(device, TODAY - 2, TODAY))
    lose(begin(device, TODAY - 9, TODAY))
    assert (marks(device, TODAY - 2), marks(device, TODAY - 9)) == ("clt", "fl")
    assert [streak(device, TODAY + days) for days in range(3)] == [2, 2, 0]
    assert record(device.visit(), "daily").streak == 3
    lose(begin(device, TODAY + 1))
    assert streak(device, TODAY + 1) == 0


def test_a_game_begun_on_its_date_has_the_next_day_to_end_in():
    for days_later, expected in ((1, ("ct", 2)), (2, ("clt", 0))):
        device = Device()
        win(begin(device, TODAY - 1))
        begin(device)
        assert streak(device, TODAY + 1) == 1
        session = device.visit(today=TODAY + days_later)
        session.pause(False)
        win(session)
        assert (marks(device), streak(device, TODAY + 1)) == expected


def test_new_game_is_new_and_costs_no_game_in_progress():
    for link in ({"level": "daily"}, {"board": encode_board(medium_layout(), (0, 0))}):
        device = Device()
        paused = device.visit(level="medium")
        paused.start_on(medium_layout(), (0, 0))
        session = device.visit(**link)
        session.switcher.play_again()
        assert (session.game.level.name, session.game.status) == ("medium", "ready")
        session.start_on(medium_layout(), (0, 0))
        second = session.game.stamp
        assert device.visit().game.stamp == second
        session.switcher.switch(LEVELS["medium"])
        assert (session.game.stamp, seen(session)) == (paused.game.stamp, seen(paused))
        session.pause(False)
        win(session)
        session.switcher.switch(LEVELS["medium"])
        assert session.game.stamp == second


def medium_layout():
    return Layout.from_rows([".........."] * 10 + ["**********", "**********", "*.*......."])


def test_a_link_to_a_daily_board_by_its_code_is_that_days():
    for day, expected in ((TODAY, "f"), (FIRST_DAY, "fl")):
        device = Device()
        session = device.visit(board=encode_board(*finish(daily_board(day))))
        session.reveal(*session.game.start)
        lose(session)
        assert (marks(device, day), record(session, "medium").games) == (expected, 0)
        assert device.visit(level="daily", date=write_date(day)).game.status == "lost"


def test_no_linked_board_counts_towards_a_level():
    device, layout = Device(), Layout.from_rows(EASY)
    win(start_easy(device.visit()))
    before = device.stored["records"]
    session = device.visit(board=encode_board(layout, (0, 0)))
    for end, go_on in (
        (lose, session.switcher.try_again),
        (win, lambda: session.switcher.play_given(layout, (1, 0))),
        (lose, session.switcher.try_again),
    ):
        session.reveal(*session.game.start)
        end(session)
        go_on()
    assert device.stored["records"] == before


def test_years_of_days_are_kept():
    records = Records()
    for day in range(TODAY - 800, TODAY + 1):
        records.days.put(day, Day(day, "ct", 900))
    assert streak_of_days(read_records(write_records(records)).days, TODAY) == 801


def test_a_damaged_day_costs_no_other():
    text = "pencil-mines records 4\ndays-650 20800,7,ct,900 20801,,c 20802,8,f,0 5,1,c,1\nend\n"
    assert list(salvage_records(text).days.in_line(650)) == [20_800, 20_802]


def test_an_import_keeps_the_better_result_of_a_day_in_either_order():
    days = [Day(1), Day(2, "clt", 100), Day(3, "f"), Day(4, "ca", 200)]
    days += [Day(5, "ct", 900), Day(6, "ct", 800)]
    for worse, better in zip(days, days[1:]):
        for ours, theirs in ((worse, better), (better, worse)):
            here, there = Records(), Records()
            here.days.put(TODAY, ours)
            there.days.put(TODAY, theirs)
            there.days.put(TODAY - 1, theirs)
            RecordsFile(write_records(there)).add_to(here, TODAY)
            stamps = [here.days.get(day).stamp for day in (TODAY, TODAY - 1)]
            assert stamps == [better.stamp, theirs.stamp]
