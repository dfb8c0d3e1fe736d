"""The board at any moment of a replay."""

from pencil_mines.errors import BadArgument, ImpossibleReplay
from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.replay import Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

# A board is kept after every so many moves. The longest game on the largest board keeps 32 MB.
SPACING = 100


class Playback:
    """Both methods raise `ImpossibleReplay` when they come to a move that breaks the rules."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self._furthest = first_board(replay)
        self._made = 0
        self._kept = [first_board(replay)]

    def prepare(self) -> "Steps[None]":
        """Make every move once. Each is a step, since one move can open a whole board."""
        while self._made < len(self.replay.moves):
            self._advance()
            yield self._made / len(self.replay.moves)

    def board_at(self, count: int) -> BoardState:
        """A fresh board after that many moves. Quick, as far as `prepare` has come."""
        if not 0 <= count <= len(self.replay.moves):
            raise BadArgument(f"This replay has {len(self.replay.moves)} moves, not {count}.")
        while self._made < count:
            self._advance()
        board = self._kept[count // SPACING].copy()
        for index in range(count - count % SPACING, count):
            make_move(board, self.replay, index)
        return board

    def _advance(self) -> None:
        make_move(self._furthest, self.replay, self._made)
        self._made += 1
        if self._made % SPACING == 0:
            self._kept.append(self._furthest.copy())


def first_board(replay: Replay) -> BoardState:
    return BoardState(replay.layout.grid, replay.layout)


def make_move(board: BoardState, replay: Replay, index: int) -> None:
    """A history holds only moves that changed something, so any other is impossible."""
    move = replay.moves[index][0]
    if not board.apply(move):
        raise ImpossibleReplay(
            f"Move {index + 1} of this replay, at ({move[1]}, {move[2]}), cannot be made."
        )
