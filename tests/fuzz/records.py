"""The records, as a file to import and as stored text to salvage."""

from pencil_mines.errors import Damaged
from pencil_mines.saving.day_streak import streak_of_days
from pencil_mines.saving.records import (
    BEST_TIMES,
    Records,
    read_records,
    salvage_records,
    write_records,
)
from pencil_mines.saving.records_file import RecordsFile
from tests.fuzz.storage import EDGES, FIXTURES, storages

LINES = (
    "easy 9 8 7 7 1 5 4 3 2 1",
    "easy/1 9 8 2 1",
    "easy/streak 1 2 3 1",
    "day-20801 3",
    "day-1 0 1",
    "days-650 20800,7,ct,900 20801,0,l,0",
    "end",
)
WORDS = (*EDGES, *(f"\n{line}" for line in LINES))
TODAY = 20_800
OWN = storages()[0]["records"]


def seeds():
    yield write_records(Records()).encode()
    for version in (2, 4):
        yield (FIXTURES / f"records-{version}.txt").read_bytes()
    for storage in storages():
        if "records" in storage:
            yield storage["records"].encode()


def check(data):
    text = data.decode(errors="replace")
    salvaged, whole = attempt(salvage_records, text), attempt(read_records, text)
    if salvaged:
        assert_sound(salvaged)
    if whole:
        assert write_records(whole) == write_records(salvaged)
        for keep_larger in (False, True):
            assert_import_loses_nothing(text, keep_larger)
    return whole is not None


def attempt(read, text):
    try:
        return read(text)
    except Damaged:
        return None


def assert_sound(records):
    for record in records.levels.values():
        assert 0 <= record.streak <= record.longest_streak and record.wins <= record.games
        assert record.times == sorted(record.times)[:BEST_TIMES]
    written = write_records(records)
    again = read_records(written)
    assert write_records(again) == written
    assert streak_of_days(again.days, TODAY) == streak_of_days(records.days, TODAY)
    again.try_day(TODAY, 1)
    assert read_records(write_records(again)).days.get(TODAY)


def assert_import_loses_nothing(text, keep_larger):
    merged, file = read_records(OWN), RecordsFile(text)
    file.add_to(merged, TODAY, keep_larger)
    assert_sound(merged)
    for name, before in read_records(OWN).levels.items():
        after = merged.levels[name]
        assert after.games >= before.games and after.wins >= before.wins
        assert not before.times or after.times[0] <= before.times[0]
    once = write_records(merged)
    assert not file.is_doubtful(merged)
    file.add_to(merged, TODAY)
    assert write_records(merged) == once

    for record in merged.levels.values():
        record.count(record.last_stamp ^ 1, won=True, ms=1000)
    assert_sound(merged)
