"""Game IDs of Simon Tatham's Mines: `<width>x<height>:<x>,<y>,m<hex>`."""

from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.other_boards.bitmap import (
    Board,
    grid_of,
    layout_of,
    read_bits,
    write_bits,
)
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.packed_text import DECIMAL, PackedText
from pencil_mines.sharing.other_boards.sha1 import DIGEST, bytes_of, number_of, numbered_digests

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

_SETTINGS = "xnaXY"  # the height, the mines, "may need guesses", and a forced first square
_LONGEST_SETTINGS = 40
_DIGIT_BITS = 4


def find_ids(text: PackedText) -> list[int]:
    """Where each ID or seed starts. A time of day, or the port of an address, is neither."""
    starts = []
    for mark in ":#":
        for end in text.places_of(mark):
            start = _settings_start(text, end)
            if start == end or not text.starts_word(start):
                continue
            has_height = text.at(text.skip(start, DECIMAL))[0] in ("x", "n")
            if mark == ":":
                kind = text.at(text.skip(end + 1, DECIMAL + ","))[0]
                if has_height or kind in ("m", "u", "r") or text.number(end + 1)[1] > end + 9:
                    starts.append(start)
            elif has_height and text.at(end - 1)[0] != "x" and _is_seed(text, start, end):
                starts.append(start)
    return starts


def read_tatham(text: PackedText, start: int) -> "Steps[Board]":
    width, index = text.number(start)
    settings = {"x": width}
    mines_at = start
    while text.at(index)[0] not in ":#":
        letter = text.at(index)[0]
        mines_at = index + 1 if letter == "n" else mines_at
        settings[letter], index = text.number(index + 1)
    if text.at(index)[0] == "#":
        raise BoardFault("seed", text.at(index))
    if text.at(index + 1)[0] == "r":
        raise BoardFault("undealt", text.at(index + 1))
    grid = grid_of(width, settings["x"], text.at(start))
    first, index = _first_square(text, index + 1, grid)
    kind = text.at(index)[0].lower()
    bits = read_bits(text, index + 1 if kind in ("m", "u") else index, grid, _DIGIT_BITS)
    if kind == "m":
        bits = yield from _unmasked(bits, grid.width * grid.height)
    layout = layout_of(grid, bits)
    # One wrong digit scrambles a whole masked board, and only this count can show it.
    if settings.get("n", -1) not in (-1, layout.mines):
        raise BoardFault("mine_count", text.at(mines_at), layout.mines, settings["n"])
    return layout, first


def write_tatham(layout: Layout, start: "Square | None") -> str:
    first = f"{start[0]},{start[1]}," if start else ""
    return f"{layout.width}x{layout.height}:{first}u{write_bits(layout, _DIGIT_BITS)}"


def _settings_start(text: PackedText, end: int) -> int:
    start = end
    while start > max(0, end - _LONGEST_SETTINGS) and text.at(start - 1)[0] in DECIMAL + _SETTINGS:
        pair = text.at(start - 1)[0] + text.at(start)[0]
        if text.follows_space(start) and not pair.strip(DECIMAL):
            break
        start = start - 1
    return text.skip(start, _SETTINGS)


def _is_seed(text: PackedText, start: int, end: int) -> bool:
    """In a solver's position, such as `1x2#1`, the same characters are squares."""
    is_alone = text.at(0)[1] == text.at(len(text.text))[1]
    return bool(text.word(end + 1)) and (is_alone or "n" in text.text[start:end])


def _first_square(text: PackedText, index: int, grid: Grid) -> "tuple[Square | None, int]":
    """The square, if there is one, and where the layout starts."""
    x, comma = text.number(index)
    if comma == index or text.at(comma)[0] != ",":
        return None, index
    y, end = text.number(comma + 1)
    if end == comma + 1 or text.at(end)[0] != ",":
        is_cut_short = end >= len(text.text)
        wanted = (grid.width * grid.height + _DIGIT_BITS - 1) // _DIGIT_BITS
        raise BoardFault("length" if is_cut_short else "stray", text.at(end), 0, wanted)
    if not grid.contains(x, y):
        raise BoardFault("off_board", text.at(index))
    return (x, y), end + 1


def _unmasked(bits: int, area: int) -> "Steps[int]":
    """Each half of the bytes was masked with hashes of the other."""
    padding = -area % 8
    data = bytes_of(bits << padding, (area + padding) // 8)
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = yield from _masked(second, first)
    second[-1] = second[-1] >> padding << padding
    first = yield from _masked(first, second)
    return number_of(first + second) >> padding


def _masked(data: list[int], key: list[int]) -> "Steps[list[int]]":
    mask = yield from numbered_digests(key, (len(data) + DIGEST - 1) // DIGEST)
    return [byte ^ other for byte, other in zip(data, mask)]
