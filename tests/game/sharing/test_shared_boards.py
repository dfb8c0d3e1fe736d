"""Board codes and the daily board: what must stay the same from one release to the next."""

import hashlib
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pencil_mines import generate
from pencil_mines.dealing.daily import daily_board
from pencil_mines.errors import BadArgument, Damaged, TooNew
from pencil_mines.rules.levels import LEVELS
from pencil_mines.sharing.board_code import ALPHABET, decode_board, encode_board
from pencil_mines.steps import finish
from tests.game.judges import sat_clears

DAILY_DIGESTS = json.loads((Path(__file__).parent / "fixtures" / "daily.json").read_text())


def digest_of_year(year):
    first, end = ((date(y, 1, 1) - date(1970, 1, 1)).days for y in (year, year + 1))
    boards = (finish(daily_board(day)) for day in range(first, end))
    text = json.dumps([[layout.rows, start] for layout, start in boards])
    return hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.parametrize("year", DAILY_DIGESTS)
def test_the_daily_boards_never_change(year):
    assert digest_of_year(int(year)) == DAILY_DIGESTS[year]


def test_each_day_has_its_own_medium_board_that_needs_no_guess():
    boards = [finish(daily_board(day)) for day in (-1, 0, *range(20_800, 20_820))]
    assert len({layout for layout, _ in boards}) == len(boards)
    for layout, start in boards:
        assert (layout.width, layout.height, layout.mines) == LEVELS["medium"].size
        assert layout.blanks & layout.grid.square(*start)
        assert sat_clears(layout.rows, start)


def test_a_day_is_a_whole_number():
    with pytest.raises(BadArgument):
        finish(daily_board(1.5))


def sealed(bits):
    """A code written from the format's description alone, with a right checksum."""
    padded = bits.ljust(-(-len(bits) // 24) * 24, "0")
    text = urlsafe_b64encode(int(padded, 2).to_bytes(len(padded) // 8)).decode()
    return f"{text[: len(bits) // 6]}{int(bits, 2) % 16_777_213:06x}"


def code_of(version, width, height, x, y, bitmap):
    return sealed(f"{version:06b}{width:09b}{height:09b}{x:09b}{y:09b}{bitmap}")


def test_a_code_follows_its_documented_format():
    layout, start = decode_board(code_of(1, 3, 2, 2, 1, "001100"))
    assert (layout.rows, start) == (["..*", "*.."], (2, 1))


def test_a_code_is_short_and_safe_in_a_url():
    code = encode_board(generate(30, 16, 99, (0, 0), seed=1), (0, 0))
    assert len(code) == 93
    assert urlsafe_b64decode(code + "AAA") and code[-1].isalnum()


def test_a_later_version_is_too_new():
    with pytest.raises(TooNew):
        decode_board(code_of(2, 3, 2, 2, 1, "001100"))


@pytest.mark.parametrize(
    "fields",
    [
        (0, 3, 2, 0, 0, "000001"),
        (1, 0, 2, 0, 0, "000000"),
        (1, 501, 1, 0, 0, "0" * 504),
        (1, 3, 2, 3, 0, "000001"),
        (1, 3, 2, 0, 2, "000001"),
        (1, 3, 2, 0, 0, "000000000001"),
        (1, 500, 500, 0, 0, "000001"),
        (1, 2, 2, 0, 0, "010000"),
        (1, 3, 2, 0, 0, "111111"),
    ],
)
def test_a_right_checksum_does_not_excuse_an_impossible_board(fields):
    with pytest.raises(Damaged, match="does not describe a board"):
        decode_board(code_of(*fields))


SMALL = st.integers(0, 4)
BITMAPS = st.text("01", min_size=6, max_size=6)


@given(st.text() | st.text(ALPHABET) | st.builds(code_of, *[SMALL] * 5, BITMAPS))
def test_any_text_is_refused_by_name_or_is_the_one_code_of_its_board(text):
    try:
        board = decode_board(text)
    except Damaged:
        return
    assert encode_board(*board) == text
