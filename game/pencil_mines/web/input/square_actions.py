"""What the mouse, a finger and the keys can do to a square."""

from pencil_mines.rules.board_state import DISARMING, PLAYING, READY
from pencil_mines.rules.grid import Square
from pencil_mines.screen.gestures import CHORD, MARK, OPEN, TAKE_BACK
from pencil_mines.session import Session
from pencil_mines.web.background_deal import BackgroundDeal
from pencil_mines.web.view.board import BoardView


class SquareActions:
    def __init__(self, session: Session, deal: BackgroundDeal, board: BoardView) -> None:
        self._session, self._deal, self._board = session, deal, board
        self._marks_before: dict[Square, str] = {}
        session.replaced.subscribe(lambda: self._marks_before.clear())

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

    def show_press(self, squares: list[Square], with_neighbours: bool) -> None:
        """Squares look pressed if letting go could open them."""
        pressed = []
        for x, y in squares if self._session.status in (READY, PLAYING) else []:
            is_chord = with_neighbours or self.is_open((x, y))
            reach = (-1, 0, 1) if is_chord else (0,)
            if not is_chord or self._session.profile.is_on("chording"):
                pressed += [(x + dx, y + dy) for dy in reach for dx in reach]
        self._board.press(pressed)

    def prepare(self, square: Square) -> None:
        """The square is likely to be opened in a moment."""
        if self._session.status == READY and self._session.needs_dealing(*square):
            self._deal.prepare(square)

    def tap_and_hold(self, square: Square) -> tuple[str, str]:
        """What each would do there. The first tap of a game opens, whatever the tool."""
        board = self._session.game.board
        if self.is_open(square):
            return CHORD, CHORD
        if not self._session.flags_on_tap:
            return OPEN, MARK
        is_first_tap = board.status == READY and not board.has(board.flagged, *square)
        return OPEN if is_first_tap else MARK, OPEN

    def do(self, kind: str, square: Square) -> None:
        if kind == MARK:
            self.mark(square)
        elif kind == TAKE_BACK:
            mark = self._marks_before.pop(square, "")
            if mark and self._session.status != DISARMING:
                self._session.put_mark(mark, *square)
        elif kind == CHORD or not self.is_open(square):  # another finger may have opened it
            self.reveal(square)

    def reveal(self, square: Square) -> None:
        if not self._is_on_board(square):
            return
        if self._session.needs_dealing(*square):
            self._deal.start(square)
        else:
            self._session.reveal(*square)

    def mark(self, square: Square) -> None:
        if self._is_on_board(square):
            self._marks_before[square] = self._session.game.board.mark_on(*square)
            self._session.mark(*square)

    def _is_on_board(self, square: Square) -> bool:
        """The board can change under a finger that is still down."""
        return self._session.game.grid.contains(*square) and not self._session.is_replaying
