"""The preset sizes, and the ways to deal a board."""

MAX_SIDE = 500

NO_GUESS = "no-guess"
SAFE_START = "safe-start"
RANDOM = "random"
MODES = (NO_GUESS, SAFE_START, RANDOM)

# How much reasoning a No guessing board takes. Every other board counts as standard.
GENTLE = "gentle"
STANDARD = "standard"
TOUGH = "tough"
LOGICS = (GENTLE, STANDARD, TOUGH)

CUSTOM = "custom"
DAILY = "daily"


class Level:
    """A size of board, under the id that its records are kept by."""

    def __init__(self, name: str, width: int, height: int, mines: int) -> None:
        self.name = name
        self.width = width
        self.height = height
        self.mines = mines

    @property
    def size(self) -> tuple[int, int, int]:
        return self.width, self.height, self.mines


PHONE_LEVELS = (Level("easy", 8, 10, 10), Level("medium", 10, 13, 22), Level("hard", 12, 16, 40))
LARGER_LEVELS = (
    Level("beginner", 9, 9, 10),
    Level("intermediate", 16, 16, 40),
    Level("expert", 30, 16, 99),
    Level("superhuman", 50, 50, 500),
    Level("extraterrestrial", 100, 100, 2000),
)
LEVELS = {level.name: level for level in PHONE_LEVELS + LARGER_LEVELS}


def record_name(level: str, logic: str) -> str:
    """What a level's games of one logic are counted under.

    >>> record_name("easy", "standard"), record_name("easy", "tough")
    ('easy', 'easy-tough')
    """
    return level if logic == STANDARD else f"{level}-{logic}"


def level_of(width: int, height: int, mines: int) -> Level:
    """The preset of that size, or else a custom level.

    >>> level_of(30, 16, 99).name, level_of(30, 16, 100).name
    ('expert', 'custom')
    """
    for level in LEVELS.values():
        if level.size == (width, height, mines):
            return level
    return Level(CUSTOM, width, height, mines)
