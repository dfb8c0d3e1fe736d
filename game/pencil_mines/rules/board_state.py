"""The rules: what each move does to a board. Nothing here knows of time or storage."""

from pencil_mines.rules.grid import Grid, Squares, first_of
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import (
    CHORD,
    DISARM,
    FLAG,
    GO_OFF,
    MARKS,
    OPEN,
    QUESTION,
    UNDO,
    UNMARK,
    Move,
)

READY = "ready"
PLAYING = "playing"
DISARMING = "disarming"
WON = "won"
LOST = "lost"

SETS = ("opened", "flagged", "questioned", "struck", "opened_with_strike")


class BoardState:
    """One board and the marks on it. Flags can be placed before there is a layout."""

    def __init__(
        self,
        grid: Grid,
        layout: "Layout | None" = None,
        status: str = READY,
        opened: Squares = 0,
        flagged: Squares = 0,
        questioned: Squares = 0,
        struck: Squares = 0,
        opened_with_strike: Squares = 0,
    ) -> None:
        self.grid = grid
        self.layout = layout
        self.status = status
        self.opened = opened
        self.flagged = flagged
        self.questioned = questioned
        self.struck = struck
        self.opened_with_strike = opened_with_strike  # by the chord that went on to strike a mine
        # Counting the squares of a huge board is slow, so the counts are kept running.
        self.opened_count = opened.bit_count()
        self.flag_count = flagged.bit_count()

    @property
    def is_untouched(self) -> bool:
        return self.status == READY and not self.flagged and not self.questioned

    @property
    def is_over(self) -> bool:
        return self.status == WON or self.status == LOST

    @property
    def is_under_way(self) -> bool:
        return self.status == PLAYING or self.status == DISARMING

    def has(self, squares: Squares, x: int, y: int) -> bool:
        return bool(squares & self.grid.square(x, y))

    def copy(self) -> "BoardState":
        sets = [getattr(self, name) for name in SETS]
        return BoardState(self.grid, self.layout, self.status, *sets)

    def lay(self, layout: Layout) -> None:
        self.layout = layout

    def move_to_reveal(self, x: int, y: int) -> Move:
        return CHORD if self.has(self.opened, x, y) else OPEN, x, y

    def move_to_mark(self, x: int, y: int, questions: bool) -> Move:
        """A flag, then a question mark if those are in use, then nothing again."""
        if self.has(self.flagged, x, y):
            return QUESTION if questions else UNMARK, x, y
        return UNMARK if self.has(self.questioned, x, y) else FLAG, x, y

    def mark_on(self, x: int, y: int) -> str:
        """The kind of move that would leave a square marked as it is now."""
        if self.has(self.flagged, x, y):
            return FLAG
        return QUESTION if self.has(self.questioned, x, y) else UNMARK

    def certain_flags(self, x: int, y: int) -> list[Move]:
        """The flags missing around a number that has just as many hidden neighbours."""
        around = self.grid.around(self.grid.square(x, y))
        hidden = around ^ around & self.opened
        # That is so exactly if they are all mines, so the layout gives nothing away.
        if not self.layout or not self.has(self.opened, x, y) or hidden & ~self.layout.mined:
            return []
        return [(FLAG, *square) for square in self.grid.places(hidden & ~self.flagged)]

    def apply(self, move: Move) -> Squares:
        """Make a move. Returns the squares that changed: none where the move does not apply."""
        kind, x, y = move
        square, layout = self.grid.square(x, y), self.layout
        if self.struck:
            return self._settle_strike(kind) if square == self.struck else 0
        if self.status == WON:
            return 0
        if kind in MARKS:
            return self._mark(kind, square)
        if layout and kind == CHORD:
            return self._chord(layout, square, y)
        if layout and kind == OPEN and not (square & self.opened or square & self.flagged):
            return self._open(layout, square, y)
        return 0

    def before_strike(self) -> "BoardState":
        """The board as it stood before the move that struck a mine."""
        before = self.copy()
        before._undo()
        return before

    def _settle_strike(self, kind: str) -> Squares:
        """A struck mine is disarmed or goes off, and once it has gone off it can be undone."""
        mine = self.struck
        if self.status == LOST:
            return self._undo() if kind == UNDO else 0
        if kind == GO_OFF:
            self.status = LOST
            return mine
        if kind == DISARM:
            self.status, self.struck, self.opened_with_strike = PLAYING, 0, 0
            return self._mark(FLAG, mine)
        return 0

    def _undo(self) -> Squares:
        """Any square may change, since the end of a game shows the mines and the wrong flags."""
        self.opened ^= self.opened_with_strike
        self.opened_count -= self.opened_with_strike.bit_count()
        self.status, self.struck, self.opened_with_strike = PLAYING, 0, 0
        return self.grid.all

    def _mark(self, kind: str, square: Squares) -> Squares:
        if square & self.opened:
            return 0
        had_flag, had_question = square & self.flagged, square & self.questioned
        if kind == (FLAG if had_flag else QUESTION if had_question else UNMARK):
            return 0
        if had_flag or kind == FLAG:
            self.flagged ^= square
            self.flag_count += -1 if had_flag else 1
        if had_question or kind == QUESTION:
            self.questioned ^= square
        return square

    def _chord(self, layout: Layout, square: Squares, y: int) -> Squares:
        if not square & self.opened:
            return 0
        around = self.grid.around(square)
        flags = around & self.flagged
        if self._count_near(flags, y) != self._count_near(around & layout.mined, y):
            return 0
        return self._open(layout, around ^ flags ^ around & self.opened, y)

    def _open(self, layout: Layout, squares: Squares, y: int) -> Squares:
        """Open hidden squares in reading order, up to the first mine, and spread from blanks."""
        mined = squares & layout.mined
        if mined:
            self.struck = first_of(mined)
            squares &= self.struck - 1
        blanks = squares & layout.blanks
        if blanks:
            free = self.grid.all ^ (self.opened | self.flagged)
            squares |= self.grid.around(self.grid.spread(blanks, layout.blanks & free)) & free
            self.opened_count += squares.bit_count()
        else:
            self.opened_count += self._count_near(squares, y)
        self.opened |= squares
        if self.questioned:
            self.questioned ^= self.questioned & squares
        if mined:
            self.opened_with_strike = squares
            self.status = DISARMING
            return squares | self.struck
        cleared = self.opened_count == layout.width * layout.height - layout.mines
        self.status = WON if cleared else PLAYING
        return squares

    def _count_near(self, squares: Squares, y: int) -> int:
        """Count squares that lie within a row of `y`, without reading the rows above."""
        return (squares >> max(0, y - 1) * self.grid.stride).bit_count()
