"""The streak of days. Late code alone needs it."""

from pencil_mines.saving.days import CLEARED, LATE, Days


def streak_of_days(days: Days, today: int) -> int:
    """Days in a row that were cleared on time. A day that can still be cleared ends nothing."""
    streak, day = 0, today
    while True:
        played = days.get(day)
        if played and CLEARED in played.marks and LATE not in played.marks:
            streak += 1
        elif streak or not _is_open(days, day, today):
            return streak
        day -= 1


def _is_open(days: Days, day: int, today: int) -> bool:
    """Today is until it has a result, and so is yesterday if its board was begun on time."""
    played = days.get(day)
    if played is None:
        return day == today
    return day >= today - 1 and not played.has_result and LATE not in played.marks
