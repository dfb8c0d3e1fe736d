"""A board and its first square as text for a link. docs/formats.md gives the format.

The code holds the layout itself, not a seed, so it outlives any change to the dealer.
"""

from pencil_mines.errors import BadArgument, Damaged, TooNew
from pencil_mines.rules.grid import Grid, Square, join, split
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import MAX_SIDE

VERSION = 1
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
DIGITS = list(ALPHABET)
VALUES = {digit: value for value, digit in enumerate(DIGITS)}
DIGIT_BITS = 6
FIELD_BITS = 9  # for each of width, height, x and y
HEADER_DIGITS = 7
# In hex, because chat programs cut a final "-" or "_" off a link.
CHECK_DIGITS = 6
CHECK_PRIME = 16_777_213
LONGEST = 50_000


def encode_board(layout: Layout, start: Square) -> str:
    """The code of a board.

    >>> code = encode_board(Layout.from_rows(["..*", "..."]), (0, 1))
    >>> layout, start = decode_board(code)
    >>> layout.rows, start
    (['..*', '...'], (0, 1))
    """
    grid = layout.grid
    x, y = start
    if not grid.contains(x, y):
        raise BadArgument(f"The start ({x}, {y}) is off the {grid.width} x {grid.height} board.")
    header = join([y, x, grid.height, grid.width, VERSION], FIELD_BITS)
    length = _bitmap_digits(grid.width, grid.height)
    number = header << length * DIGIT_BITS | join(grid.rows(layout.mined), grid.width)
    digits = [DIGITS[value] for value in split(number, DIGIT_BITS, HEADER_DIGITS + length)]
    digits.reverse()
    return "".join(digits) + _checksum(number)


def decode_board(code: str) -> tuple[Layout, Square]:
    """The layout and first square that a code holds."""
    number, length = _unseal(code)
    y, x, height, width, version = split(number >> length * DIGIT_BITS, FIELD_BITS, 5)
    if version > VERSION:
        raise TooNew("This board code is from a later release of the game.")
    bitmap = number & (1 << length * DIGIT_BITS) - 1
    if not (
        version == VERSION
        and x < width <= MAX_SIDE
        and y < height <= MAX_SIDE
        and length == _bitmap_digits(width, height)
        and bitmap < (1 << width * height) - 1  # nothing past the last square, and one is safe
    ):
        raise Damaged("This board code does not describe a board.")
    grid = Grid.of(width, height)
    return Layout(grid, join(split(bitmap, width, height), grid.stride)), (x, y)


def _unseal(code: str) -> tuple[int, int]:
    """The number that a sound code spells, and how many of its digits follow the header."""
    if not isinstance(code, str) or not HEADER_DIGITS + CHECK_DIGITS < len(code) <= LONGEST:
        raise Damaged("This board code is too short or too long.")
    try:
        values = [VALUES[digit] for digit in code[:-CHECK_DIGITS]]
    except KeyError:
        raise Damaged("This board code holds a character that no code has.") from None
    values.reverse()
    number = join(values, DIGIT_BITS)
    if code[-CHECK_DIGITS:] != _checksum(number):
        raise Damaged("This board code was changed or cut short.")
    return number, len(values) - HEADER_DIGITS


def _bitmap_digits(width: int, height: int) -> int:
    return (width * height + DIGIT_BITS - 1) // DIGIT_BITS


def _checksum(number: int) -> str:
    return hex(number % CHECK_PRIME)[2:].zfill(CHECK_DIGITS)
