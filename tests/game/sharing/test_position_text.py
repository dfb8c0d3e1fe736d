"""Positions as people paste and save them."""

from pencil_mines.sharing.pasted_rows import Unreadable
from pencil_mines.sharing.position_entry import Entry
from pencil_mines.sharing.position_text import LONGEST_TEXT, read_position
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True

ROWS = ["001F#", "0012#", "0001#"]


def fault_in(text):
    with refused(Unreadable) as refusal:
        read_position(text)
    return refusal.error.fault, refusal.error.line, refusal.error.column


def test_rows_are_read_however_they_are_written():
    for text in (
        "001F#\n0012#\n0001#",
        "\ufeff001f#\r\n0012#\r\n0001#\r\n",
        "001F#\r0012#\r0001#",
        "\n\n  001F#  \n\n  0012#\n \n  0001# \n\n",
        "\t001F#\n\t0012#\n\t0001#",
        "```text\n001F#\n0012#\n0001#\n```",
        "0 0 1 F #\n0 0 1 2 #\n0 0 0 1 #",
        " 0  0  1  F  #\n0 0 1 2 #\n0\u00a00 0 1 #",
        "0,0,1,F,#\n0,0,1,2,#\n0,0,0,1,#\n,,,,",
        "0; 0; 1; F; #;\n0; 0; 1; 2; #;\n0; 0; 0; 1; #;",
        "\t\t1\tF\t#\n\t\t1\t2\t#\n0\t\t\t1\t#",
        "|0|0|1|F|#|\n|---|---|---|---|---|\n|0|0|1|2|#|\n|0|0|0|1|#|",
        '"0","0","1","F","#"\n"0","0","1","2","#"\n"0","0","0","1","#"',
        "001F#,\n0012#,\n0001#",
        '["001F#", "0012#", "0001#"]',
        "rows = [\n    '001F#',\n    '0012#',\n    '0001#',\n]",
        "“001F#”\n“0012#”\n“0001#”",
        '[[0, 0, 1, "F", "#"], [0, 0, 1, 2, "#"], [0, 0, 0, 1, "#"]]',
        '[\n [\n  0,\n  0,1,"F","#"\n ],\n [0,0,1,2,"#"],\n [0,0,0,1,"#"]\n]',
        "[0][0][1][F][#]\n[0][0][1][2][#]\n[0][0][0][1][#]",
        "..1F?\n..12?\n...1?",
        "__1*h\n__12h\n___1h",
        "--1Fx\n--12x\n---1x",
        "001X#\n0012#\n0001#",
        "001F.\n0012.\n0001.",
        "0 1F#\n  12#\n   1#",
        "0   1 F #\n    1 2 #\n      1 #",
        "００１Ｆ＃\n００１２＃\n０００１＃",
        "\u200f٠٠١F#\n٠٠١٢#\n۰۰۰۱#",
        "001\ufe0f\u20e3🚩⬜\n0012⬜\n0001⬜",
    ):
        assert read_position(text) == Entry(ROWS, None), text


def test_a_mine_file_gives_the_count_too():
    for text in (
        "5x3x2\n001FH\n0012H\n0001H\n",
        "\ufeff5X3X2\r\n001F?\r\n0012H\r\n0001H\r\n\r\nGame 17, lost\r\n",
        "\n5 × 3 × 2\n  1F#\n  12#\n   1#",
    ):
        assert read_position(text) == Entry(ROWS, 2), text


def test_a_row_that_looks_like_a_size_is_a_row():
    assert read_position("1x2x1\nxxxxx") == Entry(["1#2#1", "#####"], None)


def test_spaces_that_an_editor_trimmed_are_blanks():
    assert read_position("#1\n11\n  11\n  1#").rows == ["#100", "1100", "0011", "001#"]


def test_a_fault_has_its_line_and_column():
    assert fault_in("001\n\n0z#") == ("stray", 3, 2)
    assert fault_in("1 # #\n1 9 #") == ("stray", 2, 3)
    assert fault_in('["1##",\n 1##"]') == ("stray", 2, 2)
    assert fault_in("1,#,#\n1,-1,#") == ("crowded", 2, 4)
    assert fault_in("1##\n1#\n1##") == ("row_length", 2, 3)
    assert fault_in("1###\n1##\n1##") == ("row_length", 1, 4)
    assert fault_in("3x2x1\n1HH\n1HHH") == ("row_length", 3, 4)
    assert fault_in("\n3x3x1\n1HH\n1HH") == ("row_count", 2, 1)
    assert fault_in("3x1x1\n1HH\n1HH") == ("row_count", 1, 1)
    assert fault_in("3x1x4\n1HH") == ("mine_count", 1, 1)


def test_a_sign_that_could_mean_two_things_is_never_guessed():
    assert fault_in("01#\n.1#") == ("unclear", 2, 1)
    assert fault_in(".1-\n.1-") == ("unclear", 1, 3)
    assert fault_in("0,1,\n0,1,1") == ("unclear", 1, 5)
    assert fault_in("1 ##\n1###") == ("unclear", 1, 2)


def test_a_spaced_row_that_lacks_a_square_is_not_filled_up():
    assert fault_in("1 # #\n1 #\n1 # #")[:2] == ("row_length", 2)


def test_nothing_is_no_position():
    for text in ("", " \n\t\n", "[]", '""', "9x9x10", "```\n```"):
        assert fault_in(text)[0] == "empty", text


def test_the_size_limit():
    assert read_position(("#" * 100 + "\n") * 100).height == 100
    for text in ("#" * 101, "#\n" * 101, "101x5x9\nH", " " * (LONGEST_TEXT + 1)):
        assert fault_in(text)[0] == "too_large"
