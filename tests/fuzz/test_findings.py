"""Each fault that the fuzzer has found."""

from pencil_mines.rules.moves import FLAG
from pencil_mines.saving.game_format import write_snapshot
from pencil_mines.saving.records import read_records, write_records
from pencil_mines.whole_numbers import MAX_DIGITS
from tests.fuzz import saves
from tests.fuzz.storage import storages

LARGEST = 10**MAX_DIGITS - 1
STORED = storages()[0]


def test_a_game_with_the_largest_count_of_clicks_still_opens_after_another():
    game = saves.read(STORED["game//easy"].replace("clicks 1", f"clicks {LARGEST}"))
    game.pause(False)
    game.make((FLAG, 0, 8), may_disarm=False)
    reopened = saves.read(write_snapshot(game, 1))
    assert (reopened.clicks, reopened.board.flag_count) == (LARGEST, 1)


def test_a_record_with_the_largest_count_of_games_keeps_its_times_after_another():
    records = read_records(STORED["records"].replace("easy 2 ", f"easy {LARGEST} "))
    records.levels["easy"].count(stamp=1, won=False, ms=None)
    easy = read_records(write_records(records)).levels["easy"]
    assert (easy.games, easy.times) == (LARGEST, [41230])
