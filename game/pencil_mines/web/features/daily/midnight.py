"""Notices a new date in a page that was left open, and turns to its board."""

from browser import document, window

from pencil_mines.channel import Channel
from pencil_mines.dealing.dates import date_of, write_date
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.page import find, listen, parameters, today

MINUTE = 60_000
TIME_TO_LOOK = 5 * MINUTE  # at a game that has just ended


class Midnight:
    """It looks at the clock each minute: one long timer would stand still while a device sleeps."""

    def __init__(self, session: Session, switcher: GameSwitcher) -> None:
        self._session, self._switcher = session, switcher
        self._today, self._timer, self._moved_at = today(), 0, 0
        self.ticked = Channel()  # on each minute, and when the page wakes
        self.passed = Channel()  # the date is another
        session.moved.subscribe(lambda outcome: self._note_move())
        listen(document, "visibilitychange", lambda event: self._look())
        for name in ("focus", "pageshow"):
            listen(window, name, lambda event: self._look())
        self._look()

    def _note_move(self) -> None:
        self._moved_at = window.Date.now()

    def _look(self) -> None:
        window.clearTimeout(self._timer)
        if document.hidden:
            return
        self._timer = window.setTimeout(self._look, MINUTE - window.Date.now() % MINUTE)
        was, self._today = self._today, today()
        if was != self._today:
            if self._session.game.day == was and self._can_turn(was):
                self._switcher.switch_to_daily(self._today)
            self.passed.publish()
        self.ticked.publish()

    def _can_turn(self, day: int) -> bool:
        """Otherwise the board stays, and today's is offered."""
        session, asked = self._session, parameters()
        return not (
            session.game.board.is_under_way
            or session.is_replaying
            or abs(window.Date.now() - self._moved_at) < TIME_TO_LOOK
            or find("#share[open]")
            or "board" in asked
            or write_date(day) in asked.get("date", "")
        )


def minutes_to_midnight() -> int:
    """By the browser's own reckoning, since a day can have 23 or 25 hours."""
    year, month, date = date_of(today() + 1)
    left = window.Date.new(year, month - 1, date).getTime() - window.Date.now()
    return max(1, int((left + MINUTE - 1) // MINUTE))
