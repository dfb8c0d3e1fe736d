"""The level, the mines left, the score and the time."""

from pencil_mines.rules.board_state import WON
from pencil_mines.rules.clock import clock_face
from pencil_mines.rules.levels import STANDARD
from pencil_mines.session import Session
from pencil_mines.web.dates import short_date
from pencil_mines.web.text import say, size_of
from pencil_mines.web.timekeeper import Timekeeper
from pencil_mines.web.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Counters:
    def __init__(self, section: "Any", session: Session, timekeeper: Timekeeper) -> None:
        self._session = session
        self._name, self._size = Part(section, "level-name"), Part(section, "level-size")
        self._mines_left, self._score = Part(section, "mines-left"), Part(section, "score")
        self._time = Part(section, "time")
        for channel in (session.changed, session.choices_changed):
            channel.subscribe(self._show_level)
        session.changed.subscribe(self._show_counts)
        timekeeper.ticked.subscribe(self._show_time)
        for show in (self._show_level, self._show_counts, self._show_time):
            session.moment_shown.subscribe(show)

    def _show_time(self) -> None:
        self._time.write(clock_face(self._session.shown.clock.elapsed))

    def _show_level(self) -> None:
        """A phone has no room for both the size and the logic."""
        game = self._session.shown
        self._name.write(say("level." + game.level.name))
        if game.day is not None:
            self._size.write(short_date(game.day))
        else:
            logic = game.logic
            self._size.write(size_of(game.level) if logic == STANDARD else say("logic." + logic))

    def _show_counts(self) -> None:
        game = self._session.shown
        self._mines_left.write(str(0 if game.status == WON else game.mines_left))
        self._score.write(str(game.board.opened_count))
