"""Records in each version's format must open, whole, for ever. Never rewrite these fixtures."""

from pathlib import Path

import pytest

from pencil_mines.saving.records import read_records, salvage_records

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("read", [read_records, salvage_records])
def test_version_2_records_open_from_storage_and_as_a_file(read):
    records = read((FIXTURES / "records-2.txt").read_text())
    easy = records.levels["easy"]
    assert (easy.games, easy.wins, easy.streak, easy.longest_streak) == (16, 12, 2, 5)
    assert easy.times == [41230, 41230, 44870, 52000]
    assert (records.levels["hard"].games, records.time_on(20800)) == (1, 95000)
    assert not records.is_first_try(20799, 1)
    easy.count(6611209954, won=True, ms=None)  # the game that was counted last
    easy.count(1, won=False, ms=None)
    assert easy.tallies[8204417730] == [13, 9, 41230, 44870]


@pytest.mark.parametrize("read", [read_records, salvage_records])
def test_version_4_records_open_with_every_day(read):
    records = read((FIXTURES / "records-4.txt").read_text())
    days = {day: records.days.get(day) for day in range(20454, 20900)}
    assert {day: (it.stamp, it.marks, it.ms) for day, it in days.items() if it} == {
        20454: (15, "clt", 61000),
        20797: (11, "f", 0),
        20798: (12, "ct", 95000),
        20799: (13, "ca", 120500),
        20800: (14, "ct", 88410),
        20801: (16, "", 0),
    }
    assert records.levels["daily"].times == [61000, 88410, 95000]
