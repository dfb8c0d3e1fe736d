import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pencil_mines.dealing.rng import Rng
from pencil_mines.errors import Damaged, ImpossibleReplay
from pencil_mines.rules.history import MOST_MOVES
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import KINDS, read_move
from pencil_mines.rules.replay import Replay
from pencil_mines.sharing import move_coder
from pencil_mines.sharing.board_code import DIGITS
from pencil_mines.sharing.range_coder import Reader, Tally, Writer
from pencil_mines.sharing.replay_code import LONGEST, VERSION, read_replay, seal, write_replay
from pencil_mines.steps import finish
from tests.game.played import careful_game, contents, random_layout, scattered_game, wild_game

FIXTURES = json.loads((Path(__file__).parent / "fixtures" / "replay-1.json").read_text())
EXPERT = (30, 16, 99)
ROOM = 1_900  # characters: a link of 2,000, less its address


def round_trip(replay, **options):
    code = finish(write_replay(replay))
    assert re.fullmatch(r"[\w-]+[0-9a-f]{6}", code, re.ASCII)
    assert contents(finish(read_replay(code, **options))) == contents(replay)
    return code


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda fixture: fixture["code"][:12])
def test_replays_of_version_1_still_open(fixture):
    layout = Layout.from_rows(fixture["layout"])
    moves = [read_move(text, layout.grid) for text in fixture["moves"].split()]
    expected = (layout, moves, fixture["clicks"], fixture["aided"])
    assert contents(finish(read_replay(fixture["code"]))) == expected


def test_the_format_has_every_kind_of_move():
    assert sorted(move_coder.KINDS) == sorted(KINDS)


@given(st.integers(1, 40), st.integers(1, 20), st.integers(0, 99), st.integers(0, 10**6))
def test_any_game_survives_the_trip(width, height, percent, seed):
    round_trip(wild_game((width, height, width * height * percent // 100), seed))


@given(st.lists(st.integers(0, 60).flatmap(lambda bits: st.sampled_from([0, 2**bits - 1, bits]))))
def test_the_range_coder_carries_through_runs_of_its_highest_digit(numbers):
    writer, lengths = Writer(), Tally(61)
    for number in numbers:
        writer.number(lengths, number)
        writer.bits(60, number)
    reader, lengths = Reader(writer.digits()), Tally(61)
    assert all(reader.number(lengths) == reader.bits(60) == number for number in numbers)
    assert reader.is_at_end


@pytest.mark.parametrize("seed", range(3))
def test_an_expert_game_takes_half_a_link(seed):
    assert len(round_trip(careful_game(EXPERT, seed))) <= 1_000


@pytest.mark.parametrize("seed", range(5))
def test_three_hours_of_scattered_single_moves_on_expert_fit_a_link(seed):
    replay = scattered_game(random_layout(*EXPERT, Rng(seed)), seed, wait=31_000)
    assert len(replay.moves) > 400 and replay.moves[-1][1] > 3 * 3_600_000
    assert len(round_trip(replay)) <= ROOM


def test_an_hour_of_a_move_on_every_expert_square_fits_a_link():
    rows = [".*." * 10 if y % 3 != 2 else "..." * 10 for y in range(16)]
    rows[0], rows[3] = "." * 30, "." * 3 + rows[3][3:]
    replay = scattered_game(Layout.from_rows(rows), 1, wait=8_500)
    assert (replay.layout.mines, len(replay.moves)) == (99, 480)
    assert replay.moves[-1][1] > 3_600_000
    assert len(round_trip(replay)) <= ROOM


def test_the_longest_history_on_the_largest_board_is_well_within_the_limit_and_comes_in_steps():
    rng, moves, ms = Rng(1), [], 0
    for _ in range(MOST_MOVES):
        ms += rng.below(2**40 // MOST_MOVES)
        moves.append(((KINDS[rng.below(8)], rng.below(500), rng.below(500)), ms))
    replay = Replay(random_layout(500, 500, 50_000, rng), moves, 2**24 - 1, True)
    code = round_trip(replay, checks_moves=False)
    assert len(code) < LONGEST / 2
    assert len(list(read_replay(code, checks_moves=False))) > 1_000


def test_every_changed_swapped_or_lost_character_is_caught():
    code = FIXTURES[1]["code"]
    for place, sign in enumerate(code):
        before, after = code[:place], code[place + 1 :]
        changed = [before + other + after for other in ("", sign * 2, *DIGITS[place % 8 :: 8])]
        for text in {*changed, before, before + after[:1] + sign + after[1:]} - {code}:
            with pytest.raises(Damaged, match=r"changed or cut short|too short"):
                finish(read_replay(text))


def forged(moves, width, height, row=0):
    """A sound checksum over a header and a layout, with no moves after them."""
    writer, counts = Writer(), Tally(25)
    writer.number(counts, moves)
    writer.number(counts, moves)
    for count, value in [(1, 0), (9, width), (9, height), *[(width, row)] * min(height, 3)]:
        writer.bits(count, value)
    return finish(seal([VERSION, *writer.digits()]))


@pytest.mark.parametrize(
    ("code", "kind", "cause"),
    [
        (forged(0, 3, 3), ImpossibleReplay, "not 0"),
        (forged(MOST_MOVES + 1, 3, 3), ImpossibleReplay, "not 50001"),
        (forged(1, 0, 3), ImpossibleReplay, "0 by 3"),
        (forged(1, 3, 501), ImpossibleReplay, "3 by 501"),
        (forged(1, 3, 3, row=7), ImpossibleReplay, "no safe square"),
        (forged(MOST_MOVES, 3, 3), Damaged, "ends too soon"),
        (forged(1, 500, 500), Damaged, "ends too soon"),
    ],
)
def test_absurd_counts_are_refused_within_a_few_steps(code, kind, cause):
    steps = read_replay(code)
    with pytest.raises(kind, match=cause):
        for _ in range(10):
            next(steps)
