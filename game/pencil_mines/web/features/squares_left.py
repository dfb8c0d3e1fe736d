"""Near the end of a large board: how many squares remain, and a way to the hidden ones.

It is no aid. The count follows from what the player sees, and mines are visited like the rest.
"""

from pencil_mines.rules.board_state import PLAYING
from pencil_mines.rules.grid import Square
from pencil_mines.session import Session
from pencil_mines.web.page import find
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.parts import Part

MOST = 100


class SquaresLeft:
    def __init__(self, session: Session, board: BoardView) -> None:
        self._session, self._board = session, board
        self._button = Part(find("[data-game]"), "squares-left")
        self._last: Square = (0, 0)
        session.changed.subscribe(self._count)
        self._count()

    def go_to_next(self) -> None:
        """In reading order, passing over those that are in view for as long as there are others."""
        board, viewport = self._session.game.board, self._board.viewport
        grid = board.grid
        hidden = grid.all ^ (board.opened | board.flagged)
        elsewhere = (
            hidden & ~grid.rectangle(*viewport.turn.squares_at(viewport.in_view())) or hidden
        )
        later = elsewhere & -(grid.square(*self._last) << 1) or elsewhere
        if later and self._session.status == PLAYING:
            x, y = self._last = grid.places(later & -later)[0]
            viewport.centre_on((x + 0.5, y + 0.5))
            self._board.go_to(self._last, self._board.has_focus)

    def _count(self) -> None:
        game = self._session.game
        safe = game.level.width * game.level.height - game.level.mines
        left = safe - game.board.opened_count
        is_near = self._session.status == PLAYING and left <= min(MOST, safe // 8)
        self._button.write(say("left_to_open", count=left) if is_near else "")
