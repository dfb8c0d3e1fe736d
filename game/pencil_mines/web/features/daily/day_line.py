"""What the message line adds on a daily board: how it counts, and the way to another day's."""

from pencil_mines.rules.levels import DAILY
from pencil_mines.saving.days import LATE
from pencil_mines.saving.eviction import is_under_way
from pencil_mines.web.dates import short_date
from pencil_mines.web.features.daily.midnight import Midnight
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.page import today
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.view.status_line import Button


class DayLine:
    def __init__(self, parts: Parts, midnight: Midnight) -> None:
        self._session, self._switcher = parts.session, parts.switcher
        parts.line.about_day = self._about_day
        midnight.passed.subscribe(parts.line.renew_note)
        parts.line.renew_note()

    def _about_day(self) -> "tuple[str, Button | None]":
        game = self._session.game
        if game.day is None or self._session.is_replaying:
            return "", None
        note = "" if game.board.is_under_way else self._note(game.day)
        if game.day != today():
            return note, (say("calendar.to_today"), lambda: self._turn_to(today()))
        left = None if game.board.is_under_way else self._unfinished_day()
        if left is None:
            return note, None
        return note, (say("calendar.back", date=short_date(left)), lambda: self._turn_to(left))

    def _note(self, day: int) -> str:
        game, played = self._session.game, self._session.profile.records().days.get(day)
        if played and played.has_result and played.stamp != game.stamp:
            return say("calendar.no_second_result")
        if day == today():
            return say("calendar.at_midnight")
        is_late = played and LATE in played.marks if game.board.is_over else day < today()
        return say("calendar.is_late") if is_late else ""

    def _unfinished_day(self) -> "int | None":
        """The one that was played last. Loading its game would make it the one to be saved over."""
        saved_games = self._session.saved_games
        start = f"{saved_games.slot}/{DAILY}-"
        for place in saved_games.listed.places.load():
            day = place[len(start) :]
            if place.startswith(start) and place != saved_games.place and _is_number(day):
                snapshot = saved_games.listed.storage.get("game/" + place) or ""
                if is_under_way(snapshot):
                    return int(day)
        return None

    def _turn_to(self, day: int) -> None:
        self._switcher.switch_to_daily(day)
        self._session.pause(False)


def _is_number(text: str) -> bool:
    return 0 < len(text) < 8 and not text.strip("0123456789")
