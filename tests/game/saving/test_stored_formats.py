"""What a released version stored must open, whole, for ever. Never rewrite these fixtures."""

import json
from pathlib import Path

import pytest

from pencil_mines.saving.records import read_records
from tests.game.device import TODAY, Device, record, seen


@pytest.fixture
def device():
    return Device(json.loads((Path(__file__).parent / "fixtures/storage-1.json").read_text()))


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
    assert device.visit(slot="/posts/1:0", level="easy").abandoned.play.opened_count == 64


def test_a_linked_board_and_a_daily_board_open(device):
    assert seen(device.visit(board="BBAKAAAAF_wAAAAAAAAAA3bcc18"))[8] == "!*******"
    assert device.visit(level="daily").game.status == "won"
