"""Shows the records in the setup."""

from pencil_mines.channel import Channel
from pencil_mines.rules.levels import DAILY, GENTLE, NO_GUESS, STANDARD, TOUGH, record_name
from pencil_mines.saving.profile import Profile
from pencil_mines.saving.records import Records
from pencil_mines.web.page import find_all, today
from pencil_mines.web.text import exact_time, in_order, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class RecordsView:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.shown = Channel()  # with the records
        for row in find_all("[data-record]"):
            if row.getAttribute("data-record") != DAILY:
                row.after(_row_like(row, GENTLE), _row_like(row, TOUGH))

    def show(self) -> None:
        records, logic = self._profile.records(), chosen_logic(self._profile)
        for element in find_all("[data-standing]"):
            name = element.getAttribute("data-standing")
            own = STANDARD if name == DAILY else logic
            count = records.levels[record_name(name, own)].wins
            wins = with_logic(say("records.level_wins", count=count), own)
            element.textContent = _best_time(records, name, own) + "\n" + wins
        for row in find_all("[data-record]"):
            record = records.levels[row.getAttribute("data-record")]
            row.hidden = row.hasAttribute("data-not-offered") and not record.games
            counts = [number(count) for count in (record.games, record.wins)]
            streak = in_order(f"{record.streak} ({record.longest_streak})")
            times = "\n".join([exact_time(ms) for ms in record.times]) or "–"
            cells = row.querySelectorAll("td")
            for index, text in enumerate([*counts, streak, times]):
                cells[index].textContent = text
        self.shown.publish(records)


def chosen_logic(profile: Profile) -> str:
    """The logic whose records the player's next board would count in."""
    return profile.options["logic"] if profile.options["mode"] == NO_GUESS else STANDARD


def with_logic(words: str, logic: str) -> str:
    return words if logic == STANDARD else f"{words} · {say('logic.' + logic)}"


def _best_time(records: Records, name: str, logic: str) -> str:
    """The daily board shows today's time in its place, once there is one."""
    todays = records.time_on(today()) if name == DAILY else None
    if todays is not None:
        return say("records.today", time=exact_time(todays))
    times = records.levels[record_name(name, logic)].times
    return say("records.best", time=exact_time(times[0])) if times else say("records.no_time")


def _row_like(row: "Any", logic: str) -> "Any":
    """The level's row for another logic, which shows once it has games."""
    copy = row.cloneNode(True)
    copy.setAttribute("data-record", record_name(row.getAttribute("data-record"), logic))
    copy.setAttribute("data-not-offered", "")
    heading = copy.querySelector("th")
    heading.textContent = with_logic(heading.textContent, logic)
    return copy
