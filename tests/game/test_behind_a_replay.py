"""The game in hand, while a replay stands in front of it and afterwards."""

import pytest

from pencil_mines.dealing.daily import daily_board
from pencil_mines.rules.levels import LEVELS, RANDOM
from pencil_mines.rules.play_on import game_from
from pencil_mines.rules.playback import Playback
from pencil_mines.steps import finish
from tests.game.device import EASY, TODAY, Device, record, seen, start_easy, win
from tests.game.played import replay_on


def watching(session):
    session.show_moment(session.blank_game(LEVELS["expert"]))
    return session


@pytest.mark.parametrize(
    "act",
    [
        lambda session: session.choose("flip", "on"),
        lambda session: session.choose("disarm", "on"),
        lambda session: session.choose("mode", "random"),
        lambda session: session.note_shared(),
        lambda session: session.watch(False),
    ],
)
def test_nothing_done_there_writes_over_another_tabs_moves(act):
    device = Device()
    session = watching(start_easy(device.visit()))
    other = device.visit()
    other.pause(False)
    other.reveal(1, 9)
    act(session)
    assert seen(device.visit()) == seen(other)
    session.leave_replay()
    assert seen(session) == seen(other)


def test_a_hosts_move_leaves_the_game_in_the_records():
    session = watching(start_easy(Device().visit()))
    session.note_driven()
    assert not session.reveal(1, 9)
    session.leave_replay()
    assert session.game.can_set_a_best


def test_a_new_way_of_dealing_waits_for_the_replay_to_close():
    session = watching(Device().visit())
    session.choose("mode", "random")
    assert session.status == "replaying"
    session.leave_replay()
    assert (session.status, session.game.mode) == ("ready", "random")


def test_playing_on_counts_for_nothing_however_often_the_board_is_tried():
    session = Device().visit()
    game = session.blank_game(LEVELS["easy"], RANDOM)
    finish(game_from(Playback(replay_on(" ".join(EASY), "o,0,0")), 1, game))
    session.switcher.play_on(game)
    session.pause(False)
    win(session)
    session.switcher.try_again()
    win(session)
    assert record(session).games == 0


@pytest.mark.parametrize(("days_ago", "keeps_start"), [(0, True), (0, False), (3, True)])
def test_a_daily_board_from_another_program_is_that_days_daily(days_ago, keeps_start):
    layout, start = finish(daily_board(TODAY - days_ago))
    session = Device().visit()
    session.switcher.play_given(layout, start if keeps_start else (0, 0))
    assert (session.game.day, session.game.start) == (TODAY - days_ago, start)
