"""A game's timed moves, oldest first."""

from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.moves import DISARM, FLAG, Move, write_move

MOST_MOVES = 50_000  # five for each square of the largest preset


class History:
    """The moves stay text until they are asked for: reading them all would slow each start.

    They were made on `first_board`. That is untouched, unless the game began without a history.
    """

    def __init__(self, first_board: BoardState, text: str = "") -> None:
        self.first_board = first_board
        self._pieces = [text] if text else []
        self.length = len(text.split(" ")) if text else 0

    @property
    def is_whole(self) -> bool:
        """Whether it reaches back to the game's first move."""
        return self.first_board.is_untouched

    @property
    def text(self) -> str:
        if len(self._pieces) > 1:
            self._pieces = [" ".join(self._pieces)]
        return self._pieces[0] if self._pieces else ""

    @property
    def has_flags(self) -> bool:
        """Whether any flag was placed, as a disarmed mine's is. Only a move's kind is a letter."""
        return FLAG in self.text or DISARM in self.text

    def add(self, move: Move, ms: int) -> None:
        self._pieces.append(write_move(move, ms))
        self.length += 1
