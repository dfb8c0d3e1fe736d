"""Deals a board: checks what was asked for, and keeps the promise of each mode."""

from pencil_mines.dealing.dealer import Dealer, GentleDealer
from pencil_mines.dealing.rng import Rng
from pencil_mines.errors import BadArgument, ImpossibleBoard
from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import GENTLE, LOGICS, MODES, NO_GUESS, RANDOM, STANDARD
from pencil_mines.rules.notation import check_size, check_square, check_whole, describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

# A page has these from the start. The dealer of tough boards is in `tough.py`.
DEALERS = {GENTLE: GentleDealer, STANDARD: Dealer}


def most_mines(width: int, height: int, mode: str) -> int:
    """The most mines that fit, wherever the first square is.

    >>> most_mines(9, 9, "no-guess"), most_mines(9, 9, "random"), most_mines(2, 2, "safe-start")
    (72, 80, 0)
    """
    kept_safe = 1 if mode == RANDOM else min(width, 3) * min(height, 3)
    return max(0, width * height - kept_safe)


def check_board(width: int, height: int, mines: int, mode: str) -> None:
    """Refuse a board that some first square would leave no room for."""
    _check_kinds(width, height, mines, mode)
    _check_room(width, height, mines, most_mines(width, height, mode))


def check_logic(logic: str, mode: str) -> None:
    if logic not in LOGICS:
        raise BadArgument(f"The logic must be one of {', '.join(LOGICS)}, not {describe(logic)}.")
    if logic != STANDARD and mode != NO_GUESS:
        raise BadArgument(f"The logic {logic} needs the mode {NO_GUESS}, not {describe(mode)}.")


def is_long_shot(width: int, height: int, mines: int) -> bool:
    """Whether No guessing may work for many seconds, only to give up."""
    return width * height > 100 * 100 and mines > 0.4 * width * height


def deal(
    width: int,
    height: int,
    mines: int,
    start: Square,
    mode: str,
    seed: int,
    dealer: "type[Dealer]" = Dealer,
) -> "Steps[Layout]":
    """A layout to be opened at `start`. Bad arguments are refused before the first step."""
    _check_kinds(width, height, mines, mode)
    check_whole("The seed", seed)
    grid = Grid.of(width, height)
    check_start(grid, start)
    first = grid.square(start[0], start[1])
    clear = 0 if mode == RANDOM else grid.around(first)
    _check_room(width, height, mines, width * height - max(1, clear.bit_count()))
    return _lay_out(dealer(grid, mines, first, clear, Rng(seed)), mode)


def _lay_out(dealer: Dealer, mode: str) -> "Steps[Layout]":
    mined = yield from (dealer.solvable() if mode == NO_GUESS else dealer.scatter())
    layout = Layout(dealer.grid, mined)
    assert layout.mines == dealer.mines
    return layout


def _check_kinds(width: int, height: int, mines: int, mode: str) -> None:
    check_whole("The number of mines", mines)
    if mode not in MODES:
        raise BadArgument(f"The mode must be one of {', '.join(MODES)}, not {describe(mode)}.")
    check_size(width, height)


def _check_room(width: int, height: int, mines: int, most: int) -> None:
    if not 0 <= mines <= most:
        raise ImpossibleBoard(
            f"This {width} x {height} board holds from 0 to {most} mines, not {describe(mines)}."
        )


def check_start(grid: Grid, start: Square) -> None:
    if not isinstance(start, (tuple, list)) or len(start) != 2:
        raise BadArgument(f"The start must be a pair of x and y, not {describe(start)}.")
    check_square("The start", start[0], start[1], grid)
