"""A saved game: its snapshot, and after a zero byte its log. Or the past games."""

from contextlib import suppress

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.board_state import WON
from pencil_mines.rules.history import MOST_MOVES
from pencil_mines.rules.moves import CHORD, FLAG, OPEN
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.saving.game_format import read_game, write_snapshot
from pencil_mines.saving.past_format import salvage_past, split_file, write_past
from tests.fuzz.storage import EDGES, FIXTURES, storages
from tests.game.device import moves_of

WORDS = (
    *EDGES,
    *("ready", "playing", "disarming", "won", "lost", "aided", "random", "0x", "-0x1"),
    *("\nday 1", "\nstart 0 0", "\nmined 0x1", "\nsize 500 500 1", "\nsize 1 1 0"),
    *(" o,0,9", " c,1,7", " f,2,8", " q,3,8", " u,0,8", " d,0,8", " g,0,8", " z,0,8", ",10"),
    *("\nhistory none", "\nhistory ", "\nfirst_status playing", "\ntool flag", "\npresses 0"),
)


def seeds():
    yield (FIXTURES / "past-1.txt").read_bytes() + b"end\n"
    for storage in storages():
        for key, snapshot in storage.items():
            kind, _, place = key.partition("/")
            if kind == "game":
                yield f"{snapshot}\0{storage[f'log/{place}']}".encode()
                if "status lost" in snapshot:
                    yield snapshot.replace("status lost", "status disarming").encode()
            elif kind == "abandoned":
                yield snapshot.encode()


def check(data):
    if b"pencil-mines past" in data:
        return check_past(data.decode(errors="replace"))
    snapshot, has_log, log = data.decode(errors="replace").partition("\0")
    try:
        game = read(snapshot, log if has_log else None)
    except TooNew:
        return False
    except Damaged:
        assert not (has_log and check(snapshot.encode())), "a damaged log cost the whole game"
        return False
    assert_sound(game)
    play_on(game)
    assert_sound(game)
    return True


def check_past(text):
    with suppress(TooNew):
        saved = write_past(salvage_past(text))
        assert write_past(split_file(saved + "end")[1]) == saved
    try:
        split_file(text)
    except Damaged:
        return False
    return True


def read(snapshot, log=None):
    return read_game(snapshot, log, now=lambda: 0)


def assert_sound(game):
    board, level = game.board, game.level
    rows = visible_rows(board)
    assert [len(row) for row in rows] == [level.width] * level.height
    signs = "".join(rows)
    assert set(signs) <= set("#F?012345678*!X")
    assert sum(map(signs.count, "012345678")) == board.opened_count
    assert signs.count("F") + signs.count("X") == board.flag_count
    assert (board.status == WON) == (board.opened_count == len(signs) - level.mines)
    with suppress(Damaged):
        assert not game.history or len(moves_of(game.history)) <= MOST_MOVES
    saved = write_snapshot(game, 1)
    assert write_snapshot(read(saved), 1) == saved


def play_on(game):
    game.pause(False)
    game.go_off_if_due()
    game.undo()
    right, bottom = game.level.width - 1, game.level.height - 1
    for move in ((FLAG, 0, bottom), (OPEN, right, 0), (CHORD, right, 0), (OPEN, right, bottom)):
        game.make(move, may_disarm=False)
