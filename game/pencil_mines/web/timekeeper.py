"""Keeps the game in step with the world: seconds that pass, a hidden tab, another tab."""

from browser import document, window

from pencil_mines.rules.board_state import DISARMING
from pencil_mines.web.local_storage import PREFIX
from pencil_mines.web.page import listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pencil_mines.web.controller import Controller

SAVE_EVERY = 3  # seconds, so that a killed tab loses little time


class Timekeeper:
    def __init__(self, controller: "Controller") -> None:
        self._controller = controller
        self._timer = 0
        controller.session.watch(not document.hidden)
        listen(document, "visibilitychange", lambda event: self._watch(not document.hidden))
        listen(window, "pagehide", lambda event: self._watch(False))
        listen(window, "pageshow", lambda event: self._watch(not document.hidden))
        listen(window, "storage", self._stored_elsewhere)

    def wind(self) -> None:
        """Show the time, and wake when it next changes or the struck mine is due."""
        game = self._controller.session.game
        elapsed = game.clock.elapsed
        self._controller.panel.show_time(elapsed)
        window.clearTimeout(self._timer)
        if game.clock.is_running:
            wait = 1000 - elapsed % 1000
            if game.status == DISARMING:
                wait = min(wait, game.disarm_left)
            self._timer = window.setTimeout(self._tick, wait + 1)

    def _tick(self) -> None:
        controller, session = self._controller, self._controller.session
        if controller.catch_up():
            return
        if session.go_off_if_due():
            controller.show_move(session.game.play.struck)
        elif session.game.clock.elapsed // 1000 % SAVE_EVERY == 0:
            session.save_time()
            controller.show_saving()
        self.wind()

    def _watch(self, watched: bool) -> None:
        self._controller.session.watch(watched)
        if watched:
            self._catch_up()
        self._controller.show_status()
        self.wind()

    def _stored_elsewhere(self, event: "Any") -> None:
        if not document.hidden and str(event.key).startswith(PREFIX):
            self._catch_up()

    def _catch_up(self) -> None:
        self._controller.session.reload_options()
        self._controller.show_options()
        self._controller.catch_up()
