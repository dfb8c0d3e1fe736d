"""The parameters of a page's address, with a board code as given and with its checksum mended."""

import re
from urllib.parse import parse_qsl

from pencil_mines.dealing.dates import BadDate, write_date
from pencil_mines.dealing.deal import check_board
from pencil_mines.errors import GameError
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, MAX_SIDE, MODES, NO_GUESS
from pencil_mines.sharing import board_code
from pencil_mines.sharing.board_code import decode_board, encode_board
from pencil_mines.sharing.link import Link
from tests.fuzz.storage import EDGES

WORDS = (
    *EDGES,
    *(f"&{name}=" for name in ("board", "level", "width", "height", "mines", "mode", "slot")),
    *("&date=", "2028-02-29", "9999-12-31", "0000-00-00"),
    *(*MODES, "custom", "daily", "expert", "%00", "%20", "１６", "2,000", "²", "İ"),
)
BOARDS = (["."], ["..*", "..."], ["*......."] * 10, ["." * MAX_SIDE], ["."] * MAX_SIDE)


def seeds():
    for rows in BOARDS:
        yield f"board={encode_board(Layout.from_rows(rows), (0, 0))}".encode()
    yield b"level=hard&theme=dark&slot=/posts/1:0"
    yield b"level=daily&slot=post-1"
    yield b"level=daily&date=2027-01-03"
    yield b"width=30&height=16&mines=170&mode=safe-start"


def check(data):
    parameters = dict(parse_qsl(data.decode(errors="replace"), keep_blank_values=True))
    if "board" in parameters:
        follow(parameters | {"board": mended(parameters["board"])})
    return follow(parameters)


def mended(code):
    """The code with the right checksum, which the fuzzer would seldom hit by itself."""
    digits = [sign for sign in code[: -board_code.CHECK_DIGITS] if sign in board_code.VALUES]
    bits = "".join(f"{board_code.VALUES[digit]:06b}" for digit in digits)
    return "".join(digits) + f"{int(bits or '0', 2) % board_code.CHECK_PRIME:06x}"


def follow(parameters):
    link = Link(parameters, NO_GUESS)
    # Both go into storage keys, where a slash or a space would name another game.
    assert re.fullmatch(r"[\w~-]{0,64}", link.slot, re.ASCII)
    assert re.fullmatch(r"[\w-]{0,64}", link.asks_for, re.ASCII)
    if link.fault:
        assert isinstance(link.fault, GameError) and str(link.fault)
        assert link.asks_for == (DAILY if isinstance(link.fault, BadDate) else "")
        return False
    if link.day is not None:
        assert write_date(link.day) in parameters["date"]
    if link.level:
        check_board(*link.level.size, link.options.get("mode", NO_GUESS))
    if link.board:
        layout, start = link.board
        assert layout.grid.contains(*start) and max(layout.width, layout.height) <= MAX_SIDE
        assert Layout.from_rows(layout.rows) == layout
        assert decode_board(encode_board(layout, start)) == link.board
    return True
