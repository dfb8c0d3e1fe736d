"""Other programs' boards, as a file's bytes. Whatever is read must survive being written."""

from pencil_mines.api import read_board, write_board
from pencil_mines.errors import BadArgument
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import MAX_SIDE
from pencil_mines.sharing.board_code import encode_board
from tests.fuzz.storage import EDGES

WORDS = (
    *EDGES,
    *("?b=", "&m=", "#board=", "position=", "https://", "%3A", "%25", "%20", "```", "\r\n"),
    *("9x9", ":", ",m", ",u", ":r", "n10", "X1", "#", "0x", "00 ", "ff ", "||:", ":||"),
    *("*", ".", "[[", '"', "\t", "\ufeff", "💣", "．", "٣", "²", "İ"),
)
LAYOUT = Layout.from_rows(["..*.", "....", "*..."])


def seeds():
    mbf = write_board(LAYOUT, None, "mbf")
    yield from (mbf, mbf.hex(" ").encode())
    yield from (write_board(LAYOUT, (3, 2), name).encode() for name in ("ptt", "rows", "tatham"))
    yield b"https://example.org/mines.html#9x9n10:7,8,mc0d6254bc6da9d1f40490"
    yield f"https://example.org/#board={encode_board(LAYOUT, (3, 2))}".encode()
    yield b"[[0, 0, 1], [0, 0, 0]]"
    yield "01*1\r\n1211\r\n*100".encode("utf-16")


def check(data):
    try:
        layout, start = read_board(data)
    except BadArgument as error:
        assert 0 < len(str(error)) < 200
        return False
    assert max(layout.width, layout.height) <= MAX_SIDE
    assert Layout.from_rows(layout.rows) == layout
    assert start is None or layout.grid.contains(*start)
    assert read_board(write_board(layout, start, "tatham")) == (layout, start)
    return True
