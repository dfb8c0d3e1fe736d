"""A game for Python programs to play."""

import time
from dataclasses import dataclass

from pencil_mines.errors import BadArgument
from pencil_mines.reasoning.position import Position, position_of
from pencil_mines.reasoning.review import KIND_NAMES, Review
from pencil_mines.rules.game import Game
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import RANDOM, level_of
from pencil_mines.rules.moves import Move, TimedMove
from pencil_mines.rules.notation import check_square, describe
from pencil_mines.rules.replay import Replay
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.steps import finish


@dataclass(frozen=True)
class ReviewedMove:
    """A move, `ms` after the first square was opened. docs/replays.md explains the last two."""

    kind: str
    x: int
    y: int
    ms: int
    verdict: str | None
    chance: float | None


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
        self._game = Game(level, RANDOM, stamp=0, now=lambda: time.monotonic() * 1000)
        self._game.lay(layout, None)
        self._layout = layout
        # The game's own history has a limit, which a program can pass.
        self._moves: list[TimedMove] = []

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
        board = self._game.board
        return position_of(self._layout, board.opened, board.flagged)

    def reveal(self, x: int, y: int) -> None:
        """Open a square, or chord on a number."""
        check_square("The square", x, y, self._game.grid)
        self._make(self._game.board.move_to_reveal(x, y))

    def flag(self, x: int, y: int) -> None:
        """Put a flag on a hidden square, or take it off."""
        check_square("The square", x, y, self._game.grid)
        self._make(self._game.board.move_to_mark(x, y, questions=False))

    def review(self) -> list[ReviewedMove]:
        """Each move so far that changed the board, judged by what could be seen before it."""
        review = Review(Replay(self._layout, self._moves, len(self._moves), aided=False))
        finish(review.run())
        return [
            ReviewedMove(KIND_NAMES[kind], x, y, ms, review.verdicts[index], review.chances[index])
            for index, ((kind, x, y), ms) in enumerate(self._moves)
        ]

    def _make(self, move: Move) -> None:
        if self._game.make(move, may_disarm=False) and self._game.last_move:
            last, ms = self._game.last_move
            self._moves.append((move, ms))
            if last != move:  # it set off a mine
                self._moves.append((last, ms))

    def __repr__(self) -> str:
        level = self._game.level
        return f"<Play {level.width} x {level.height} with {level.mines} mines, {self.status}>"
