"""The records, as a file to import and as stored text to salvage."""

from pencil_mines.errors import Damaged
from pencil_mines.saving.records import (
    BEST_TIMES,
    Records,
    read_records,
    salvage_records,
    write_records,
)
from tests.fuzz.storage import EDGES, storages

WORDS = (*EDGES, "\neasy 9 8 7 7 1 5 4 3 2 1", "\nday-20801 3", "\nday-1 0 1", "\nend")
OWN = storages()[0]["records"]


def seeds():
    yield write_records(Records()).encode()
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
        assert_import_loses_nothing(whole)
    return whole is not None


def attempt(read, text):
    try:
        return read(text)
    except Damaged:
        return None


def assert_sound(records):
    for record in records.levels.values():
        assert 0 <= record.streak <= record.longest_streak <= record.wins <= record.games
        assert record.times == sorted(record.times)[:BEST_TIMES]
    written = write_records(records)
    assert write_records(read_records(written)) == written


def assert_import_loses_nothing(imported):
    merged = read_records(OWN)
    merged.merge(imported)
    assert_sound(merged)
    for source in (read_records(OWN), imported):
        for name, before in source.levels.items():
            after = merged.levels[name]
            assert after.games >= before.games and after.wins >= before.wins
            assert not before.times or after.times[0] <= before.times[0]
    once = write_records(merged)
    merged.merge(imported)
    assert write_records(merged) == once

    for record in merged.levels.values():
        record.count(record.last_stamp ^ 1, won=True, ms=1000)
    assert_sound(merged)
