"""A replay as text for a link or a file. docs/formats.md gives the format."""

from pencil_mines.errors import Damaged, ImpossibleReplay, TooNew
from pencil_mines.rules.grid import Grid, join
from pencil_mines.rules.history import MOST_MOVES
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import MAX_SIDE
from pencil_mines.rules.playback import Playback
from pencil_mines.rules.replay import MOVES_PER_STEP, Replay
from pencil_mines.sharing.board_code import CHECK_DIGITS, CHECK_PRIME, DIGITS, VALUES
from pencil_mines.sharing.move_coder import MoveCoder
from pencil_mines.sharing.range_coder import BASE, Reader, Tally, Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

VERSION = 1
LONGEST = 1_000_000  # characters: twice what the largest board with the longest history takes
SIDE_BITS = 9
COUNT_BITS = 24  # for the moves and the clicks
# A board code's sum starts from 0, so that neither kind of code passes for the other.
FIRST_CHECK = 1

DIGITS_PER_STEP = 2_000


def write_replay(replay: Replay) -> "Steps[str]":
    """The code of a replay. Raises `ImpossibleReplay` if it has no move, or time runs backwards."""
    layout, moves, writer = replay.layout, replay.moves, Writer()
    _check_counts(len(moves), replay.clicks)
    counts = Tally(COUNT_BITS + 1)
    writer.number(counts, len(moves))
    writer.number(counts, replay.clicks)
    writer.bits(1, int(replay.aided))
    writer.bits(SIDE_BITS, layout.width)
    writer.bits(SIDE_BITS, layout.height)
    for row in layout.grid.rows(layout.mined):
        writer.bits(layout.width, row)
        yield 0
    coder = MoveCoder(layout)
    for done, move in enumerate(moves, 1):
        coder.write(writer, move)
        if done % MOVES_PER_STEP == 0:
            yield done / len(moves)
    digits = writer.digits()
    digits.insert(0, VERSION)
    return (yield from seal(digits))


def read_replay(code: str, checks_moves: bool = True) -> "Steps[Replay]":
    """Raises `Damaged` or `TooNew`, and `ImpossibleReplay` if a move breaks the rules.

    Checking the moves means making them all, which takes seconds on the largest boards. To show
    a replay at once, turn `checks_moves` off: `Playback` and `Review` then raise
    `ImpossibleReplay` when they come to such a move.
    """
    digits = yield from _unseal(code)
    if digits[0] > VERSION:
        raise TooNew("This replay is from a later release of the game.")
    if digits[0] != VERSION:
        raise Damaged("This code does not describe a replay.")
    reader, counts = Reader(digits[1:]), Tally(COUNT_BITS + 1)
    length, clicks, aided = reader.number(counts), reader.number(counts), bool(reader.bits(1))
    _check_counts(length, clicks)
    replay = Replay((yield from _read_layout(reader)), [], clicks, aided)
    coder = MoveCoder(replay.layout)
    for done in range(1, length + 1):
        replay.moves.append(coder.read(reader))
        if done % MOVES_PER_STEP == 0:
            yield done / length
    if not reader.is_at_end:
        raise Damaged("This replay goes on past its last move.")
    if checks_moves:
        yield from Playback(replay).prepare()
    return replay


def seal(digits: list[int]) -> "Steps[str]":
    """Those digits as text, with their checksum."""
    pieces, check = [], FIRST_CHECK
    for start in range(0, len(digits), DIGITS_PER_STEP):
        piece = digits[start : start + DIGITS_PER_STEP]
        pieces.append("".join([DIGITS[digit] for digit in piece]))
        check = _checked(check, piece)
        yield 1
    return "".join(pieces) + _in_hex(check)


def _unseal(code: str) -> "Steps[list[int]]":
    if not isinstance(code, str) or len(code) <= CHECK_DIGITS:
        raise Damaged("This replay is too short.")
    if len(code) > LONGEST:
        raise Damaged(f"This replay is longer than the limit of {LONGEST} characters.")
    text, check = code[:-CHECK_DIGITS], FIRST_CHECK
    digits: list[int] = []
    for start in range(0, len(text), DIGITS_PER_STEP):
        piece = [VALUES.get(sign, BASE) for sign in text[start : start + DIGITS_PER_STEP]]
        if BASE in piece:
            place = start + piece.index(BASE) + 1
            raise Damaged(f"Character {place} of this replay is one that no code has.")
        digits.extend(piece)
        check = _checked(check, piece)
        yield 0
    if code[-CHECK_DIGITS:] != _in_hex(check):
        raise Damaged("This replay was changed or cut short.")
    return digits


def _read_layout(reader: Reader) -> "Steps[Layout]":
    width, height = reader.bits(SIDE_BITS), reader.bits(SIDE_BITS)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ImpossibleReplay(f"No board is {width} by {height} squares.")
    rows = []
    for _ in range(height):
        rows.append(reader.bits(width))
        yield 0
    grid = Grid.of(width, height)
    mined = join(rows, grid.stride)
    if mined == grid.all:
        raise ImpossibleReplay("This replay's board has no safe square.")
    return Layout(grid, mined)


def _check_counts(moves: int, clicks: int) -> None:
    if not 0 < moves <= MOST_MOVES:
        raise ImpossibleReplay(f"A replay has from 1 to {MOST_MOVES} moves, not {moves}.")
    if not 0 <= clicks < 1 << COUNT_BITS:
        raise ImpossibleReplay(f"No game takes {clicks} clicks.")


def _checked(check: int, digits: list[int]) -> int:
    for digit in digits:
        check = (check * BASE + digit) % CHECK_PRIME
    return check


def _in_hex(check: int) -> str:
    return hex(check)[2:].zfill(CHECK_DIGITS)
