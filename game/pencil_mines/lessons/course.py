"""The lessons, in their order. An id is public: it is in addresses, embeds and saved progress."""

from pencil_mines.rules.grid import Grid

FIRST_STEPS = "first-steps"
LESSONS = (
    FIRST_STEPS,
    "all-found",
    "all-flagged",
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "reducing",
    "counting",
    "several",
)
WALLS = {"1-2-1": "*.*", "1-2-2-1": ".**."}  # what lies opposite the numbers of a long pattern

GRID = Grid(7, 5)  # seven squares of 44 px fill a phone of 320
TALL_GRID = Grid(7, 6)  # on which a long pattern can also stand upright
GAME_GRID = Grid(5, 5)


def grid_of(lesson: str) -> Grid:
    return GAME_GRID if lesson == FIRST_STEPS else TALL_GRID if lesson in WALLS else GRID


def needed_to_pass(lesson: str) -> int:
    """How many positions must be solved. One could be a fluke, but not a whole game."""
    return 1 if lesson == FIRST_STEPS else 3
