"""A verdict on each move of a replay that opened something. docs/replays.md explains them."""

from pencil_mines.errors import TooComplex
from pencil_mines.reasoning.budget import WORK_LIMIT
from pencil_mines.reasoning.hints import find_safe, prove_square
from pencil_mines.reasoning.position import Position, position_of
from pencil_mines.reasoning.reason import Hint
from pencil_mines.reasoning.referee import NEEDLESS, Referee
from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.grid import Square, Squares
from pencil_mines.rules.moves import CHORD, DISARM, FLAG, GO_OFF, OPEN, QUESTION, UNDO, UNMARK, Move
from pencil_mines.rules.playback import first_board, make_move
from pencil_mines.rules.replay import Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

KIND_NAMES = {
    OPEN: "open",
    CHORD: "chord",
    FLAG: "flag",
    QUESTION: "question",
    UNMARK: "unmark",
    DISARM: "disarm",
    GO_OFF: "go-off",
    UNDO: "undo",
}


class Review:
    """`run` fills in the first `judged` places of `verdicts` and `chances`.

    A verdict is None where the move opened nothing. A chance is that of all the move's squares
    being safe: it is given for a guess, and is 0 for a blunder.
    """

    def __init__(self, replay: Replay, limit: int = WORK_LIMIT) -> None:
        self.replay = replay
        self.judged = 0
        self.verdicts: "list[str | None]" = [None] * len(replay.moves)
        self.chances: "list[float | None]" = [None] * len(replay.moves)
        self._referee = Referee(replay.layout, limit)
        self._board = first_board(replay)
        self._proved: dict[int, Square] = {}

    def run(self) -> "Steps[None]":
        """Raises `ImpossibleReplay` when it comes to a move that breaks the rules."""
        moves = self.replay.moves
        while self.judged < len(moves):
            for _ in self._judge(self.judged):
                yield self.judged / len(moves)
            self.judged += 1
            yield self.judged / len(moves)

    def position_of(self, board: BoardState) -> Position:
        return position_of(self.replay.layout, board.opened, board.flagged)

    def missed(self, index: int, board: BoardState) -> "Steps[tuple[Hint, Position] | None]":
        """What could be proved on `board`, as it stood before that move.

        For a blunder that is the mine, for a needless guess some safe square, and for a proved
        move its first square. None for other moves, and past the work limit.
        """
        position = self.position_of(board)
        hint = None
        try:
            if index in self._proved:
                hint = yield from prove_square(position, self._proved[index])
            elif self.verdicts[index] == NEEDLESS:
                hint = yield from find_safe(position)
        except TooComplex:
            pass
        return (hint, position) if hint else None

    def _judge(self, index: int) -> "Steps[None]":
        board = self._board
        squares = _asked_to_open(board, self.replay.moves[index][0])
        if not squares:
            make_move(board, self.replay, index)
            return
        judgement = yield from self._referee.judge(board, squares)
        make_move(board, self.replay, index)
        self.verdicts[index], self.chances[index] = judgement.verdict, judgement.chance
        if judgement.square:
            self._proved[index] = board.grid.places(judgement.square)[0]


def _asked_to_open(board: BoardState, move: Move) -> Squares:
    """A chord asks for all its squares, even if a mine stops it at the first."""
    kind, x, y = move
    if kind not in (OPEN, CHORD):
        return 0
    squares = board.grid.square(x, y)
    if kind == CHORD:
        squares = board.grid.around(squares)
    return squares ^ squares & (board.opened | board.flagged)
