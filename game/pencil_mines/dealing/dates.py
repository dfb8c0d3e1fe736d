"""Dates in the Gregorian calendar, and their day numbers, which count from 1970-01-01."""

from pencil_mines.errors import BadArgument

FIRST_DAY = 20_454  # 2026-01-01, the date of the earliest daily board
IMPOSSIBLE, TOO_EARLY, FUTURE = "impossible", "too_early", "future"


class BadDate(BadArgument):
    """A date that has no daily board. `why` is one of the three words above."""

    def __init__(self, why: str, message: str, day: int = 0) -> None:
        self.args, self.why, self.day = (message,), why, day


def day_of(year: int, month: int, date: int) -> int:
    """A month or a date past its end runs on into the next.

    >>> day_of(2026, 1, 1), day_of(2025, 13, 1), day_of(2026, 0, 32)
    (20454, 20454, 20454)
    """
    year, month = divmod(year * 12 + month - 3, 12)  # from March, so that a leap day comes last
    leap_days = year // 4 - year // 100 + year // 400
    return year * 365 + leap_days + (153 * month + 2) // 5 + date - 719_469


def date_of(day: int) -> tuple[int, int, int]:
    """The year, the month and the date."""
    month = day * 4800 // 146_097 + 2  # counted from 1970, and never too few
    while day_of(1970, month, 1) > day:
        month -= 1
    return 1970 + (month - 1) // 12, (month - 1) % 12 + 1, day - day_of(1970, month, 0)


def write_date(day: int) -> str:
    """
    >>> write_date(20_821)
    '2027-01-03'
    """
    year, month, date = date_of(day)
    return f"{str(year).zfill(4)}-{str(month).zfill(2)}-{str(date).zfill(2)}"


def read_date(text: object) -> int:
    """Only as `write_date` gives it, since 03-01-2027 is another day in another country."""
    if isinstance(text, str) and len(text) == 10:
        parts = text.split("-")
        if len(parts) == 3 and all(parts) and not text.strip("0123456789-"):
            day = day_of(int(parts[0]), int(parts[1]), int(parts[2]))
            if write_date(day) == text:
                return day
    raise BadDate(IMPOSSIBLE, f"the date must be a real one like 2027-01-03, not {repr(text)[:40]}")


def check_day(day: int, today: int) -> None:
    """Today's board is always there, also by a clock that is years slow."""
    if day > today:
        raise BadDate(FUTURE, f"the date {write_date(day)} is in the future here", day)
    if day < min(today, FIRST_DAY):
        raise BadDate(TOO_EARLY, f"the date {write_date(day)} is before 2026-01-01", FIRST_DAY)
