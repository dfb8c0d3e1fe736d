"""The figures by which players compare games. They are counted as ms-toollib counts them."""

from pencil_mines.rules.board_state import WON, BoardState
from pencil_mines.rules.game import Game
from pencil_mines.rules.layout import Layout, count_regions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.rules.grid import Squares
    from pencil_mines.steps import Steps

SHORTEST_MS = 10  # a game that the clock shows as 00:00.00 has no rate


class Figures:
    """`done` is the part of the board's 3BV that was cleared: all of it after a win."""

    def __init__(
        self, three_bv: int, done: int, ms: int, presses: int, is_flagless_win: bool
    ) -> None:
        self.three_bv = three_bv
        self.done = done
        self.ms = ms
        self.presses = presses
        self.is_flagless_win = is_flagless_win

    @property
    def rate(self) -> "float | None":
        """3BV done in a second."""
        return self.done * 1000 / self.ms if self.ms >= SHORTEST_MS else None

    @property
    def efficiency(self) -> float:
        return self.done / max(1, self.presses)


def figures_of(board: BoardState, ms: int, presses: int, flagged: bool) -> "Steps[Figures]":
    """`flagged` is whether a flag was placed at any time."""
    layout, opened, is_won = board.layout, board.opened, board.status == WON
    three_bv = done = 0
    if layout:
        three_bv = done = yield from layout.three_bv_steps()
        if not is_won:
            done = yield from _three_bv_done(layout, opened)
    return Figures(three_bv, done, ms, presses, is_won and not flagged)


def figures_of_game(game: Game) -> "Steps[Figures]":
    return figures_of(game.board, game.clock.elapsed, game.presses, used_flags(game))


def used_flags(game: Game) -> bool:
    """Without all its moves, a game cannot show that it used none."""
    return not game.history or not game.history.is_whole or game.history.has_flags


def _three_bv_done(layout: Layout, opened: "Squares") -> "Steps[int]":
    """An opening counts once all its blanks are open, which a flag on one of them can delay."""
    grid = layout.grid
    blanks = layout.blanks & opened
    unfinished = grid.spread(blanks & grid.around(layout.blanks ^ blanks), blanks)
    openings = yield from count_regions(grid.rows(blanks ^ unfinished))
    return openings + (opened ^ opened & grid.around(layout.blanks)).bit_count()
