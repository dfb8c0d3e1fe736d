"""Keeps a board view showing the session's game, where the player left it, and speaks each move."""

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
        self._saved_view = (0, 0, 0)
        session.replaced.subscribe(self._show_game)
        session.moved.subscribe(self._show_move)
        session.changed.subscribe(self._show_first_square)
        session.choices_changed.subscribe(self._follow_options)
        session.moment_shown.subscribe(self._give_way)
        view.rested.subscribe(self._save_view)
        session.watch_changed.subscribe(self._save_view)

    def _show_game(self) -> None:
        game = self._session.game
        is_same = game.stamp == self._stamp  # as after an undo, which must not move the view
        self._stamp = game.stamp
        centre, zoom = None if is_same else game.latest or game.start, None
        saved = None if is_same else self._session.saved_games.view()
        if saved:
            stamp, zoom, x, y = saved
            if (stamp == game.stamp or not centre) and game.grid.contains(x, y):
                centre = (x, y)
        self._view.show(game.board, centre, zoom)
        if not is_same:  # the same game's view may still be waiting to be saved
            self._saved_view = self._current_view()

    def _give_way(self) -> None:
        """A replay has the view, so the game comes back to where it was saved."""
        self._stamp = 0

    def _current_view(self) -> tuple[int, int, int]:
        viewport = self._view.viewport
        return int(viewport.zoom + 0.5), int(viewport.middle[0]), int(viewport.middle[1])

    def _save_view(self) -> None:
        view = self._current_view()
        if self._stamp and view != self._saved_view:
            self._saved_view = view
            self._session.saved_games.save_view(self._stamp, *view)

    def _follow_options(self) -> None:
        profile = self._session.profile
        self._view.choose(profile.is_on("fade"), profile.is_on("turn"))

    def _show_move(self, outcome: Outcome) -> None:
        self._view.redraw(outcome.changed)
        if outcome.started and self._view.viewport.pans:
            self._session.saved_games.save_view(self._stamp, *self._current_view())
        if outcome.opened > 1:
            self._speech.announce(say("squares_opened", count=outcome.opened))
        else:
            self._speech.announce(self._view.name_of(outcome.square))

    def _show_first_square(self) -> None:
        """A given one is marked, in place of any hint's marks. A chosen one stays pressed."""
        game, dealing_at = self._session.shown, self._session.dealing_at
        start = game.start if game.status == READY else None
        self._view.annotations.mark({start: "start"} if start else {})
        if dealing_at != self._dealing_at:
            self._dealing_at = dealing_at
            self._view.hold_down(dealing_at)
