"""A game as others can watch it: its layout and its timed moves."""

from pencil_mines.rules.game import Game
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import TimedMove, read_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

MOVES_PER_STEP = 100


class Replay:
    """`clicks` counts every press of the player's, also those that changed nothing."""

    def __init__(self, layout: Layout, moves: list[TimedMove], clicks: int, aided: bool) -> None:
        self.layout = layout
        self.moves = moves
        self.clicks = clicks
        self.aided = aided


def replay_of(game: Game) -> "Steps[Replay | None]":
    """None unless the game has all its moves. Raises `Damaged` if their saved text was."""
    layout, history = game.board.layout, game.history
    if not (layout and history and history.is_whole):
        return None
    replay, texts = Replay(layout, [], game.presses, game.aided), history.text.split()
    for start in range(0, len(texts), MOVES_PER_STEP):
        replay.moves += [read_move(it, game.grid) for it in texts[start : start + MOVES_PER_STEP]]
        yield start / len(texts)
    return replay
