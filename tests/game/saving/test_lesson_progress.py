"""What the lessons keep. Never rewrite the fixture."""

from pathlib import Path

import pytest

from pencil_mines.saving.carry_over import CarryOver
from pencil_mines.saving.eviction import RECENT_GAMES
from pencil_mines.saving.lesson_progress import LessonProgress, joined_progress, write_progress
from pencil_mines.saving.storage import Storage
from tests.game.device import TODAY, Device, start_custom, start_easy, win

VERSION_1 = (Path(__file__).parent / "fixtures/lessons-1.txt").read_text()
SOLVED = {"first-steps": 1, "1-1": 2, "1-2-1": 14}


def storage_of(device):
    return Storage(device.stored.get, device.write)


def tab(device):
    return LessonProgress(storage_of(device))


def test_version_1_opens_and_is_what_is_written():
    assert tab(Device({"lessons": VERSION_1})).load() == SOLVED
    assert write_progress(SOLVED) == VERSION_1


def test_two_tabs_add_to_each_other_and_write_nothing_else():
    device = Device()
    one, other = tab(device), tab(device)
    for each, lesson in ((one, "1-1"), (other, "1-1"), (one, "several")):
        each.add_solved(lesson)
    assert one.load() == other.load() == {"1-1": 2, "several": 1}
    assert list(device.stored) == ["lessons"]


def test_what_storage_refuses_is_shown_and_saved_with_the_next():
    device = Device()
    progress, device.refuses = tab(device), lambda key: True
    progress.add_solved("1-1")
    assert progress.load() == {"1-1": 1} and not device.stored
    device.refuses = lambda key: False
    tab(device).add_solved("1-1")
    progress.add_solved("1-2")
    assert tab(device).load() == {"1-1": 2, "1-2": 1}


@pytest.mark.parametrize("line", ["1-2 many", "1-2 -3", "1-2", "1-2 " + "9" * 5000])
def test_a_damaged_line_is_lost_alone_and_an_unknown_lesson_is_kept(line):
    device = Device({"lessons": f"{VERSION_1}to-come 5\n{line}\n"})
    tab(device).add_solved("1-1")
    assert tab(device).load() == SOLVED | {"1-1": 3, "to-come": 5}


def test_a_newer_version_is_never_written_over():
    device = Device({"lessons": "pencil-mines lessons 2\n1-1 yes\n"})
    progress = tab(device)
    progress.add_solved("1-1")
    assert progress.load() == {"1-1": 1}
    assert device.stored == {"lessons": "pencil-mines lessons 2\n1-1 yes\n"}


def test_it_does_not_go_to_make_room_for_games():
    device = Device({"lessons": VERSION_1})
    for number in range(RECENT_GAMES + 2):
        win(start_custom(device, number))
    device.fill()
    start_easy(device.visit())
    assert device.stored["lessons"] == VERSION_1


def test_it_moves_to_a_storage_name():
    path, name = Device({"lessons": VERSION_1}), Device()
    CarryOver(storage_of(path), storage_of(name), TODAY).move(["lessons"])
    assert (path.stored, tab(name).load()) == ({}, SOLVED)


def test_joining_keeps_the_larger_count_however_often_it_is_done():
    joined = joined_progress(VERSION_1, write_progress({"1-1": 3, "1-2-1": 1, "several": 1}))
    assert joined == write_progress(SOLVED | {"1-1": 3, "several": 1})
    assert joined_progress(VERSION_1, joined) == joined
