"""`.mbf` and `.abf` files: width, height, two bytes that count the mines, and x and y for each."""

from pencil_mines.rules.grid import indices, join
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.other_boards.bitmap import grid_of
from pencil_mines.sharing.other_boards.faults import NOWHERE, BoardFault
from pencil_mines.sharing.other_boards.packed_text import HEX
from pencil_mines.sharing.pasted_rows import Character, Row, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LONGEST_SIDE = 255
HEADER = 4
LONGEST_MBF = HEADER + 2 * 0xFFFF
_BETWEEN_PAIRS = " \t,;:.\"'`[](){}"


def read_mbf(data: list[int], place: "Callable[[int], Character] | None" = None) -> Layout:
    """`place` says where a byte stood, if it came from text."""
    at = place or _byte_at
    if len(data) != stated_length(data):
        raise BoardFault("bytes", NOWHERE, len(data), stated_length(data))
    grid = grid_of(data[0], data[1], at(1 if data[0] else 0))
    rows = [0] * grid.height
    for index in range(HEADER, len(data), 2):
        x, y = data[index], data[index + 1]
        if not grid.contains(x, y):
            raise BoardFault("off_board", at(index))
        if rows[y] >> x & 1:
            raise BoardFault("repeated", at(index))
        rows[y] = rows[y] | 1 << x
    mined = join(rows, grid.stride)
    if mined == grid.all:
        raise BoardFault("no_safe")
    return Layout(grid, mined)


def write_mbf(layout: Layout) -> list[int]:
    if max(layout.width, layout.height) > LONGEST_SIDE:
        raise BoardFault("mbf_side", wanted=LONGEST_SIDE)
    data = [layout.width, layout.height, layout.mines >> 8, layout.mines & 0xFF]
    for y, row in enumerate(layout.grid.rows(layout.mined)):
        for x in indices(row):
            data.extend([x, y])
    return data


def stated_length(data: list[int]) -> int:
    return HEADER + 2 * (data[2] << 8 | data[3]) if len(data) >= HEADER else HEADER


def as_hex_pairs(data: list[int]) -> str:
    return " ".join([hex(byte)[2:].zfill(2) for byte in data]).upper()


def read_hex_pairs(lines: list[Row]) -> "Layout | None":
    """None unless the text is mostly pairs, several to a line: rows can be digits too."""
    pairs: list[Row] = []
    for line in lines:
        pairs.extend(_words(line))
    if len(pairs) == 1:
        pairs = _cut_into_pairs(pairs[0])
    sound = [pair for pair in pairs if len(pair) == 2 and not text_of(pair).strip(HEX)]
    if len(pairs) <= len(lines) or len(sound) < max(HEADER - 1, len(pairs) * 3 // 4):
        return None
    if len(sound) < len(pairs):
        for pair in pairs:
            if len(pair) != 2 or text_of(pair).strip(HEX):
                raise BoardFault("pair", pair[0])
    return read_mbf([int(text_of(pair), 16) for pair in pairs], lambda index: pairs[index][0])


def _words(line: Row) -> list[Row]:
    words: list[Row] = [[]]
    for character in line:
        if character[0] in _BETWEEN_PAIRS or (character[0] == "x" and text_of(words[-1]) == "0"):
            if character[0] == "x":
                words.pop()
            words.append([])
        else:
            words[-1].append(character)
    return [word for word in words if word]


def _cut_into_pairs(word: Row) -> list[Row]:
    """Without spaces, only the right length tells a file's bytes from a row of squares."""
    digits = text_of(word)
    if digits.strip(HEX) or not digits.strip("01") or len(digits) < 2 * HEADER:
        return []
    if len(digits) != 2 * HEADER + 4 * int(digits[4:8], 16):
        return []
    return [word[index : index + 2] for index in range(0, len(word), 2)]


def _byte_at(index: int) -> Character:
    return "", 0, index + 1
