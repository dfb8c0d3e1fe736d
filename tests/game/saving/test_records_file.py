"""Records from several devices add up, and no file counts twice."""

from pencil_mines.saving.days import DAYS_IN_LINE, LINES_KEPT, Day
from pencil_mines.saving.records import (
    RECORDED_LEVELS,
    Records,
    read_records,
    salvage_records,
    write_records,
)
from pencil_mines.saving.records_file import MOST_DEVICES, RecordsFile

RUNS_IN_BROWSER_TOO = True

TODAY = 20_800
LOSS = None
STAMPS = [10**15]


class Browser:
    """It keeps only text, as storage does."""

    def __init__(self, *results, text=""):
        self.text = text
        self.play(*results)

    @property
    def records(self):
        return salvage_records(self.text)

    @property
    def easy(self):
        easy = self.records.levels["easy"]
        return easy.games, easy.wins, easy.streak, easy.longest_streak, easy.times

    def change(self, change):
        records = self.records
        change(records)
        self.text = write_records(records)

    def play(self, *results):
        """Each result is a win's time, or a loss."""
        records = self.records
        for ms in results:
            STAMPS[0] += 1
            records.levels["easy"].count(STAMPS[0], ms is not LOSS, ms)
        self.text = write_records(records)

    def is_asked_about(self, text):
        return RecordsFile(text).is_doubtful(self.records)

    def take(self, text, keep_larger=False):
        """Import a file, and check that a second time asks nothing and changes nothing."""
        file = RecordsFile(text)
        assert file.fits(self.records)
        self.change(lambda records: file.add_to(records, TODAY, keep_larger))
        once = self.text
        assert not self.is_asked_about(text)
        self.change(lambda records: file.add_to(records, TODAY))
        assert self.text == once
        return self


def version_1(*lines):
    return "\n".join(["pencil-mines records 1", *lines, "end"])


def test_two_devices_add_up_and_the_streak_stays_the_players_own():
    here, there = Browser(500, 900, LOSS), Browser(LOSS, 400, 600, 700)
    assert not here.is_asked_about(there.text)
    assert here.take(there.text).easy == (7, 5, 0, 3, [400, 500, 600, 700, 900])


def test_an_older_file_of_ones_own_changes_nothing():
    here = Browser(500, 600)
    older = here.text
    here.play(LOSS)
    before = here.text
    assert here.take(older).text == before and here.easy[2] == 0


def test_round_trips_between_three_devices_count_each_game_once():
    a, b, c = Browser(100), Browser(200, LOSS), Browser(300)
    b.take(a.text).play(LOSS)
    a.play(400)
    c.take(b.text)
    a.take(c.text).take(b.text)
    b.take(a.text)
    c.take(b.text)
    assert [(each.easy[:2], each.easy[4]) for each in (a, b, c)] == [
        ((6, 4), [100, 200, 300, 400])
    ] * 3


