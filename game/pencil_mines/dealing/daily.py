"""The board that everyone gets on one date, with no server."""

from pencil_mines.dealing.dates import FIRST_DAY
from pencil_mines.dealing.dealer import Dealer
from pencil_mines.dealing.rng import Rng
from pencil_mines.errors import GaveUp
from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, Level
from pencil_mines.rules.notation import check_whole
from pencil_mines.steps import finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

# The size of Medium. These are its own numbers, since every release must deal the same board.
WIDTH, HEIGHT, MINES = 10, 13, 22
DAILY_LEVEL = Level(DAILY, WIDTH, HEIGHT, MINES)
SALT = 0xDA11_B0A2D
DRAWS = 1_000  # about half of all draws pass
DAYS_SEARCHED = 400


def daily_board(day: int) -> "Steps[tuple[Layout, Square]]":
    """The No guessing board and first square for a day, counted from 1970-01-01."""
    check_whole("The day", day)
    grid = Grid.of(WIDTH, HEIGHT)
    rng, start = _begin(day)
    first = grid.square(start[0], start[1])
    mined = yield from Dealer(grid, MINES, first, grid.around(first), rng).redraw(DRAWS)
    if mined is None:
        raise GaveUp(f"Found no board for day {day}.")
    return Layout(grid, mined), start


def day_of_board(layout: Layout, start: Square, today: int) -> "int | None":
    """The recent day whose board this is. Only one day in 88 has its first square, and is dealt."""
    if (layout.width, layout.height, layout.mines) == DAILY_LEVEL.size:
        for day in range(today, max(FIRST_DAY - 1, today - DAYS_SEARCHED), -1):
            if _begin(day)[1] == start and finish(daily_board(day))[0] == layout:
                return day
    return None


def _begin(day: int) -> tuple[Rng, Square]:
    rng = Rng(day << 64 | SALT)
    return rng, (1 + rng.below(WIDTH - 2), 1 + rng.below(HEIGHT - 2))
