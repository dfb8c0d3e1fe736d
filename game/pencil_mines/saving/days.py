"""What came of each day's board.

The records are read at every ending, so days stay text, a line for every 32, until one is needed.
"""

from pencil_mines.errors import Damaged
from pencil_mines.whole_numbers import whole

DAYS_IN_LINE = 32
LINES_KEPT = 120
_LONGEST_LINE = 2000

# A day's marks. With neither of the first two, its board was started and has not ended.
CLEARED, FAILED, AIDED, LATE, TIMED = "c", "f", "a", "l", "t"


class Day:
    """`stamp` is of the game that gave the result, or until then of the one that may be timed."""

    def __init__(self, stamp: int, marks: str = "", ms: int = 0) -> None:
        self.stamp, self.marks, self.ms = stamp, marks, ms

    @property
    def has_result(self) -> bool:
        return CLEARED in self.marks or FAILED in self.marks


class Days:
    def __init__(self) -> None:
        self.lines: dict[int, str] = {}  # in the order of their last change: clocks can be wrong
        self._read: dict[int, dict[int, Day]] = {}

    def get(self, day: int) -> "Day | None":
        return self.in_line(day // DAYS_IN_LINE).get(day)

    def put(self, day: int, played: Day) -> None:
        number = day // DAYS_IN_LINE
        days = self.in_line(number)
        days[day] = played
        self.lines.pop(number, None)
        self.lines[number] = " ".join(
            [f"{it},{days[it].stamp},{days[it].marks},{days[it].ms}" for it in sorted(days)]
        )

    def take_line(self, number: int, line: str) -> None:
        if len(line) > _LONGEST_LINE or line.strip("0123456789, cfalt"):
            raise Damaged(f"{line[:40]!r} is not a list of days")
        self.lines[number] = line
        self._read.pop(number, None)

    def in_line(self, number: int) -> dict[int, Day]:
        """A damaged day costs only itself."""
        if number not in self._read:
            days = self._read[number] = {}
            for entry in self.lines.get(number, "").split():
                try:
                    day, stamp, marks, ms = entry.split(",")
                    if whole(day) // DAYS_IN_LINE == number:
                        days[whole(day)] = Day(whole(stamp), marks[:4], whole(ms))
                except (Damaged, ValueError):
                    pass
        return self._read[number]
