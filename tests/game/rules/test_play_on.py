import pytest

from pencil_mines.rules.game import Game
from pencil_mines.rules.levels import RANDOM, level_of
from pencil_mines.rules.play_on import game_from
from pencil_mines.rules.playback import Playback
from pencil_mines.rules.replay import replay_of
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.steps import finish
from tests.game.played import wild_game

SIZE = (6, 5, 5)


@pytest.mark.parametrize("seed", range(30))
def test_any_place_gives_the_nearest_earlier_board_that_can_be_played(seed):
    replay = wild_game(SIZE, seed)
    playback, expected = Playback(replay), 0
    for place in range(len(replay.moves) + 1):
        if playback.board_at(place).status in ("ready", "playing"):
            expected = place
        game = Game(level_of(*SIZE), RANDOM, 1, lambda: 0)
        finish(game_from(playback, place, game))
        assert visible_rows(game.board) == visible_rows(playback.board_at(expected))
        assert finish(replay_of(game)).moves == replay.moves[:expected]
        assert game.aided
        assert game.counted
