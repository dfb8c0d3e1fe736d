from pencil_mines.errors import BadArgument, ImpossibleReplay
from pencil_mines.rules.board_state import SETS, BoardState
from pencil_mines.rules.playback import SPACING, Playback
from pencil_mines.steps import finish
from tests.game.checks import refused
from tests.game.played import replay_on, wild_game

RUNS_IN_BROWSER_TOO = True


def state(board):
    return [getattr(board, name) for name in (*SETS, "status", "opened_count", "flag_count")]


def test_every_board_is_right_in_any_order_prepared_or_not():
    replay = replay_on("*..* ....", "o,1,0 " + "f,0,0 q,0,0 u,0,0 " * 70 + "o,0,0 g,0,0 z,0,0")
    assert len(replay.moves) > 2 * SPACING
    check_boards(replay, [SPACING + 1, 0, SPACING, 214, 2 * SPACING, SPACING - 1, 213, 212, 1])
    replay = wild_game((6, 6, 7), 4, turns=25)
    check_boards(replay, range(len(replay.moves), -1, -1))


def check_boards(replay, counts):
    board = BoardState(replay.layout.grid, replay.layout)
    states = [state(board)]
    for move, _ in replay.moves:
        board.apply(move)
        states.append(state(board))
    fresh, prepared = Playback(replay), Playback(replay)
    finish(prepared.prepare())
    for count in counts:
        assert state(fresh.board_at(count)) == states[count] == state(prepared.board_at(count))


def test_a_board_is_a_copy_of_its_own():
    playback = Playback(replay_on("*..*", "o,1,0"))
    for count in (0, 1):
        playback.board_at(count).apply(("f", 0, 0))
        assert not playback.board_at(count).flagged


def test_an_impossible_move_is_refused_but_the_boards_before_it_show():
    playback = Playback(replay_on("*..*", "o,1,0 o,1,0"))
    with refused(ImpossibleReplay, "Move 2 of this replay, at (1, 0)"):
        finish(playback.prepare())
    with refused(ImpossibleReplay):
        playback.board_at(2)
    assert playback.board_at(1).opened_count == 1


def test_there_is_no_board_outside_the_game():
    for count in (-1, 2):
        with refused(BadArgument):
            Playback(replay_on("*..*", "o,1,0")).board_at(count)
