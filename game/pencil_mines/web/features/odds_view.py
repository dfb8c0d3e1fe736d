"""The chance of a mine, written on each hidden square and counted again after each move."""

from pencil_mines.errors import GameError
from pencil_mines.reasoning.odds import Odds, count_odds
from pencil_mines.rules.board_state import PLAYING, READY
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.hints import Hints
from pencil_mines.web.features.odds_words import chances_from
from pencil_mines.web.page import find
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine


class OddsView:
    def __init__(
        self, session: Session, work: BoardWork, hints: Hints, board: BoardView, line: StatusLine
    ) -> None:
        self._session, self._work, self._hints = session, work, hints
        self._board, self._line = board, line
        self._stamp = 0  # of the game that they were asked for
        self._button = find("[data-do=odds]")
        self._hide = (say("odds.hide"), self.toggle)
        session.changed.subscribe(self._recount)

    @property
    def is_on(self) -> bool:
        return self._stamp == self._session.game.stamp

    def toggle(self) -> None:
        if self._session.status == READY:
            self._line.add_afterword(say("hint.too_early"))
        if self._session.game.board.status != PLAYING:
            return
        self._stamp = 0 if self.is_on else self._session.game.stamp
        if self._session.game.paused:
            self._session.pause(False)
        else:
            self._session.redraw()

    def _recount(self) -> None:
        is_wanted = self.is_on and self._session.status == PLAYING
        self._button.setAttribute("aria-pressed", "true" if is_wanted else "false")
        # The old odds stay, dimmed, so that only those which change need writing again.
        self._board.element.toggleAttribute("data-recounting", is_wanted)
        if is_wanted:
            self._work.run(count_odds(self._work.position()), self._show, self._give_up)
        else:
            self._board.annotations.show_chances(None)

    def _show(self, odds: Odds) -> None:
        self._session.note_aid()
        self._board.element.removeAttribute("data-recounting")
        self._board.annotations.show_chances(chances_from(odds))
        if not self._hints.was_asked:
            self._line.tell("", say("odds.shown"), self._hide)

    def _give_up(self, error: GameError) -> None:
        self._board.element.removeAttribute("data-recounting")
        self._board.annotations.show_chances(None)
        self._line.tell(say("odds.too_hard"), "", self._hide)
