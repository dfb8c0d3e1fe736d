"""A layout drawn as rows: `*` for a mine and `.` for a safe square, or signs much like them."""

from pencil_mines.reasoning.counts import counts_around
from pencil_mines.reasoning.position import Position
from pencil_mines.rules.grid import first_of
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import MAX_SIDE
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.pasted_rows import (
    GAP,
    Character,
    Row,
    Unreadable,
    first_uses,
    rows_of,
    text_of,
)
from pencil_mines.sharing.position_entry import HIDDEN
from pencil_mines.sharing.position_text import DOTS, sign_of

_MINES = "*XxMmBbF"  # the bomb emoji arrives as F
_SAFE = DOTS + "Oo"
_NUMBERS = "12345678"


def read_plain_rows(text: str) -> "Layout | None":
    """The quick way, for text that is nothing but sound rows. A large board needs it."""
    rows = [line.strip() for line in text.strip().split("\n", MAX_SIDE)]
    if all(row.count(GAP) == len(row) // 2 and not row[1::2].strip(GAP) for row in rows):
        rows = [row[::2] for row in rows]
    width = len(rows[0])
    if max(width, len(rows)) > MAX_SIDE or "." not in text:
        return None
    if any(len(row) != width or row.count("*") + row.count(".") != width for row in rows):
        return None
    return Layout.from_rows(rows)


def read_rows(lines: list[Row]) -> Layout:
    try:
        rows = [row for row in map(_trimmed, rows_of(lines)) if row]
    except Unreadable as error:
        at = (error.character, error.line, error.column)
        raise _stray(at, lines) from None
    if not rows:
        raise BoardFault("empty")
    firsts = first_uses(rows)
    signs = {character: _sign(character) for character in firsts}
    _check_signs(firsts, signs, lines)
    _check_shape(rows)
    if "1" in signs.values() and not "".join(signs.values()).strip("01"):
        signs = {character: "*" if sign == "1" else "." for character, sign in signs.items()}
    if not "".join(signs.values()).strip("*"):
        raise BoardFault("no_safe")
    squares = {character: "*" if sign == "*" else "." for character, sign in signs.items()}
    layout = Layout.from_rows(_drawn(rows, squares))
    if any(sign in _NUMBERS for sign in signs.values()):
        numbers = {character: "0" if sign == "." else sign for character, sign in signs.items()}
        _check_numbers(layout, _drawn(rows, numbers), rows)
    return layout


def _sign(character: str) -> str:
    """`*`, `.`, a digit, `#` for what the solver takes as hidden, or `?`."""
    if character in _MINES or character in _SAFE:
        return "*" if character in _MINES else "."
    sign = sign_of(character) or "?"
    return sign if sign in "0#" + _NUMBERS else "?"


def _trimmed(row: Row) -> Row:
    text = text_of(row)
    return row[len(text) - len(text.lstrip(GAP)) : len(text.rstrip(GAP))]


def _drawn(rows: list[Row], signs: dict[str, str]) -> list[str]:
    return ["".join([signs[square[0]] for square in row]) for row in rows]


def _stray(at: Character, lines: list[Row]) -> BoardFault:
    """Advice about squares would only puzzle someone who pasted something else altogether."""
    sample = "".join("".join([text_of(line[:200]) for line in lines[:20]]).split())
    squares = [each for each in sample if not each.isalpha() or each in _MINES]
    return BoardFault("square" if 3 * len(squares) > 2 * len(sample) else "unknown", at)


def _check_signs(firsts: dict[str, Character], signs: dict[str, str], lines: list[Row]) -> None:
    used = "".join(signs.values())
    strays = [character for character, sign in signs.items() if sign == "?"]
    hidden = [character for character, sign in signs.items() if sign == HIDDEN]
    is_position = any(sign in "0" + _NUMBERS for sign in used) or "." not in used
    if hidden and is_position and not "".join(strays).strip(GAP + "9!f"):
        raise BoardFault("position", firsts[hidden[0]])
    for character, sign in signs.items():
        if sign in "?#":
            raise _stray(firsts[character], lines)
    # A second sign for the same thing must mean something else, such as a flag or a hidden square.
    for kind in ("*", ".0"):
        alike = [character for character, sign in signs.items() if sign in kind]
        for character in alike:
            if character.lower() != alike[0].lower():
                raise _stray(firsts[character], lines)


def _check_shape(rows: list[Row]) -> None:
    if len(rows) > MAX_SIDE:
        raise BoardFault("size", rows[MAX_SIDE][0], wanted=MAX_SIDE)
    lengths = [len(row) for row in rows]
    width = max(lengths, key=lengths.count)
    for row in rows:
        if len(row) != width:
            raise BoardFault("row_length", row[min(width, len(row) - 1)], len(row), width)
    if width > MAX_SIDE:
        raise BoardFault("size", rows[0][MAX_SIDE], wanted=MAX_SIDE)


def _check_numbers(layout: Layout, drawn: list[str], rows: list[Row]) -> None:
    """A solved board may show its numbers. If they disagree, some mines are not shown."""
    shown, wrong = Position.from_rows(drawn, layout.mines), 0
    for plane, counted in zip(shown.numbers, counts_around(layout.grid, layout.mined)):
        wrong = wrong | plane ^ counted & shown.opened
    if wrong:
        x, y = layout.grid.places(first_of(wrong))[0]
        raise BoardFault("position", rows[y][x])
