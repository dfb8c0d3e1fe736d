"""Makes a game out of the first moves of a replay."""

from pencil_mines.rules.board_state import PLAYING, READY
from pencil_mines.rules.game import Game
from pencil_mines.rules.moves import OPEN
from pencil_mines.rules.playback import Playback
from pencil_mines.rules.replay import MOVES_PER_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps


def game_from(playback: Playback, place: int, game: Game) -> "Steps[None]":
    """Brings a new game to that place, paused. It is aided, and counts for nothing.

    Nobody can play on from a struck mine or a cleared board, so there it stops earlier.
    """
    moves = playback.replay.moves
    while playback.board_at(place).status not in (READY, PLAYING):
        place -= 1
    openings = [(x, y) for (kind, x, y), _ in moves if kind == OPEN]
    game.lay(playback.replay.layout, openings[0] if openings else None)
    for index in range(place):
        game.apply(*moves[index])
        if index % MOVES_PER_STEP == 0:
            yield index / place
    game.pause_at(moves[place - 1][1] if place > 0 else 0)
    game.note_aided()
    game.note_known()
    game.note_counted(is_best=False)
