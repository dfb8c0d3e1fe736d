"""The position in the solver's address."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.sharing.pasted_rows import Unreadable
from pencil_mines.sharing.position_code import _checksum, decode_position, encode_position
from pencil_mines.sharing.position_entry import Entry
from pencil_mines.sharing.position_text import read_position

FIXTURES = json.loads((Path(__file__).parent / "fixtures" / "position-1.json").read_text())


@st.composite
def entries(draw):
    width, signs = draw(st.integers(1, 40)), draw(st.sampled_from(["#", "0#", "012345678#F"]))
    rows = st.lists(st.text(signs, min_size=width, max_size=width), min_size=1, max_size=5)
    return Entry(draw(rows), draw(st.none() | st.integers(0, 10_000)))


@pytest.mark.parametrize("fixture", FIXTURES)
def test_links_of_version_1_still_open(fixture):
    assert decode_position(fixture["code"]) == Entry(fixture["rows"], fixture["mines"])


@given(entries())
def test_a_position_comes_back_from_its_code_and_from_its_rows(entry):
    assert decode_position(encode_position(entry)) == entry
    assert read_position("\n".join(entry.rows)).rows == entry.rows


def test_the_largest_position_fits():
    entry = Entry(["12" * 50] * 100, 10_000)
    assert decode_position(encode_position(entry)) == entry


def test_a_code_that_was_cut_or_changed_is_damaged():
    code = FIXTURES[0]["code"]
    changed = [code[:place] + "7" + code[place + 1 :] for place in range(1, len(code))]
    for text in {*changed, *[code[:end] for end in range(len(code))]} - {code}:
        with pytest.raises(Damaged):
            decode_position(text)


@pytest.mark.parametrize(
    "body", ["0-1-1--a", "1-0-0--", "1-101-1--zzzw", "1-2-1--a", "1-1-1--_", "1-1-1-10001-a"]
)
def test_a_sound_checksum_is_not_enough(body):
    with pytest.raises(Damaged, match="does not describe"):
        decode_position(f"{body}-{_checksum(body)}")


def test_a_later_version_is_too_new():
    with pytest.raises(TooNew):
        decode_position("2-whatever")


@settings(max_examples=1500)
@given(st.text('013x#F.- \t\n\r,|"[]=a٣', max_size=24))
def test_any_text_is_a_position_or_a_fault(text):
    try:
        entry = read_position(text)
    except Unreadable as error:
        assert error.line >= 1 and error.column >= 1
    else:
        assert decode_position(encode_position(entry)) == entry
