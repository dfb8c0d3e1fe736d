"""What the mouse, a finger and the keys can do to a square."""

from pencil_mines.rules.board_state import DISARMING, PLAYING, READY
from pencil_mines.rules.grid import Square
from pencil_mines.session import Session
from pencil_mines.web.background_deal import BackgroundDeal
from pencil_mines.web.view.board import BoardView


class SquareActions:
    def __init__(self, session: Session, deal: BackgroundDeal, board: BoardView) -> None:
        self._session, self._deal, self._board = session, deal, board

    def is_open(self, square: Square) -> bool:
        board = self._session.game.board
        return board.has(board.opened, *square)

    def press(self, square: Square, take_focus: bool = True) -> bool:
        """A button or finger goes down. Returns whether that has used the press up."""
        self._board.show_cursor(False)
        self._board.move_cursor(square, take_focus or self._board.has_focus)
        if self._session.status != DISARMING:
            return False
        self.mark(square)
        return True

    def show_press(self, square: "Square | None", with_neighbours: bool) -> None:
        """Squares look pressed if letting go could open them."""
        squares = []
        if square and self._session.status in (READY, PLAYING):
            x, y = square
            is_chord = with_neighbours or self.is_open(square)
            reach = (-1, 0, 1) if is_chord else (0,)
            if not is_chord or self._session.profile.is_on("chording"):
                squares = [(x + dx, y + dy) for dy in reach for dx in reach]
        self._board.press(squares)

    def prepare(self, square: Square) -> None:
        """The square is likely to be opened in a moment."""
        if self._session.status == READY and self._session.needs_dealing(*square):
            self._deal.prepare(square)

    def use_tool(self, square: Square, other: bool) -> None:
        flags = self._session.flags_on_tap != other
        (self.mark if flags and not self.is_open(square) else self.reveal)(square)

    def reveal(self, square: Square) -> None:
        if not self._is_on_board(square):
            return
        if self._session.needs_dealing(*square):
            self._deal.start(square)
        else:
            self._session.reveal(*square)

    def mark(self, square: Square) -> None:
        if self._is_on_board(square):
            self._session.mark(*square)

    def _is_on_board(self, square: Square) -> bool:
        """The board can change under a finger that is still down."""
        return self._session.game.grid.contains(*square)