def test_any_order_of_games_and_imports_ends_at_the_true_totals():
    draw = 1
    for _ in range(5):
        devices, files, results = [Browser() for _ in range(3)], [write_records(Records())], []
        for _ in range(30):
            draw = draw * 48271 % 2147483647
            device, step, ms = devices[draw % 3], draw // 3 % 4, draw // 12 % 6 or LOSS
            if step < 2:
                device.play(ms)
                results.append(ms)
            elif step == 2:
                device.take(files[draw // 12 % len(files)])
            elif draw // 12 % 3 == 0:  # cleared, after an export
                device.text = write_records(Records())
            files.append(device.text)
        for file in reversed(files):
            devices[0].take(file)
        games, wins, _, _, times = devices[0].easy
        won = sorted([ms for ms in results if ms])
        assert (games, wins, times) == (len(results), len(won), won[:5])


def test_a_cleared_browser_gets_all_back_from_its_export_whenever_it_imports():
    lost = Browser(LOSS, 500, 600)
    restored = Browser().take(lost.text)
    assert restored.easy == lost.easy
    restored.play(700)
    assert restored.take(lost.text).easy == (4, 3, 3, 3, [500, 600, 700])
    assert Browser(700).take(lost.text).easy == (4, 3, 1, 2, [500, 600, 700])


def test_equal_times_of_different_games_are_all_kept():
    here, there = Browser(500), Browser(500)
    here.take(there.text)
    there.play(500)
    assert here.take(there.text).easy[4] == [500, 500, 500]


def test_a_file_mends_any_one_damaged_line_without_counting_a_game_twice():
    whole = Browser(500, LOSS).take(Browser(600).text).text
    for line in whole.split("\n")[1:4]:
        here = Browser(700, text=whole.replace(line, line + " ?"))
        games, wins, _, _, times = here.take(whole).easy
        assert (games, wins, times) == (4, 3, [500, 600, 700])


def test_the_most_devices_fit_in_a_file_and_one_more_does_not():
    records, largest = Records(), 10**16 - 1
    for name in RECORDED_LEVELS:
        for index in range(MOST_DEVICES):
            records.levels[name].tallies[largest - index] = [largest] * 7
    for day in range(LINES_KEPT * DAYS_IN_LINE):
        records.days.in_line(day // DAYS_IN_LINE)[day] = Day(largest, "cal", largest)
    for day in range(0, LINES_KEPT * DAYS_IN_LINE, DAYS_IN_LINE):
        records.days.put(day, Day(largest, "cal", largest))
    full = Browser().take(write_records(records))
    full.play(1)
    assert len(read_records(full.text).levels["easy"].tallies) == MOST_DEVICES + 1
    assert not RecordsFile(Browser(1).text).fits(full.records)
    assert RecordsFile(write_records(records)).fits(full.records)


def test_the_daily_boards_nearest_to_today_are_kept():
    def tried(days):
        device = Browser()
        device.change(lambda records: [records.try_day(day, day) for day in days])
        return device

    days = [TODAY - DAYS_IN_LINE * back for back in range(2 * LINES_KEPT)]
    here = tried(days[::2])
    kept = here.take(tried(days[1::2]).text).records.days
    assert [day for day in days if kept.get(day)] == days[:LINES_KEPT]


def test_version_1_in_storage_goes_on_as_this_devices_own():
    stored = version_1("easy 3 2 2 2 71 500 600", "hard 1 0 0 0 72")
    here = Browser(LOSS, text=stored)
    assert here.easy == (4, 2, 0, 2, [500, 600])
    before = here.text
    # The older file is known by the level that was not played in between.
    for own in (stored, version_1("easy 2 1 1 1 70 500", "hard 1 0 0 0 72")):
        assert not here.is_asked_about(own)
        assert here.take(own).text == before


def test_a_version_1_file_opens_whole_with_no_question_where_nothing_was_played():
    file = version_1("easy 4 3 1 2 71 500 500 600")
    here = Browser(text=version_1("hard 1 0 0 0 72"))
    assert not here.is_asked_about(file)
    assert here.take(file).easy == (4, 3, 1, 2, [500, 500, 600])


def test_the_player_says_whether_an_unknown_version_1_file_adds_up():
    file = version_1("easy 4 3 3 3 71 400 500 600")
    for keep_larger, expected in (
        (False, (7, 5, 0, 3, [400, 500, 500, 600, 900])),
        (True, (4, 3, 0, 3, [400, 500, 600, 900])),
    ):
        here = Browser(500, 900, LOSS)
        assert here.is_asked_about(file)
        assert here.take(file, keep_larger).easy == expected


def test_keeping_the_larger_counts_leaves_a_later_record_as_it_is():
    here = Browser(500, 600, LOSS)
    before = here.easy
    assert here.take(version_1("easy 2 2 2 2 71 500 600"), keep_larger=True).easy == before


def test_a_version_1_file_and_its_devices_later_file_count_once():
    old = version_1("easy 2 1 0 1 71 500")
    there = Browser(600, text=old)
    assert Browser(LOSS).take(old).take(there.text).easy[:2] == (4, 2)
    assert Browser(LOSS).take(there.text).take(old).easy[:2] == (4, 2)


def test_version_1_records_that_were_only_ever_imported_count_once_for_all_who_hold_them():
    imported = version_1("easy 4 3 1 2 0 500")
    one, other = Browser(600, text=imported), Browser(LOSS, text=imported)
    assert one.take(other.text).easy[:2] == (6, 4)
