"""Tells which format some text or a file is in, and reads it. Both readers raise BoardFault."""

from pencil_mines.errors import TooNew
from pencil_mines.rules.levels import NO_GUESS
from pencil_mines.rules.notation import swap
from pencil_mines.sharing.board_code import ALPHABET, CHECK_DIGITS, HEADER_DIGITS
from pencil_mines.sharing.link import Link
from pencil_mines.sharing.other_boards.bitmap import Board
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.mbf import LONGEST_MBF, read_hex_pairs, read_mbf
from pencil_mines.sharing.other_boards.packed_text import HEX, PackedText
from pencil_mines.sharing.other_boards.ptt import read_ptt
from pencil_mines.sharing.other_boards.rows import read_plain_rows, read_rows
from pencil_mines.sharing.other_boards.tatham import find_ids, read_tatham
from pencil_mines.sharing.pasted_rows import BRACKETS, QUOTES, lines_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

LONGEST_TEXT = 1_000_000  # characters; the largest board takes 750,000 as a list of lists
LONGEST_FILE = 4 * LONGEST_TEXT  # bytes
_LONGEST_LINK = 150_000  # the largest board takes 62,500 characters as an ID
_FENCE = "```"
_OPENERS = QUOTES + BRACKETS + "<#"


def read_file(data: list[int], text: str) -> "Steps[Board]":
    """A file, as bytes and as the text that they decode to. Past LONGEST_MBF, give no bytes."""
    if 0 < len(data) <= LONGEST_MBF:
        try:
            return read_mbf(data), None
        except BoardFault:
            # The format has no signature, but its small numbers are control characters.
            if any(each < " " and each not in "\t\n\r" for each in text[:100]):
                raise
    return (yield from read_text(text))


def read_text(text: str) -> "Steps[Board]":
    if len(text) > LONGEST_TEXT:
        raise BoardFault("too_long", wanted=LONGEST_TEXT)
    layout = read_plain_rows(text.removeprefix("\ufeff"))
    if layout:
        return layout, None
    lines = lines_of(_without_inline_fences(text))
    yield 0.0
    if len(text) <= _LONGEST_LINK:
        packed = PackedText(lines)
        yield 0.0
        board = yield from _read_link_or_id(packed)
        if board:
            return board
        _refuse_by_name(packed)
    layout = read_hex_pairs(lines)
    yield 0.0
    return layout or read_rows(lines), None


def _without_inline_fences(text: str) -> str:
    """`lines_of` drops a line that starts with a fence, but in a chat it may hold the board."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if _FENCE in line and not line.strip().removeprefix(_FENCE).isalpha():
            lines[number] = swap(line, _FENCE, " " * len(_FENCE))
    return "\n".join(lines)


def _read_link_or_id(text: PackedText) -> "Steps[Board | None]":
    codes = [text.skip(index, QUOTES) for index in text.values_of("board")]
    if codes:
        return _read_code(text, _only(text, codes))
    sizes, mines = text.values_of("b"), text.values_of("m")
    if sizes and mines:
        return read_ptt(text, _only(text, sizes), _only(text, mines)), None
    ids = find_ids(text)
    if ids:
        return (yield from read_tatham(text, _only(text, ids)))
    if sizes or mines:
        raise BoardFault("half_link", text.at((sizes or mines)[0]))
    start = text.skip(0, _OPENERS)
    word = text.text[start : text.skip(start, ALPHABET)]
    if len(word) > HEADER_DIGITS + CHECK_DIGITS and word[0].isalpha():
        try:
            return _read_code(text, start)
        except BoardFault as error:
            # Every code of this release starts with B, and no word or row goes on as one does.
            if error.fault == "too_new" or (word[0] == "B" and "A" in word and _is_mixed(word)):
                raise
    return None


def _is_mixed(word: str) -> bool:
    """Unlike hex pairs, which come in one case."""
    return bool(word.strip(HEX)) or word not in (word.upper(), word.lower())


def _only(text: PackedText, starts: list[int]) -> int:
    """The same board twice, as in a link that shows its own address, is still one board."""
    value = text.word(starts[0], ALPHABET + ":,").rstrip(":,")
    for start in starts[1:]:
        if text.word(start, ALPHABET + ":,").rstrip(":,") != value:
            raise BoardFault("several", text.at(start))
    return starts[0]


def _read_code(text: PackedText, start: int) -> Board:
    """Words may follow one of this game's own codes, or it may be wrapped over several lines."""
    for code in (text.word(start, ALPHABET), text.text[start : text.skip(start, ALPHABET)]):
        link = Link({"board": code}, NO_GUESS)
        if link.board:
            return link.board
        if isinstance(link.fault, TooNew):
            raise BoardFault("too_new")
    raise BoardFault("damaged", text.at(start))


def _refuse_by_name(text: PackedText) -> None:
    """What is known to be neither rows nor hex pairs."""
    if text.values_of("position"):
        raise BoardFault("position")
    if "://" in text.text:
        raise BoardFault("no_board")
    if ":||" in text.text and "||:" in text.text:
        raise BoardFault("discord")
