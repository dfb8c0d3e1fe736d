"""A replay's code, as given and with its checksum mended, and the review of what it holds.

Few changed codes hold a game that can be played, so the same bytes are also taken as moves.
"""

import json
from pathlib import Path

from pencil_mines.dealing.rng import Rng
from pencil_mines.errors import Damaged
from pencil_mines.reasoning.review import Review
from pencil_mines.rules.moves import FLAG, KINDS
from pencil_mines.rules.playback import Playback
from pencil_mines.sharing.board_code import CHECK_DIGITS, VALUES
from pencil_mines.sharing.replay_code import read_replay, seal, write_replay
from pencil_mines.steps import finish
from tests.fuzz.storage import EDGES
from tests.game.played import Sitting, contents, random_layout, wild_game

FIXTURE = Path(__file__).parents[1] / "game" / "sharing" / "fixtures" / "replay-1.json"
WORDS = (*EDGES, "B", "C", "AAAAAAAA", "________", "-", "%20", "=")
REVIEW_STEPS = 500  # a tangled game may rightly take longer than the fuzzer waits


def seeds():
    for fixture in json.loads(FIXTURE.read_text()):
        yield fixture["code"].encode()
    for seed in range(12):
        yield finish(write_replay(wild_game((3 + seed, 4, 2 + seed), seed, 2 * seed))).encode()


def check(data):
    code = data.decode(errors="replace")
    watch(mended(code))
    assert watch(finish(write_replay(played(data))))
    return watch(code)


def mended(code):
    """The code with the right checksum, which the fuzzer would seldom hit by itself."""
    return finish(seal([VALUES[sign] for sign in code[:-CHECK_DIGITS] if sign in VALUES]))


def played(data):
    """The first three bytes choose the board, and each two after them are a move."""
    width, height, seed = data[:3].ljust(3)
    width, height, rng = 1 + width % 12, 1 + height % 12, Rng(seed)
    game = Sitting(random_layout(width, height, width * height * seed // 600, rng), rng, seed)
    game.make(FLAG, 1)
    for kind, place in zip(data[3::2], data[4::2], strict=False):
        square = game.grid.square(place % width, place // width % height)
        game.make(KINDS[kind % len(KINDS)], game.board.struck or square)
    return game.replay


def watch(code):
    try:
        replay = finish(read_replay(code))
    except Damaged as error:
        assert str(error)
        return False
    times = [ms for _, ms in replay.moves]
    assert times == sorted(times)
    assert contents(finish(read_replay(finish(write_replay(replay))))) == contents(replay)
    assert not Playback(replay).board_at(len(times)).opened & replay.layout.mined
    review = Review(replay)
    for _ in zip(range(REVIEW_STEPS), review.run(), strict=False):
        pass
    for index, ((kind, *_), _) in enumerate(replay.moves[: review.judged]):
        assert (review.verdicts[index] is not None) == (kind in "oc")
        assert 0 <= (review.chances[index] or 0) < 1
    return True
