"""The board that everyone gets on one date, with no server."""

from game.core.dealer import Dealer
from game.core.errors import GaveUp
from game.core.grid import Grid, Square
from game.core.layout import Layout
from game.core.notation import check_whole
from game.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.core.steps import Steps

# The size of Medium. These are its own numbers, since every release must deal the same board.
WIDTH, HEIGHT, MINES = 10, 13, 22
SALT = 0xDA11_B0A2D
DRAWS = 1_000  # about half of all draws pass


def daily_board(day: int) -> "Steps[tuple[Layout, Square]]":
    """The No guessing board and first square for a day, counted from 1970-01-01 UTC."""
    check_whole("The day", day)
    grid = Grid.of(WIDTH, HEIGHT)
    rng = Rng(day << 64 | SALT)
    start = 1 + rng.below(WIDTH - 2), 1 + rng.below(HEIGHT - 2)
    first = grid.square(start[0], start[1])
    mined = yield from Dealer(grid, MINES, first, grid.around(first), rng).redraw(DRAWS)
    if mined is None:
        raise GaveUp(f"Found no board for day {day}.")
    return Layout(grid, mined), start
