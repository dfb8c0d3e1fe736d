"""Everything the game refuses, by name."""


class GameError(Exception):
    """The base of every error that the game raises on purpose."""


class BadArgument(GameError, ValueError):
    """An argument of the wrong kind, or a square that is off the board."""


class ImpossibleBoard(GameError):
    """A size or a number of mines that cannot exist."""


class GaveUp(GameError):
    """Dealing reached its work limit."""


class Contradiction(GameError):
    """No layout fits the position."""


class TooComplex(GameError):
    """A hint or the odds reached their work limit."""


class Damaged(GameError):
    """A save, board code or records file that cannot be read."""


class TooNew(Damaged):
    """Text in a format from a later release."""


class ImpossibleReplay(Damaged):
    """A replay of a game that cannot have been played."""
