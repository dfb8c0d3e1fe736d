"""A game for Python programs to play."""

from pencil_mines.errors import BadArgument
from pencil_mines.reasoning.position import Position
from pencil_mines.rules.game import Game
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import RANDOM, level_of
from pencil_mines.rules.notation import check_square, describe
from pencil_mines.rules.visible_rows import visible_rows


class Play:
    """A layout, and the moves made on it so far. It follows the same rules as the page.

    >>> play = Play(Layout.from_rows(["..*.", "...."]))
    >>> play.reveal(0, 0)
    >>> play.status, play.rows
    ('playing', ['01##', '01##'])
    """

    def __init__(self, layout: Layout) -> None:
        if not isinstance(layout, Layout):
            raise BadArgument(
                f"Expected a Layout, not {describe(layout)}. "
                "Make one with generate or Layout.from_rows."
            )
        level = level_of(layout.width, layout.height, layout.mines)
        self._game = Game(level, RANDOM, stamp=0, now=lambda: 0)
        self._game.lay(layout, None)

    @property
    def status(self) -> str:
        """One of "ready", "playing", "won" and "lost"."""
        return self._game.status

    @property
    def rows(self) -> list[str]:
        """What a player would see."""
        return visible_rows(self._game.board)

    @property
    def position(self) -> Position:
        """The same, for `hint` and `odds`. Later moves do not change it."""
        return Position.from_rows(self.rows, self._game.level.mines)

    def reveal(self, x: int, y: int) -> None:
        """Open a square, or chord on a number."""
        check_square("The square", x, y, self._game.grid)
        self._game.make(self._game.board.move_to_reveal(x, y), may_disarm=False)

    def flag(self, x: int, y: int) -> None:
        """Put a flag on a hidden square, or take it off."""
        check_square("The square", x, y, self._game.grid)
        self._game.make(self._game.board.move_to_mark(x, y, questions=False), may_disarm=False)

    def __repr__(self) -> str:
        level = self._game.level
        return f"<Play {level.width} x {level.height} with {level.mines} mines, {self.status}>"
