"""The kinds of move. A move is data, so one mechanism plays, saves and replays it."""

from pencil_mines.errors import Damaged
from pencil_mines.rules.grid import Grid
from pencil_mines.whole_numbers import wholes

Move = tuple[str, int, int]  # a kind, and the square's x and y
TimedMove = tuple[Move, int]  # with the game's clock, in milliseconds

OPEN = "o"
CHORD = "c"
FLAG = "f"
QUESTION = "q"
UNMARK = "u"
MARKS = (FLAG, QUESTION, UNMARK)
CLICKS = (OPEN, CHORD, *MARKS)
# These are made on the mine that was struck.
DISARM = "d"
GO_OFF = "g"
UNDO = "z"
KINDS = (*CLICKS, DISARM, GO_OFF, UNDO)


def write_move(move: Move, ms: int) -> str:
    """
    >>> write_move((FLAG, 4, 7), 1250)
    'f,4,7,1250'
    """
    return f"{move[0]},{move[1]},{move[2]},{ms}"


def read_move(text: str, grid: Grid) -> TimedMove:
    kind, *numbers = text.split(",")
    x, y, ms = wholes(" ".join(numbers), 3)
    if kind not in KINDS or not grid.contains(x, y):
        raise Damaged(f"{text[:40]!r} is not a move")
    return (kind, x, y), ms
