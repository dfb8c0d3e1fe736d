"""A layout as a bit for each square, the first square highest, in digits of several bits."""

from pencil_mines.rules.grid import Grid, Square, join, split
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import MAX_SIDE
from pencil_mines.rules.notation import swap
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.packed_text import PackedText
from pencil_mines.sharing.pasted_rows import Character

Board = tuple[Layout, "Square | None"]  # with its first square, if the format has one

DIGITS = "0123456789abcdefghijklmnopqrstuv"
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}


def grid_of(width: int, height: int, at: Character) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardFault("size", at, wanted=MAX_SIDE)
    return Grid.of(width, height)


def layout_of(grid: Grid, bits: int) -> Layout:
    area = grid.width * grid.height
    if bits.bit_count() == area:
        raise BoardFault("no_safe")
    lowest_first = int(bin(bits | 1 << area)[:2:-1], 2)
    return Layout(grid, join(split(lowest_first, grid.width, grid.height), grid.stride))


def read_bits(text: PackedText, start: int, grid: Grid, digit_bits: int) -> int:
    """The squares' bits from the digits at `start`, which may be wrapped over several lines."""
    area = grid.width * grid.height
    wanted = (area + digit_bits - 1) // digit_bits
    digits = DIGITS[: 1 << digit_bits]
    end = text.skip(start, digits + digits.upper())
    if end > start + wanted and text.follows_space(start + wanted):
        end = start + wanted  # the sentence goes on
    elif text.interrupts_word(end, end - start < wanted):
        raise BoardFault("stray", text.at(end))
    if end - start != wanted:
        raise BoardFault("length", text.at(start), end - start, wanted)
    values = [_VALUES[digit] for digit in text.text[start:end].lower()]
    padding = wanted * digit_bits - area
    if values[-1] & (1 << padding) - 1:
        raise BoardFault("off_board", text.at(end - 1))
    values.reverse()
    return join(values, digit_bits) >> padding


def write_bits(layout: Layout, digit_bits: int) -> str:
    bits = swap(swap("".join(layout.rows), ".", "0"), "*", "1")
    padding = -len(bits) % digit_bits
    values = split(int(bits, 2) << padding, digit_bits, (len(bits) + padding) // digit_bits)
    return "".join([DIGITS[value] for value in reversed(values)])
