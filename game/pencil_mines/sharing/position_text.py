"""Reads a position that was pasted or saved: rows of squares, or JSMinesweeper's `.mine`."""

from pencil_mines.sharing.number_input import read_number
from pencil_mines.sharing.pasted_rows import (
    GAP,
    SEPARATORS,
    Row,
    Unreadable,
    first_uses,
    is_empty,
    lines_of,
    rows_of,
    text_of,
)
from pencil_mines.sharing.position_entry import BLANK, FLAG, HIDDEN, LONGEST_SIDE, Entry

LONGEST_TEXT = 100_000

SIGNS = {digit: digit for digit in "012345678"}
SIGNS.update(dict.fromkeys("#?HhUu■□⬛⬜", HIDDEN))
SIGNS.update(dict.fromkeys("Ff*!Mm⚑", FLAG))
# These mean one thing to some people and another to others, so the rest of the text decides.
CROSSES = "Xx"
DOTS = "._-·–"


def read_position(text: str) -> Entry:
    """Raises Unreadable. Only a first line such as `30x16x99` gives the count of mines.

    >>> read_position("3x2x1\\n01H\\n01F")
    Entry(['01#', '01F'], 1)
    >>> read_position(". 1 ?\\n. 1 ?")
    Entry(['01#', '01#'], None)
    """
    if len(text) > LONGEST_TEXT:
        raise Unreadable("too_large")
    lines = lines_of(text)
    filled = [line for line in lines if not is_empty(line)]
    size = _stated_size(filled)
    if size:
        if max(size[:2]) > LONGEST_SIDE:
            raise Unreadable("too_large")
        lines = _without_remarks([line for line in lines if line[0][1] > filled[0][0][1]], size[1])
    rows = rows_of(lines)
    if all(is_empty(row) for row in rows):
        raise Unreadable("empty")
    _check_characters(rows)
    rows = _rectangle(rows, size[0] if size else 0)
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise Unreadable("too_large")
    if size and len(rows) != size[1]:
        raise Unreadable("row_count", filled[0][0], len(rows), size[1])
    if size and size[2] > size[0] * size[1]:
        raise Unreadable("mine_count", filled[0][0], size[2], size[0] * size[1])
    meanings = _meanings(rows)
    signs = ["".join([meanings[square[0]] for square in row]) for row in rows]
    _check_gaps(rows, signs)
    return Entry(signs, size[2] if size else None)


def sign_of(character: str) -> "str | None":
    """What a character stands for wherever it is, with digits in any script."""
    if character in SIGNS or character.isascii():
        return SIGNS.get(character)
    return SIGNS.get(str(read_number(character)))


def _stated_size(lines: list[Row]) -> list[int]:
    """The width, height and mines on the first line, if that is what it holds."""
    first = text_of(lines[0]).strip(GAP + SEPARATORS).lower() if lines else ""
    size = [number for number in map(read_number, first.split("x")) if number is not None]
    if len(size) != 3 or first.count("x") != 2 or not size[0] * size[1]:
        return []
    # Where x is a hidden square, 1x2x1 is a row.
    others = [text_of(line).strip() for line in lines[1:]]
    is_a_row = others and all(len(other) == len(first) for other in others)
    return [] if is_a_row and size[0] != len(first) else size


def _without_remarks(lines: list[Row], height: int) -> list[Row]:
    """Words may follow the rows of a `.mine` file."""
    for line in [line for line in lines if not is_empty(line)][height : height + 1]:
        if any(each.isalpha() and each not in SIGNS for each in text_of(line)):
            return [other for other in lines if other[0][1] < line[0][1]]
    return lines


def _check_characters(rows: list[Row]) -> None:
    known = GAP + CROSSES + DOTS
    for row in rows:
        for square in row:
            if square[0] not in known:
                if not sign_of(square[0]):
                    raise Unreadable("stray", square)
                known += square[0]


def _rectangle(rows: list[Row], stated_width: int) -> list[Row]:
    """Gaps that every row starts or ends with are margins. Editors trim those that end a row."""
    filled = [row for row in rows if not is_empty(row)]
    texts = [text_of(row) for row in filled]
    end = max([len(text.rstrip()) for text in texts])
    start = min([len(text) - len(text.lstrip()) for text in texts])
    if stated_width:
        start = min(start, max(0, end - stated_width))
    has_gaps = any(GAP in text[start:end] for text in texts)
    lengths = [len(text[start:].rstrip()) for text in texts]
    width = stated_width or (end - start if has_gaps else max(lengths, key=lengths.count))

    rectangle = []
    for row in rows:
        length = len(text_of(row)[start:].rstrip())
        if not length and not (has_gaps and len(row) == start + width):
            continue
        squares = row[start : start + width]
        if length > width:
            raise Unreadable("row_length", row[start + width], length, width)
        if len(squares) < width:
            after = (GAP, row[-1][1], row[-1][2] + 1)
            if not has_gaps:
                raise Unreadable("row_length", after, length, width)
            squares = squares + [after] * (width - len(squares))
        rectangle.append(squares)
    return rectangle


def _meanings(rows: list[Row]) -> dict[str, str]:
    """The sign for each character in use. A dot is whichever of hidden and blank has no other."""
    firsts = first_uses(rows)
    meanings = {character: sign_of(character) or "" for character in firsts}
    for cross in CROSSES:
        if cross in firsts:
            meanings[cross] = FLAG if HIDDEN in map(sign_of, firsts) else HIDDEN
    dots = [character for character in firsts if character in DOTS]
    missing = [sign for sign in (HIDDEN, BLANK) if sign not in meanings.values()]
    if len(dots) > 1 or (dots and not missing):
        raise Unreadable("unclear", firsts[dots[-1]])
    meanings.update(dict(zip(dots, missing)))
    if GAP in firsts and HIDDEN not in meanings.values():
        raise Unreadable("unclear", firsts[GAP])
    meanings[GAP] = BLANK
    return meanings


def _check_gaps(rows: list[Row], signs: list[str]) -> None:
    """Games open all around a blank, so a gap beside a hidden square is more likely a slip."""
    for y, row in enumerate(rows):
        for x, square in enumerate(row):
            if square[0] == GAP:
                near = [each[max(0, x - 1) : x + 2] for each in signs[max(0, y - 1) : y + 2]]
                if HIDDEN in "".join(near):
                    raise Unreadable("unclear", square)
