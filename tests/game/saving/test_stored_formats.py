"""What a released version stored must open, whole, for ever. Never rewrite these fixtures."""

import json
from pathlib import Path

import pytest

from pencil_mines.saving.records import read_records
from tests.game.device import TODAY, Device, moves_of, record, seen


def stored_by(version):
    fixture = Path(__file__).parent / f"fixtures/storage-{version}.json"
    return Device(json.loads(fixture.read_text()))


@pytest.fixture
def device():
    return stored_by(1)


def test_the_last_game_opens_with_its_log(device):
    session = device.visit()
    assert seen(session)[7:] == ["23333332", "F?######", "#5######"]
    assert (session.game.status, session.game.clock.elapsed) == ("paused", 5000)
    assert session.game.can_set_a_best


def test_the_options_open(device):
    options = device.visit().profile.options
    assert (options["questions"], options["theme"], options["hold"]) == ("on", "dark", "500")


def test_the_records_open_from_storage_and_as_a_file(device):
    easy = record(device.visit())
    assert (easy.games, easy.wins, easy.streak, easy.longest_streak) == (2, 1, 0, 1)
    assert easy.times == [41230]
    records = read_records(device.stored["records"])
    assert records.time_on(TODAY) == 95000


def test_a_slots_abandoned_game_opens(device):
    assert device.visit(slot="/posts/1:0", level="easy").abandoned.board.opened_count == 64


def test_a_linked_board_and_a_daily_board_open(device):
    assert seen(device.visit(board="BBAKAAAAF_wAAAAAAAAAA3bcc18"))[8] == "!*******"
    assert device.visit(level="daily").game.status == "won"


def test_a_version_1_game_has_no_history_before_the_board_that_it_opens_with(device):
    history = device.visit().game.history
    assert (moves_of(history), history.is_whole, history.first_board.opened_count) == (
        [],
        False,
        65,
    )


def test_a_version_1_game_that_was_never_touched_gets_a_whole_history(device):
    assert device.visit(slot="/posts/1:0", level="easy").game.history.is_whole


def test_a_version_2_game_opens_with_every_kind_of_move_in_its_snapshot_and_log():
    session = stored_by(2).visit(slot="whole")
    game = session.game
    assert seen(session)[7:] == ["23333332", "F#####F#", "#5######"]
    assert (game.status, game.clock.elapsed, game.undone) == ("paused", 4900, True)
    assert "".join(move[0] for move, _ in moves_of(game.history)) == "fquoodogzfo"
    assert game.history.is_whole and moves_of(game.history)[-1] == (("o", 1, 9), 4900)


def test_a_version_2_game_that_began_in_version_1_opens_with_the_later_part_of_its_history():
    session = stored_by(2).visit()
    history = session.game.history
    assert seen(session)[8] == "F?F#####"
    assert (moves_of(history), history.first_board.flag_count) == ([(("f", 2, 8), 5100)], 1)


def test_a_version_2_game_without_a_history_and_an_abandoned_one_open():
    device = stored_by(2)
    game = device.visit(slot="none").game
    assert (game.history, game.board.opened_count) == (None, 64)
    assert moves_of(device.visit(slot="abandoned").abandoned.history) == [(("o", 0, 0), 0)]


def test_a_version_3_game_opens_with_the_tool_of_its_log_or_its_snapshot_and_with_its_view():
    device = stored_by(3)
    session = device.visit()
    assert (seen(session)[8], session.flags_on_tap) == ("F#######", True)
    assert session.saved_games.view() == [session.game.stamp, 52, 5, 7]
    del device.stored["log/snapshot/easy"]
    assert device.visit(slot="snapshot").flags_on_tap


def test_version_2_options_open_and_version_1_options_get_the_defaults_of_the_new_ones(device):
    names = ("quick_flags", "fade", "turn", "sound", "hold")
    new, old = stored_by(3).visit().profile.options, device.visit().profile.options
    assert [new[name] for name in names] == ["on", "on", "off", "on", "120"]
    assert [old[name] for name in names] == ["off", "off", "on", "off", "500"]


def test_a_version_5_game_opens_with_the_presses_of_its_log_or_its_snapshot():
    device = stored_by(5)
    session = device.visit()
    assert (session.game.presses, session.game.clicks) == (5, 2)
    assert session.profile.is_on("figures")
    assert device.visit(slot="driven").game.driven and device.visit(slot="unkept").game.unkept
    del device.stored["log//easy"]
    assert device.visit().game.presses == 3


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_an_earlier_game_has_a_press_for_each_click(version):
    game = stored_by(version).visit().game
    assert game.presses == game.clicks > 0
