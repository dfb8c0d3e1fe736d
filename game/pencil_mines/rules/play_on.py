"""Makes a game out of the first moves of a replay."""

from pencil_mines.rules.game import Game
from pencil_mines.rules.moves import DISARM, GO_OFF, OPEN, UNDO
from pencil_mines.rules.replay import MOVES_PER_STEP, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


def game_from(replay: Replay, place: int, game: Game) -> "Steps[None]":
    """Brings a new game to that place, paused. It is aided, and counts for nothing.

    Nobody can play on from a struck mine or a cleared board, so there it stops a move earlier.
    """
    moves = replay.moves
    place = min(place, len(moves) - 1)
    while place > 0 and moves[place][0][0] in (DISARM, GO_OFF, UNDO):
        place -= 1
    openings = [(x, y) for (kind, x, y), _ in moves if kind == OPEN]
    game.lay(replay.layout, openings[0] if openings else None)
    for index in range(place):
        game.apply(*moves[index])
        if index % MOVES_PER_STEP == 0:
            yield index / place
    game.pause_at(moves[place - 1][1] if place > 0 else 0)
    game.note_aided()
    game.note_known()
    game.note_counted(is_best=False)
