"""Wakes each second that the clock runs: to tell the time, to save it, and to set off a mine."""

from browser import window

from pencil_mines.channel import Channel
from pencil_mines.rules.board_state import DISARMING, PLAYING
from pencil_mines.session import Session

SAVE_EVERY = 3  # seconds, so that a killed tab loses little time


class Timekeeper:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._timer = 0
        self._status = ""
        self.ticked = Channel()
        session.changed.subscribe(self._follow_status)
        session.replaced.subscribe(self._set_timer)  # also from one running game to another
        session.watch_changed.subscribe(self._set_timer)

    def _follow_status(self) -> None:
        was, self._status = self._status, self._session.status
        if was != PLAYING or self._status != PLAYING:
            self._set_timer()

    def _set_timer(self) -> None:
        """For when the time next changes, or the struck mine is due."""
        game = self._session.game
        elapsed = game.clock.elapsed
        self.ticked.publish()
        window.clearTimeout(self._timer)
        if game.clock.is_running:
            wait = 1000 - elapsed % 1000
            if game.status == DISARMING:
                wait = min(wait, game.disarm_left)
            self._timer = window.setTimeout(self._tick, wait + 1)

    def _tick(self) -> None:
        session = self._session
        changed = session.catch_up() or session.go_off_if_due()
        if not changed and session.game.clock.elapsed // 1000 % SAVE_EVERY == 0:
            session.save_time()
        self._set_timer()
