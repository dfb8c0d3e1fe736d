"""Saves go from a site's path to its storage name, whatever stops them on the way."""

import itertools

import pytest

from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.carry_over import CarryOver
from pencil_mines.saving.storage import Storage
from tests.game.device import TODAY, Device, record, seen, start_easy, win


class Died(Exception):
    pass


def carry(path, name, stop_at=None, dies=False):
    """From its write number `stop_at`, the tab is dead, or storage takes nothing longer."""
    writes = itertools.count()

    def storage(device):
        def write(key, text):
            if stop_at is not None and next(writes) >= stop_at:
                if dies:
                    raise Died
                if len(text or "") > len(device.stored.get(key, "")):
                    return False
            return device.write(key, text)

        return Storage(device.stored.get, write)

    try:
        CarryOver(storage(path), storage(name), TODAY).move(list(path.stored))
    except Died:
        pass


def as_the_game_reads(path, name):
    return Device(path.stored | name.stored)


def played(wins, flag=None, draws=0):
    """A device with some wins, and then perhaps a game whose flag is only in its log."""
    device = Device()
    device.draws = draws
    session = device.visit()
    for _ in range(wins):
        win(start_easy(session))
    if flag is not None:
        start_easy(session).mark(flag, 8)
    return device


def flags(device, **link):
    return seen(device.visit(**link))[8]


@pytest.mark.parametrize("dies", [True, False], ids=["the tab dies", "storage is full"])
@pytest.mark.parametrize("named_wins", [0, 2])
def test_nothing_is_lost_or_counted_twice_wherever_it_stops(dies, named_wins):
    for stop_at in range(25):
        path, name = played(1, flag=0), played(2, draws=1000) if named_wins else Device()
        path.visit().choose("theme", "dark")
        start_easy(path.visit(slot="blog")).mark(1, 8)
        before = dict(path.stored)
        carry(path, name, stop_at, dies)
        if not named_wins:
            assert as_the_game_reads(path, name).stored == before
        carry(path, name)
        assert path.stored == {}
        assert (flags(name), flags(name, slot="blog")) == ("F#######", "#F######")
        session = name.visit()
        assert (record(session).wins, session.profile.options["theme"]) == (1 + named_wins, "dark")


def test_moves_made_after_half_a_game_was_carried_are_kept():
    path, name = played(0), Device()
    session = start_easy(path.visit())
    name.stored["log//easy"] = older = path.stored["log//easy"]
    session.mark(3, 8)
    name.stored["log//easy"], path.stored["log//easy"] = path.stored["log//easy"], older
    carry(path, name)
    assert (flags(name), path.stored) == ("###F####", {})


@pytest.mark.parametrize("later", ["path", "name"])
def test_of_two_copies_of_one_game_the_later_stays(later):
    path = played(0, flag=0)
    name = Device(path.stored)
    device = path if later == "path" else name
    device.draws = 1000
    session = device.visit()
    session.pause(False)
    session.mark(1, 8)
    carry(path, name)
    assert (flags(name), path.stored) == ("FF######", {})


def test_of_two_games_under_way_the_paths_waits_until_the_other_is_over():
    path, name = played(0, flag=0), played(0, flag=1, draws=1000)
    carry(path, name)
    assert flags(name) == "#F######"
    session = name.visit()
    session.pause(False)
    win(session)
    carry(path, name)
    assert (flags(name), path.stored) == ("F#######", {})


def test_both_sides_choices_and_lists_of_games_are_joined():
    path, name = Device(), Device()
    for device, hold, option in ((path, "120", "fade"), (name, "500", "sound")):
        session = device.visit(slot=option)
        session.choose("hold", hold)
        session.choose(option, "on")
        start_easy(session).switcher.switch(LEVELS["easy"])
    carry(path, name)
    options = name.visit().profile.options
    assert [options[each] for each in ("hold", "fade", "sound")] == ["500", "on", "on"]
    assert "places sound/easy fade/easy" in name.stored["recent"]


@pytest.mark.parametrize("key", ["records", "options", "game//easy"])
@pytest.mark.parametrize("side", [0, 1])
def test_what_a_later_release_wrote_is_left_alone_and_so_is_its_rival(key, side):
    devices = [played(1, flag=0), played(1, flag=1, draws=1000)]
    for device in devices:
        device.visit().choose("theme", "dark")
    devices[side].stored[key] = f"pencil-mines {key.split('/')[0]} 99\n"
    before = [device.stored[key] for device in devices]
    carry(*devices)
    assert [device.stored[key] for device in devices] == before


def test_progress_in_the_lessons_is_joined():
    path = Device({"lessons": "pencil-mines lessons 1\n1-1 3\n1-2 1\n"})
    name = Device({"lessons": "pencil-mines lessons 1\n1-2 2\n"})
    carry(path, name)
    assert name.stored["lessons"] == "pencil-mines lessons 1\n1-1 3\n1-2 2\n"
    assert "lessons" not in path.stored
