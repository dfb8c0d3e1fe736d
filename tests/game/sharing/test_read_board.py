"""`read_board` and `write_board`, against other implementations and on boards of any size."""

import hashlib
import random
import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pencil_mines import BadArgument, Layout, Play, hint, read_board, write_board
from pencil_mines.sharing.other_boards.sha1 import numbered_digests
from pencil_mines.sharing.other_boards.wording import WORDS
from pencil_mines.steps import finish
from tests.support import programs

SMALL = Layout.from_rows(["..*.", "....", "*..."])
SIDES = st.one_of(st.integers(1, 12), st.integers(1, 40), st.sampled_from([99, 100, 255, 256]))


def scattered(width, height, density, seed):
    chance = random.Random(seed)
    start = chance.randrange(width), chance.randrange(height)
    rows = [
        "".join(".*"[chance.random() < density and (x, y) != start] for x in range(width))
        for y in range(height)
    ]
    return Layout.from_rows(rows), start


@given(SIDES, st.integers(1, 20), st.booleans(), st.sampled_from([0, 0.2, 0.5, 1]), st.integers())
@example(500, 500, False, 0.2, 1)
@example(255, 255, False, 1, 1)
@example(46, 46, False, 0.5, 1)  # as an .mbf file, it starts with two dots
@example(255, 254, False, 0.01, 1)  # and this one with UTF-16's byte order mark
def test_a_board_survives_each_format_that_can_hold_it(side, other, is_tall, density, seed):
    width, height = (other, side) if is_tall else (side, other)
    layout, start = scattered(width, height, density, seed)
    holds = {"ptt": width > 9 or height < 100, "mbf": max(side, other) < 256}
    for name in ("ptt", "rows", "mbf", "tatham"):
        if holds.get(name, True):
            written = write_board(layout, start, name)
            assert isinstance(written, bytes if name == "mbf" else str)
            assert read_board(written) == (layout, start if name == "tatham" else None)
        else:
            with pytest.raises(BadArgument, match="cannot hold"):
                write_board(layout, start, name)


def test_the_digests_are_hashlibs_at_every_length_around_a_block():
    for length in range(140):
        data = random.Random(length).randbytes(length)
        expected = b"".join(hashlib.sha1(data + b"%d" % number).digest() for number in range(11))
        assert bytes(finish(numbered_digests(list(data), 11))) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["ptt", "rows", "tatham"])
def test_a_text_file_reads_as_its_text_does(name, encoding):
    text = write_board(SMALL, (3, 2), name) + "\r\n"
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    assert read_board((mark + text).encode(encoding)) == read_board(text)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("..*.\n..?.", r"^Line 2, column 3: '\?' cannot be read here"),
        ("9x9n10#123", "random seed"),
        ("9x9:r10,u,00", "not yet dealt"),
        ("01#\n01#", "position, not a board"),
        (bytes([4, 3, 0, 2, 2, 0, 2, 0]), "^Byte 7: This mine is listed twice"),
        (bytes([4, 3, 0, 2, 2, 0]), "length in bytes is 6, and not 8"),
        (b"", "no board here"),
        (b"." * 5_000_000, "limit is 1,000,000"),
        (["..*"], "text or bytes, not a value of type list"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(source, words):
    with pytest.raises(BadArgument, match=words):
        read_board(source)


def test_the_arguments_of_write_board_are_checked():
    for arguments, words in (
        ((SMALL.rows, None, "rows"), "Expected a Layout"),
        ((SMALL, (4, 0), "rows"), "off the 4 x 3 board"),
        ((SMALL, None, "png"), "one of ptt, tatham, mbf, rows, discord, not 'png'"),
    ):
        with pytest.raises(BadArgument, match=words):
            write_board(*arguments)


def test_the_page_has_words_for_every_fault_that_python_has():
    declared = (Path(__file__).parents[3] / "templates" / "exchange_text.jinja").read_text("utf-8")
    in_page = re.findall(r'"game\.exchange\.fault\.(\w+)"', declared)
    assert sorted([*in_page, "damaged", "too_new"]) == sorted(WORDS)


def sgt_mines(*arguments):
    command = [programs.find("sgt-mines"), "--generate", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.outside
@pytest.mark.parametrize("size", [(9, 9, 10), (9, 9, 35), (5, 7, 4), (16, 16, 40), (30, 16, 99)])
def test_tathams_own_ids_have_their_mines_and_hints_clear_them(size):
    for seed in range(6):
        (printed,) = sgt_mines("1", "{}x{}n{}#{}".format(*size, seed))
        layout, start = read_board(printed)
        assert (layout.width, layout.height, layout.mines) == size
        play = Play(layout)
        play.reveal(*start)
        while play.status == "playing":
            found = hint(play.position)
            (play.flag if found.is_mine else play.reveal)(*found.square)
        assert play.status == "won"


@pytest.mark.outside
def test_tathams_program_accepts_the_ids_that_are_written():
    for seed, (width, height) in enumerate([(3, 3), (9, 9), (1, 30), (30, 16), (101, 7)]):
        layout, start = scattered(width, height, 0.2, seed)
        for written in (write_board(layout, start, "tatham"), write_board(layout, None, "tatham")):
            assert sgt_mines("1", written) == [written]
