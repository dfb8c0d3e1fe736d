"""Deal mine-clearing boards that need no guess, and reason about them. See docs/api.md."""

from game.core.errors import (
    BadArgument,
    Contradiction,
    GameError,
    GaveUp,
    ImpossibleBoard,
    TooComplex,
)
from game.core.hints import Hint, Reason
from game.core.layout import Layout
from game.core.position import Position
from game.library import generate, hint, odds

__all__ = [
    "BadArgument",
    "Contradiction",
    "GameError",
    "GaveUp",
    "Hint",
    "ImpossibleBoard",
    "Layout",
    "Position",
    "Reason",
    "TooComplex",
    "generate",
    "hint",
    "odds",
]
