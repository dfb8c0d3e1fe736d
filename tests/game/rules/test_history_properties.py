"""A game is its layout and its timed moves, whatever happens to it on the way."""

import json
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from pencil_mines.rules.board_state import SETS
from pencil_mines.rules.game import Game
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import level_of
from pencil_mines.saving.game_format import LONGEST_LOG
from tests.game.device import Device, moves_of

STORED_BY_VERSION_1 = json.loads(
    (Path(__file__).parents[1] / "saving/fixtures/storage-1.json").read_text()
)

layouts = st.lists(st.text("...*", min_size=5, max_size=5), min_size=2, max_size=5).filter(
    lambda rows: "." in "".join(rows)
)
CLICKS = ["reveal"] * 6 + ["mark"] * 3 + ["disarm", "undo", "undo"]
OTHERS = ["reload", "wait", "pause", "option", "take_back", "fill_log"]
actions = st.lists(
    st.tuples(st.sampled_from(CLICKS + OTHERS), st.integers(0, 9), st.integers(0, 9)),
    min_size=10,
    max_size=50,
)


def act(device, session, action, x, y):
    """Returns the session, which a reload replaces."""
    game = session.game
    device.time += 1 + 37 * x
    if action in ("reveal", "mark"):
        getattr(session, action)(x % game.grid.width, y % game.grid.height)
    elif action == "disarm" and game.board.struck:
        session.mark(*game.grid.places(game.board.struck)[0])
    elif action == "undo":
        session.undo()
    elif action == "wait":
        device.time += 3000
        session.go_off_if_due()
    elif action == "pause":
        session.pause(x < 3)
    elif action == "option":
        session.choose("disarm" if x % 2 else "questions", "on" if y % 2 else "off")
    elif action == "take_back" and game.board.is_under_way and session.saved_games.name == "layout":
        session.switcher.new_game_from(game.board.layout)
        session = device.visit()
        session.switcher.take_back()
    elif action == "fill_log":
        for _ in range(LONGEST_LOG):
            session.mark(x % game.grid.width, y % game.grid.height)
    elif action == "reload":
        session = device.visit()
        session.pause(False)
    return session


def state(board):
    return board.status, board.opened_count, board.flag_count, [getattr(board, s) for s in SETS]


def played_through(device, session, actions):
    """The game after each action, and as a reload then finds it."""
    for action in actions:
        session = act(device, session, *action)
        yield session.game, device.visit().game


EVERY_KIND = [
    *[("option", 0, 1), ("option", 1, 1), ("mark", 4, 0), ("mark", 4, 0), ("mark", 4, 0)],
    *[("reveal", 1, 0), ("reveal", 0, 0), ("reload", 0, 0), ("disarm", 0, 0), ("reveal", 1, 0)],
    *[("reveal", 4, 0), ("wait", 0, 0), ("reload", 0, 0), ("undo", 0, 0), ("reveal", 4, 1)],
]


@settings(max_examples=200)
@given(layouts, actions)
@example(["*...*", "....."], EVERY_KIND)
def test_applying_a_games_history_to_its_layout_gives_its_state(rows, actions):
    device, layout = Device(), Layout.from_rows(rows)
    session = device.visit()
    session.switcher.new_game_from(layout)
    earlier = []
    for game, loaded in played_through(device, session, actions):
        moves = moves_of(game.history)
        assert game.history.is_whole and moves_of(loaded.history) == moves
        assert moves[: len(earlier)] == earlier
        earlier = moves

        again = Game(level_of(*game.level.size), game.mode, game.stamp, lambda: 0)
        again.lay(layout, None)
        assert all(again.apply(move, ms) for move, ms in moves)
        for each in (game, loaded):
            assert state(again.board) == state(each.board)
            facts = ("start", "latest", "clicks", "undone", "goes_off_at")
            assert [getattr(again, name) for name in facts] == [getattr(each, n) for n in facts]

        times = [ms for _, ms in moves]
        assert times == sorted(times) and all(ms <= game.clock.elapsed for ms in times)
        assert not game.board.is_over or times[-1] == game.clock.elapsed


def test_the_example_holds_every_kind_of_move():
    device = Device()
    session = device.visit()
    session.switcher.new_game_from(Layout.from_rows(["*...*", "....."]))
    *_, (game, _) = played_through(device, session, EVERY_KIND)
    assert "".join(move[0] for move, _ in moves_of(game.history)) == "fquoodcogzo"


@settings(max_examples=60)
@given(actions)
def test_a_version_1_game_has_a_history_from_the_board_that_it_was_saved_with(actions):
    device = Device(STORED_BY_VERSION_1)
    session = device.visit()
    session.pause(False)
    opened_as = state(session.game.board)
    for games in played_through(device, session, actions):
        for game in games:
            board = game.history.first_board.copy()
            assert not game.history.is_whole and state(board) == opened_as
            assert all(board.apply(move) for move, _ in moves_of(game.history))
            assert state(board) == state(game.board)
