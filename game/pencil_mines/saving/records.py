"""Games, wins, streaks and best times. The stored text is also the exported file."""

from pencil_mines.errors import Damaged
from pencil_mines.rules.levels import CUSTOM, DAILY, GENTLE, LEVELS, TOUGH, record_name
from pencil_mines.saving.days import CLEARED, LATE, LINES_KEPT, TIMED, Day, Days
from pencil_mines.saving.fields import read_fields, required, salvage_fields, write_fields, written
from pencil_mines.whole_numbers import whole, wholes

VERSION = 4
BEST_TIMES = 5
LONGEST_FILE = 500_000
RECORDED_LEVELS = (
    *LEVELS,
    DAILY,
    CUSTOM,
    *[record_name(level, logic) for logic in (GENTLE, TOUGH) for level in (*LEVELS, CUSTOM)],
)
_DAYS = "days-"
_DAY = "day-"  # before version 4

# What one device has played at one level: its games, its wins, and then its best times.
Tally = list[int]


class Record:
    """Of one level and logic. A device adds only to its own tally, so no game is in two."""

    def __init__(self) -> None:
        self.tallies: dict[int, Tally] = {}  # each is named by the stamp of a game in it
        self.own = 0  # the name of this device's
        self.streak = 0
        self.longest_streak = 0
        self.last_stamp = 0  # so that a game saved just before its ending cannot count twice

    @property
    def games(self) -> int:
        return sum([tally[0] for tally in self.tallies.values()])

    @property
    def wins(self) -> int:
        return sum([tally[1] for tally in self.tallies.values()])

    @property
    def times(self) -> list[int]:
        return sorted([ms for tally in self.tallies.values() for ms in tally[2:]])[:BEST_TIMES]

    def beaten_by(self, ms: int) -> bool:
        return not self.times or ms < self.times[0]

    def count(self, stamp: int, won: bool, ms: "int | None", is_late: bool = False) -> None:
        if stamp == self.last_stamp:
            return
        self.last_stamp = stamp
        if self.own not in self.tallies:
            self.own = stamp
        games, wins, *times = self.tallies.get(self.own, [0, 0])
        if ms is not None:
            times = sorted([*times, ms])[:BEST_TIMES]
        self.tallies[self.own] = [games + 1, wins + int(won), *times]
        if not is_late:
            self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)


class Records:
    def __init__(self) -> None:
        self.levels = {name: Record() for name in RECORDED_LEVELS}
        self.days = Days()

    def time_on(self, day: int) -> "int | None":
        played = self.days.get(day)
        return played.ms if played and TIMED in played.marks else None

    def is_first_try(self, day: int, stamp: int) -> bool:
        played = self.days.get(day)
        return played is None or played.stamp == stamp

    def try_day(self, day: int, stamp: int, is_late: bool = False) -> None:
        """A second try also spoils a first that is still open, since it can show the mines."""
        played = self.days.get(day)
        if not (played and played.has_result):
            own = stamp if self.is_first_try(day, stamp) else 0
            self.days.put(day, Day(own, LATE if is_late else ""))


def write_records(records: Records) -> str:
    fields: list[tuple[str, object]] = []
    for name, record in records.levels.items():
        streak = [record.streak, record.longest_streak, record.last_stamp, record.own]
        if record.tallies:
            for part, numbers in [*record.tallies.items(), ("streak", streak)]:
                fields.append((f"{name}/{part}", " ".join(map(written, numbers))))
    for number, line in list(records.days.lines.items())[-LINES_KEPT:]:
        fields.append((f"{_DAYS}{number}", line))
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
    """A line's name tells its version, since the heading may be what is damaged."""
    level, _, part = name.partition("/")
    if name.startswith(_DAYS):
        records.days.take_line(whole(name[len(_DAYS) :]), line)
    elif name.startswith(_DAY):
        stamp, *time = _numbers(line, 1, 1)
        played = Day(stamp, CLEARED + TIMED, time[0]) if time else Day(stamp)
        records.days.put(whole(name[len(_DAY) :]), played)
    elif level in records.levels:
        _read_level(records.levels[level], part, line)
    elif name != "end":
        raise Damaged(f"{name[:20]!r} is not a level")


def _read_level(record: Record, part: str, line: str) -> None:
    if part == "streak":
        streak, longest, stamp, own = wholes(line, 4)
        _check_order([streak, longest])
        record.own = own
    elif part:
        games, wins, *times = _numbers(line, 2, BEST_TIMES)
        _check_order([wins, games])
        record.tallies[whole(part)] = [games, wins, *sorted(times)]
        return
    else:  # version 1
        games, wins, streak, longest, stamp, *times = _numbers(line, 5, BEST_TIMES)
        _check_order([streak, longest, wins, games])
        record.own = stamp
        if games:
            # With no stamp, all of it was imported, and is named alike wherever else it was.
            name = stamp or sum([games, wins, *times]) % 1_000_000_000
            record.tallies[name] = [games, wins, *sorted(times)]
    record.streak, record.longest_streak, record.last_stamp = streak, longest, stamp


def _numbers(line: str, least: int, more: int) -> list[int]:
    return wholes(line, min(max(least, len(line.split())), least + more))


def _check_order(counts: list[int]) -> None:
    if counts != sorted(counts):
        raise Damaged("the counts do not add up")
