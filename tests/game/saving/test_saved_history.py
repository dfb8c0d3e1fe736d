from pencil_mines.errors import Damaged
from pencil_mines.rules.history import MOST_MOVES
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.rules.replay import replay_of
from pencil_mines.steps import finish
from tests.game.checks import refused
from tests.game.device import EASY, Device, moves_of, seen, start_easy, win

RUNS_IN_BROWSER_TOO = True


def with_history_of(device, length):
    """Lengthen the saved game's history by flags that went on and came off again."""
    padding = " f,0,8,0 u,0,8,0" * ((length - 1) // 2) + " f,1,8,0" * ((length - 1) % 2)
    before, line, after = device.stored["game//easy"].partition("history o,0,0,0")
    device.stored["game//easy"] = before + line + padding + after
    session = device.visit()
    session.pause(False)
    assert session.game.history.length == length
    return session


def test_a_finished_game_keeps_every_move_with_its_time():
    device = Device()
    session = device.visit()
    session.switcher.new_game(LEVELS["easy"])
    session.mark(0, 8)
    session.start_on(Layout.from_rows(EASY), (0, 0))
    device.time += 1500
    session.reveal(1, 9)
    device.time += 250
    session.reveal(2, 9)
    assert moves_of(device.visit().game.history) == [
        (("f", 0, 8), 0),
        (("o", 0, 0), 0),
        (("o", 1, 9), 1500),
        (("o", 2, 9), 1750),
        (("g", 2, 9), 1750),
    ]


def test_a_move_that_does_nothing_is_no_part_of_the_history():
    session = start_easy(Device().visit())
    assert not session.reveal(0, 7) and not session.mark(0, 0)
    assert session.game.history.length == 1


def test_the_same_board_again_starts_a_history_of_its_own():
    session = start_easy(Device().visit())
    win(session)
    session.switcher.try_again()
    assert moves_of(session.game.history) == []


def test_past_the_longest_history_the_game_goes_on_without_one():
    device = Device()
    start_easy(device.visit())
    session = with_history_of(device, MOST_MOVES - 1)
    session.mark(2, 8)
    assert device.visit().game.history.length == MOST_MOVES
    session.mark(3, 8)
    assert session.game.history is None and device.visit().game.history is None
    win(session)
    again = device.visit()
    assert (again.game.status, again.game.history) == ("won", None)
    assert seen(again)[8] == "**FF****"


def test_a_device_with_no_room_for_the_history_still_saves_the_game():
    device = Device()
    start_easy(device.visit())
    session = with_history_of(device, 1001)
    device.longest = 1000
    session.mark(2, 8)
    session.note_aid()
    again = device.visit()
    assert not session.has_unsaved and seen(again) == seen(session)
    assert again.game.aided and again.game.history is None

    device.longest = None
    win(session)
    assert moves_of(device.visit().game.history) == moves_of(session.game.history)


def test_a_damaged_history_does_not_cost_the_game():
    device = Device()
    before = seen(start_easy(device.visit()))
    device.stored["game//easy"] = device.stored["game//easy"].replace("o,0,0,0", "o,0,x")
    session = device.visit()
    assert seen(session) == before
    with refused(Damaged):
        finish(replay_of(session.game))
