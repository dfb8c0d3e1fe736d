"""Which logic a game has, and what is kept apart for it."""

from pathlib import Path

import pytest

from pencil_mines.errors import Damaged
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.game_format import read_game
from pencil_mines.saving.records import (
    LONGEST_FILE,
    Records,
    read_records,
    salvage_records,
    write_records,
)
from pencil_mines.saving.records_file import MOST_DEVICES, RecordsFile
from tests.game.device import TODAY, Device, record, start_easy, win
from tests.game.saving.test_stored_formats import stored_by

FIXTURES = Path(__file__).parent / "saving/fixtures"


def win_in(device, logic, ms):
    session = device.visit()
    session.choose("logic", logic)
    start_easy(session)
    device.time += ms
    win(session)
    return session


def test_the_choice_applies_from_the_next_board_and_a_game_keeps_its_own():
    device = Device()
    session = device.visit()
    session.choose("logic", "tough")
    assert start_easy(session).game.logic == "tough"
    session.choose("logic", "gentle")
    session = device.visit()
    assert session.game.logic == "tough"
    session.switcher.try_again()
    assert session.game.logic == "tough"
    session.switcher.play_again()
    assert session.game.logic == "gentle"


def test_another_tabs_choice_leaves_a_board_that_is_being_dealt_alone():
    device = Device()
    session = device.visit()
    session.note_dealing((0, 0))
    device.visit().choose("logic", "tough")
    session.reload_options()
    assert session.game.logic == "standard"


def test_the_daily_board_and_boards_that_may_need_a_guess_are_standard():
    device = Device()
    device.site_options = {"logic": "tough"}
    assert device.visit().game.logic == "tough"
    assert device.visit(level="daily").game.logic == "standard"
    assert device.visit(level="easy", mode="safe-start").game.logic == "standard"


def test_a_logic_that_is_asked_for_outright_brings_no_guessing_with_it():
    device = Device()
    session = device.visit()
    session.choose("mode", "safe-start")
    session.switcher.new_game(LEVELS["hard"], logic="gentle")
    for game in (device.visit().game, device.visit(level="easy", logic="Gentle.").game):
        assert (game.mode, game.logic) == ("no-guess", "gentle")
    assert device.visit(level="easy", logic="hard").game.mode == "safe-start"
    assert "logic" not in device.stored["options"]


def test_each_logic_keeps_its_own_best_times_and_streak():
    device = Device()
    for logic, ms in (("standard", 1000), ("tough", 9000), ("gentle", 5000)):
        session = win_in(device, logic, ms)
        assert session.game.is_best
    kept = [record(session, name) for name in ("easy", "easy-tough", "easy-gentle")]
    assert [(each.times, each.streak) for each in kept] == [([1000], 1), ([9000], 1), ([5000], 1)]


def test_an_export_carries_every_logic_and_adds_to_version_2_records():
    exported = write_records(win_in(Device(), "tough", 9000).profile.records())
    here = read_records((FIXTURES / "records-2.txt").read_text())
    for _ in range(2):
        RecordsFile(exported).add_to(here, TODAY)
    assert (here.levels["easy"].games, here.levels["easy-tough"].times) == (16, [9000])


def test_the_longest_records_can_be_read_back():
    records, largest = Records(), 10**15 - 1
    for each in records.levels.values():
        each.tallies = {largest - device: [largest] * 7 for device in range(MOST_DEVICES + 1)}
    text = write_records(records)
    assert len(text) <= LONGEST_FILE and write_records(read_records(text)) == text


def test_what_was_stored_before_there_were_logics_is_standard():
    for version in (1, 2, 3):
        session = stored_by(version).visit()
        assert session.game.logic == session.profile.options["logic"] == "standard"


def test_a_version_4_game_and_options_open():
    session = stored_by(4).visit()
    assert (session.game.logic, session.game.board.flag_count) == ("tough", 1)
    assert session.profile.options["logic"] == "gentle"


@pytest.mark.parametrize("read", [read_records, salvage_records])
def test_version_3_records_open_from_storage_and_as_a_file(read):
    levels = read((FIXTURES / "records-3.txt").read_text()).levels
    times = [levels[name].times for name in ("easy", "easy-gentle", "easy-tough")]
    assert times == [[41230], [20500], [95000]]


def test_a_game_of_an_unknown_logic_is_damaged():
    snapshot = stored_by(4).stored["game//easy"].replace("logic tough", "logic rough")
    with pytest.raises(Damaged, match="not a logic"):
        read_game(snapshot, None, lambda: 0)
