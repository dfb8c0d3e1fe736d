"""Adds an exported records file, or any other records, to the player's."""

from pencil_mines.saving.days import CLEARED, DAYS_IN_LINE, LATE, LINES_KEPT, TIMED, Day
from pencil_mines.saving.fields import read_fields
from pencil_mines.saving.records import (
    BEST_TIMES,
    LONGEST_FILE,
    RECORDED_LEVELS,
    VERSION,
    Record,
    Records,
    Tally,
    read_records,
)

MOST_DEVICES = 50  # at each level. The longest text that they can make is within LONGEST_FILE


class RecordsFile:
    """Version 1 names a tally by its last game, so the same games can come under another name."""

    def __init__(self, text: str) -> None:
        self._records = read_records(text)
        fields = read_fields(text, "records", VERSION, LONGEST_FILE)
        self._is_version_1 = any(name in fields for name in RECORDED_LEVELS)

    def is_doubtful(self, here: Records) -> bool:
        """Whether only the player can say if its games are counted `here` already."""
        return (
            self._is_version_1
            and not self._is_from(here)
            and any(ours.games and _new_names(ours, theirs) for ours, theirs in self._pairs(here))
        )

    def fits(self, here: Records) -> bool:
        return fits(here, self._records)

    def add_to(self, here: Records, today: int, keep_larger: bool = False) -> None:
        """With `keep_larger`, a doubtful file adds only what it has beyond the totals `here`."""
        if not self._is_version_1:
            add_records(here, self._records, today)
            return
        is_own = self._is_from(here)
        for ours, theirs in self._pairs(here):
            for name in _new_names(ours, theirs):
                if not ours.games or not (is_own or keep_larger):
                    _add_record(ours, theirs)
                elif not is_own:
                    # Even if it is empty, the tally's name shows that this file has been read.
                    ours.tallies[name] = _surplus(ours, theirs)
                    ours.longest_streak = max(ours.longest_streak, theirs.longest_streak)
        _add_days(here, self._records, today)

    def _is_from(self, here: Records) -> bool:
        return any(ours.own in theirs.tallies for ours, theirs in self._pairs(here))

    def _pairs(self, here: Records) -> list[tuple[Record, Record]]:
        return [(ours, self._records.levels[name]) for name, ours in here.levels.items()]


def fits(here: Records, other: Records) -> bool:
    for name, ours in here.levels.items():
        new = _new_names(ours, other.levels[name])
        if new and len(ours.tallies) + len(new) > MOST_DEVICES:
            return False
    return True


def add_records(here: Records, other: Records, today: int) -> None:
    """Adding the same records again, or older ones, changes nothing."""
    for name, ours in here.levels.items():
        _add_record(ours, other.levels[name])
    _add_days(here, other, today)


def _new_names(ours: Record, theirs: Record) -> list[int]:
    return [name for name in theirs.tallies if name not in ours.tallies]


def _add_record(ours: Record, theirs: Record) -> None:
    """A tally only grows, so of two copies the larger is the later."""
    games = ours.games
    for name, tally in theirs.tallies.items():
        known = ours.tallies.get(name, [0, 0])
        times = sorted(known[2:] + _without(tally[2:], known[2:]))[:BEST_TIMES]
        ours.tallies[name] = [max(known[0], tally[0]), max(known[1], tally[1]), *times]
    # Once a device has finished a game of its own, so is its streak.
    if not ours.own and ours.games > games:
        ours.streak = theirs.streak
    ours.longest_streak = max(ours.longest_streak, theirs.longest_streak)


def _surplus(ours: Record, theirs: Record) -> Tally:
    wins = max(0, theirs.wins - ours.wins)
    known = [ms for tally in ours.tallies.values() for ms in tally[2:]]
    return [max(wins, theirs.games - ours.games), wins, *_without(theirs.times, known)]


def _without(times: list[int], known: list[int]) -> list[int]:
    """Each known time cancels one, since two games can take equally long."""
    left = list(times)
    for ms in known:
        if ms in left:
            left.remove(ms)
    return left


def _add_days(here: Records, other: Records, today: int) -> None:
    """Where there is no room for all, those nearest to today stay."""
    days = here.days
    for number in other.days.lines:
        for day, theirs in other.days.in_line(number).items():
            ours = days.get(day)
            if ours is None or _rank(theirs) > _rank(ours):
                days.put(day, theirs)
    if len(days.lines) > LINES_KEPT:
        nearest = sorted(days.lines, key=lambda number: abs(number - today // DAYS_IN_LINE))
        days.lines = {number: days.lines[number] for number in reversed(nearest[:LINES_KEPT])}


def _rank(day: Day) -> list[int]:
    """A day has one result, so of two the better stays."""
    merits = [day.has_result, LATE not in day.marks, CLEARED in day.marks, TIMED in day.marks]
    return [*map(int, merits), -day.ms]
