"""The rules: what each move does to a board. Nothing here knows of time or storage."""

from pencil_mines.rules.grid import Grid, Squares
from pencil_mines.rules.layout import Layout

READY = "ready"
PLAYING = "playing"
DISARMING = "disarming"
WON = "won"
LOST = "lost"

# A move is a kind and a square, so that the one mechanism plays, saves and replays it.
Move = tuple[str, int, int]
OPEN = "o"
CHORD = "c"
FLAG = "f"
QUESTION = "q"
UNMARK = "u"


class Play:
    """One board and the marks on it. Flags can be placed before there is a layout."""

    def __init__(self, grid: Grid, layout: "Layout | None" = None) -> None:
        self.grid = grid
        self.layout = layout
        self.status = READY
        self.opened: Squares = 0
        self.flagged: Squares = 0
        self.questioned: Squares = 0
        self.struck: Squares = 0
        self.opened_with_strike: Squares = 0  # by the chord that went on to strike a mine
        # Counting the squares of a huge board is slow, so the counts are kept running.
        self.opened_count = 0
        self.flag_count = 0

    @property
    def is_over(self) -> bool:
        return self.status == WON or self.status == LOST

    @property
    def is_under_way(self) -> bool:
        return self.status == PLAYING or self.status == DISARMING

    def has(self, squares: Squares, x: int, y: int) -> bool:
        return bool(squares & self.grid.square(x, y))

    def apply(self, move: Move) -> Squares:
        """Make a move. Returns the squares that changed: none where the move does not apply."""
        kind, x, y = move
        if self.status != READY and self.status != PLAYING:
            return 0
        square = self.grid.square(x, y)
        if kind != OPEN and kind != CHORD:
            return self._mark(kind, square)
        layout = self.layout
        if layout is None:
            return 0
        if kind == CHORD:
            return self._chord(layout, square, y)
        if square & self.opened or square & self.flagged:
            return 0
        return self._open(layout, square, y)

    def disarm(self) -> None:
        """Flag the struck mine, and play on."""
        square = self.struck
        self.struck = self.opened_with_strike = 0
        self.status = PLAYING
        self._mark(FLAG, square)

    def go_off(self) -> None:
        self.status = LOST

    def before_strike(self) -> "Play":
        """The board as it stood before the move that struck a mine."""
        before = Play(self.grid, self.layout)
        before.opened = self.opened ^ self.opened_with_strike
        before.flagged, before.questioned = self.flagged, self.questioned
        before.status = PLAYING
        before.recount()
        return before

    def recount(self) -> None:
        self.opened_count = self.opened.bit_count()
        self.flag_count = self.flagged.bit_count()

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
            self.struck = mined & -mined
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
