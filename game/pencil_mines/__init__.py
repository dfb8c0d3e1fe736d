"""Deal mine-clearing boards that need no guess, play them and reason about them: docs/api.md."""

from pencil_mines.api import generate, grade, hint, odds, read_board, write_board
from pencil_mines.errors import (
    BadArgument,
    Contradiction,
    GameError,
    GaveUp,
    ImpossibleBoard,
    TooComplex,
)
from pencil_mines.play import Play, ReviewedMove
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint, Reason, Step
from pencil_mines.rules.layout import Layout

__all__ = [
    "BadArgument",
    "Contradiction",
    "GameError",
    "GaveUp",
    "Hint",
    "ImpossibleBoard",
    "Layout",
    "Play",
    "Position",
    "Reason",
    "ReviewedMove",
    "Step",
    "TooComplex",
    "generate",
    "grade",
    "hint",
    "odds",
    "read_board",
    "write_board",
]
