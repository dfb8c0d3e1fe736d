"""Games, wins, streaks and best times. The stored text is also the exported file."""

from pencil_mines.errors import Damaged
from pencil_mines.rules.levels import CUSTOM, DAILY, LEVELS
from pencil_mines.saving.fields import (
    read_fields,
    required,
    salvage_fields,
    write_fields,
    written,
)
from pencil_mines.whole_numbers import whole, wholes

VERSION = 1
BEST_TIMES = 5
DAYS_KEPT = 31
LONGEST_FILE = 100_000
RECORDED_LEVELS = (*LEVELS, DAILY, CUSTOM)
_DAY = "day-"


class Record:
    """One level's record."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = 0
        self.streak = 0
        self.longest_streak = 0
        self.last_stamp = 0  # so that a game saved just before its ending cannot count twice
        self.times: list[int] = []

    def beaten_by(self, ms: int) -> bool:
        return not self.times or ms < self.times[0]

    def count(self, stamp: int, won: bool, ms: "int | None") -> None:
        if stamp == self.last_stamp:
            return
        self.last_stamp = stamp
        self.games += 1
        self.wins += int(won)
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if ms is not None:
            self.times = sorted([*self.times, ms])[:BEST_TIMES]

    def merge(self, other: "Record") -> None:
        """Keep the larger counts and the better times. Merging twice changes nothing more."""
        self.games = max(self.games, other.games)
        self.wins = max(self.wins, other.wins)
        self.streak = max(self.streak, other.streak)
        self.longest_streak = max(self.longest_streak, other.longest_streak)
        new = [ms for ms in other.times if ms not in self.times]
        self.times = sorted(self.times + new)[:BEST_TIMES]


class Records:
    def __init__(self) -> None:
        self.levels = {name: Record() for name in RECORDED_LEVELS}
        # By day: the stamp of the one game that may still be timed, and the time if it won.
        self.days: "dict[int, tuple[int, int | None]]" = {}

    def time_on(self, day: int) -> "int | None":
        return self.days[day][1] if day in self.days else None

    def is_first_try(self, day: int, stamp: int) -> bool:
        return day not in self.days or self.days[day][0] == stamp

    def try_day(self, day: int, stamp: int) -> None:
        """A second try also spoils a first that is still open, since it can show the mines."""
        self.days[day] = (stamp if self.is_first_try(day, stamp) else 0, self.time_on(day))

    def merge(self, other: "Records") -> None:
        for name, record in self.levels.items():
            record.merge(other.levels[name])
        for day, (stamp, time) in other.days.items():
            times = [ms for ms in (self.time_on(day), time) if ms is not None]
            self.days[day] = (self.days.get(day, (stamp,))[0], min(times) if times else None)


def write_records(records: Records) -> str:
    fields: list[tuple[str, object]] = []
    for name, record in records.levels.items():
        counts = [record.games, record.wins, record.streak, record.longest_streak]
        fields.append((name, " ".join(map(written, [*counts, record.last_stamp, *record.times]))))
    for day in list(records.days)[-DAYS_KEPT:]:  # as tried, not by date: clocks can be wrong
        stamp, time = records.days[day]
        fields.append((f"{_DAY}{day}", stamp if time is None else f"{stamp} {time}"))
    return write_fields("records", VERSION, [*fields, ("end", "")])


def read_records(text: str) -> Records:
    """Records from a file, which must be whole."""
    fields = read_fields(text, "records", VERSION, LONGEST_FILE)
    required(fields, "end")
    records = Records()
    for name, line in fields.items():
        _read_line(records, name, line)
    return records


def salvage_records(text: str) -> Records:
    """Records from storage, where a damaged line must not cost the others."""
    records = Records()
    for name, line in salvage_fields(text, "records", VERSION, LONGEST_FILE).items():
        try:
            _read_line(records, name, line)
        except Damaged:
            pass
    return records


def _read_line(records: Records, name: str, line: str) -> None:
    if name.startswith(_DAY):
        stamp, *time = wholes(line, 2 if " " in line else 1)
        records.days[whole(name[len(_DAY) :])] = (stamp, time[0] if time else None)
    elif name in records.levels:
        _read_level(records.levels[name], name, line)
    elif name != "end":
        raise Damaged(f"{name[:20]!r} is not a level")


def _read_level(record: Record, name: str, line: str) -> None:
    numbers = wholes(line, min(max(5, len(line.split())), 5 + BEST_TIMES))
    games, wins, streak, longest, stamp = numbers[:5]
    if not streak <= longest <= wins <= games:
        raise Damaged(f"the counts of {name!r} do not add up")
    record.games, record.wins, record.streak, record.longest_streak = games, wins, streak, longest
    record.last_stamp, record.times = stamp, sorted(numbers[5:])
