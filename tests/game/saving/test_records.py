from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.records import Records, read_records, salvage_records, write_records
from pencil_mines.session import FEW_MOVES
from tests.game.checks import refused
from tests.game.device import TODAY, Device, record, start_easy, win

RUNS_IN_BROWSER_TOO = True


def win_in(device, ms, session=None):
    session = start_easy(session or device.visit())
    device.time += ms
    win(session)
    return session


def test_wins_set_best_times_and_streaks():
    device = Device()
    bests = [win_in(device, ms).game.is_best for ms in (900, 1200, 700)]
    easy = record(device.visit())
    assert bests == [True, False, True]
    assert (easy.games, easy.wins, easy.streak, easy.times) == (3, 3, 3, [700, 900, 1200])


def test_an_aided_win_counts_but_sets_no_best_time():
    for aid in (lambda s: s.note_aid(), lambda s: [s.choose("disarm", w) for w in ("on", "off")]):
        session = start_easy(Device().visit())
        aid(session)
        win(session)
        assert session.game.aided and (record(session).wins, record(session).times) == (1, [])


def test_a_board_tried_again_or_shared_early_sets_no_best_time():
    for spoil in (lambda s: (s.switcher.try_again(), s.reveal(0, 0)), lambda s: s.note_shared()):
        session = start_easy(Device().visit())
        spoil(session)
        win(session)
        assert (record(session).wins, record(session).times) == (1, [])


def test_a_win_after_undo_stays_a_loss():
    device = Device()
    session = start_easy(device.visit())
    session.reveal(0, 8)
    session = device.visit()
    session.undo()
    win(session)
    assert (record(session).games, record(session).wins) == (1, 0)


def test_abandoning_ends_a_streak_only_once_the_game_is_gone_for_good():
    device = Device()
    session = start_easy(win_in(device, 500))
    session.switcher.play_again()
    session.switcher.take_back()
    assert (session.game.status, record(session).streak) == ("playing", 1)
    start_easy(session)
    session.reveal(1, 9)
    for _ in range(FEW_MOVES):
        session.mark(0, 8)  # as a rest before a pan does
    assert device.visit().abandoned and record(session).streak == 1
    session.reveal(3, 9)
    assert (session.abandoned, record(session).streak) == (None, 0)
    assert device.visit().abandoned is None


def test_a_quick_win_ends_the_abandoned_games_streak_before_it_starts_its_own():
    session = start_easy(win_in(Device(), 500))
    session.switcher.play_again()
    session.start_on(Layout.from_rows(["........"] * 8 + ["**......", "********"]), (0, 0))
    assert (session.game.status, session.abandoned, record(session).streak) == ("won", None, 1)


def test_the_daily_board_is_timed_on_the_first_try_only():
    device = Device()
    session = device.visit(level="daily")
    assert session.game.status == "ready"
    for ms in (800, 100):
        session.reveal(*session.game.start)
        device.time += ms
        win(session)
        session.switcher.try_again()
    assert (session.profile.records().time_on(TODAY), record(session, "daily").times) == (
        800,
        [800],
    )
    assert device.visit(level="daily", today=TODAY + 1).game.day == TODAY + 1


def test_a_second_look_at_the_daily_board_spoils_the_first_but_another_day_does_not():
    for day, times in ((TODAY, []), (TODAY - 1, [700])):
        device = Device()
        first, second = (
            device.visit(level="daily"),
            device.visit(level="daily", slot="b", today=day),
        )
        for session in (first, second):
            session.reveal(*session.game.start)
        device.time += 700
        win(first)
        assert record(first, "daily").times == times


def test_days_tried_under_a_wrong_clock_do_not_crowd_out_today():
    records = Records()
    for day in [*range(TODAY + 900, TODAY + 9000, 32), TODAY]:
        records.try_day(day, 1)
    assert not read_records(write_records(records)).is_first_try(TODAY, 2)


def test_resuming_with_disarm_on_makes_the_game_aided():
    session = start_easy(Device().visit())
    session.switcher.switch(LEVELS["hard"])
    session.choose("disarm", "on")
    session.switcher.switch(LEVELS["easy"])
    assert not session.game.aided
    session.pause(False)
    assert session.game.aided


def test_two_tabs_lose_no_win():
    device = Device()
    one, other = start_easy(device.visit()), start_easy(device.visit(slot="blog"))
    device.time += 400
    win(one)
    device.time += 400
    win(other)
    assert (record(one).wins, record(one).times) == (2, [400, 800])


def test_a_tab_killed_between_counting_and_saving_counts_the_game_once():
    device = Device()
    session = start_easy(device.visit())
    device.refuses = lambda key: key != "records"
    win(session)
    device.refuses = lambda key: False
    session = device.visit()
    session.pause(False)
    win(session)
    assert record(session).wins == 1


def test_a_win_that_storage_refused_is_added_to_what_other_tabs_stored_meanwhile():
    device = Device()
    device.refuses = lambda key: True
    session = win_in(device, 300)
    assert session.has_unsaved and record(session).wins == 1
    device.refuses = lambda key: False
    win_in(device, 600)
    session.switcher.switch(LEVELS["hard"])
    session.save_time()
    assert not session.has_unsaved and record(device.visit()).times == [300, 600]


def test_a_records_file_may_be_saved_again_by_any_editor():
    device = Device()
    win_in(device, 500)
    text = device.stored["records"]
    for end in ("\r\n", "\r", " \n\n"):
        assert write_records(read_records("\ufeff" + end.join(text.split("\n")))) == text


def test_a_cut_or_foreign_or_newer_records_file_is_refused():
    text = write_records(Records())
    for bad in ("", "{}", text[:-5], text + "x" * 200_000):
        with refused(Damaged):
            read_records(bad)
    with refused(TooNew):
        read_records(text.replace("records 4", "records 5"))


DAMAGED_LINES = (
    "hard/7 1 2",
    "hard/7 1",
    "hard/7 9 9 1 2 3 4 5 6",
    "hard/x 1 1",
    "hard/streak 2 1 7 7",
    "hard/streak 1 1 7",
    "hard 0 7 0 0 0",
    "harder/7 1 1",
    "day-3",
    "days-650 20800;7;ct;900",
    "days-x 20800,7,ct,900",
)


def test_a_file_with_a_damaged_line_is_refused():
    for line in DAMAGED_LINES:
        with refused(Damaged):
            read_records(write_records(Records()).replace("end", line + "\nend"))


def test_one_damaged_line_of_stored_records_costs_no_other():
    device = Device()
    win_in(device, 500)
    text = device.stored["records"]
    for line in DAMAGED_LINES:
        assert write_records(salvage_records(text.replace("end", line + "\nend"))) == text
    assert write_records(salvage_records(text.replace("pencil-mines", "?"))) == text
