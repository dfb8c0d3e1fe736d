"""Keeps a board view showing the session's game, and tells a screen reader what each move did."""

from pencil_mines.rules.board_state import READY
from pencil_mines.rules.grid import Square
from pencil_mines.session import Outcome, Session
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class GameBoard:
    def __init__(self, section: "Any", session: Session, view: BoardView) -> None:
        self._session, self._view = session, view
        self._speech = Part(section, "speech")
        self._stamp = 0  # of the game on show
        self._dealing_at: "Square | None" = None
        session.replaced.subscribe(self._show_game)
        session.moved.subscribe(self._show_move)
        session.changed.subscribe(self._show_first_square)

    def _show_game(self) -> None:
        game = self._session.game
        is_same = game.stamp == self._stamp  # as after an undo, which must not move the view
        self._stamp = game.stamp
        self._view.show(game.board, None if is_same else game.latest or game.start)

    def _show_move(self, outcome: Outcome) -> None:
        self._view.redraw(outcome.changed)
        if outcome.opened > 1:
            words = say("opened", count=outcome.opened)
        else:
            words = self._view.name_of(outcome.square)
        # A screen reader repeats only text that has changed.
        self._speech.write(words + "\u00a0" if words == self._speech.text else words)

    def _show_first_square(self) -> None:
        """A given one is marked, in place of any hint's marks. A chosen one stays pressed."""
        game, dealing_at = self._session.game, self._session.dealing_at
        start = game.start if game.status == READY else None
        self._view.annotations.mark({start: "start"} if start else {})
        if dealing_at != self._dealing_at:
            self._dealing_at = dealing_at
            self._view.hold_down(dealing_at)
