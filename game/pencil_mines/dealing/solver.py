"""The dealer's solver: can reasoning alone clear this layout?

It knows three rules: one number, two numbers that share squares, and the count of mines left.
It reads the layout as a short cut for arithmetic: "every unknown square beside this number is
safe" is true exactly when the number says so. Hints never use it, since they must not peek.
"""

from pencil_mines.rules.grid import PAIRS, Grid, Squares

Sides = tuple[Squares, Squares, Squares, Squares, Squares]


class Solver:
    """A game that is played by the rules alone, a few rounds at a time.

    `opened` are the numbers in view. `mines` and `safe` are the squares that are still unknown.
    """

    def __init__(self, grid: Grid, mined: Squares, first: Squares, uses_pairs: bool = True) -> None:
        self.grid = grid
        self._uses_pairs = uses_pairs
        self.opened = first
        self.mines = mined
        self.safe = grid.all ^ mined ^ first
        self.stuck = False

    @property
    def cleared(self) -> bool:
        """When only mines or no mines are unknown, the count of mines left settles the rest."""
        return not (self.mines and self.safe)

    def advance(self, rounds: int) -> int:
        """Reason until cleared or stuck, or for about that many rounds. Returns the rounds used."""
        stride = self.grid.stride
        opened, mines, safe = self.opened, self.mines, self.safe
        used = 0
        while mines and safe and used < rounds:
            used = used + 1
            # This loop is most of the cost of dealing, so `Grid.around` is written out in it.
            row = mines | mines << 1 | mines >> 1
            by_mine = opened & (row | row << stride | row >> stride)
            row = safe | safe << 1 | safe >> 1
            by_safe = opened & (row | row << stride | row >> stride)
            decided = by_mine ^ by_safe
            if decided:
                row = decided | decided << 1 | decided >> 1
                settled = row | row << stride | row >> stride
            else:
                settled, tried = (
                    _settle_pairs(by_safe, mines, safe, stride) if self._uses_pairs else (0, 0)
                )
                used = used + 2 + tried
                if not settled:
                    self.stuck = True
                    break
            found = safe & settled
            opened, safe, mines = opened | found, safe ^ found, mines ^ mines & settled
        self.opened, self.mines, self.safe = opened, mines, safe
        return used

    def forget(self, squares: Squares, mined: Squares) -> None:
        """Make those squares unknown again, after the mines among them have moved."""
        kept = self.grid.all ^ squares
        self.opened = self.opened & kept
        self.mines = self.mines & kept | squares & mined
        self.safe = self.safe & kept | squares ^ squares & mined
        self.stuck = False


def has_coin_toss(grid: Grid, mined: Squares) -> bool:
    """Whether a mine could trade places with the square next to it, and change no other number.

    No reasoning clears such a layout, and this finds out for the price of two rounds.
    """
    stride = grid.stride
    safe = grid.all ^ mined
    for along, across in ((1, stride), (stride, 1)):
        unlike = safe & mined >> along | mined & safe >> along
        witnesses = safe | safe << across | safe >> across
        if unlike & (witnesses << along | witnesses >> 2 * along) != unlike:
            return True
    return False


def _settle_pairs(
    numbers: Squares, mines: Squares, safe: Squares, stride: int
) -> tuple[Squares, int]:
    """The squares that comparing two numbers settles, and how many offsets were tried.

    Two numbers settle the squares that they do not share when those of one are all mines and
    those of the other all safe: only then is their difference as large as it could be.
    """
    mines_x, mines_y = _unshared(mines, stride)
    safe_x, safe_y = _unshared(safe, stride)
    tried = 0
    for dx, dy in PAIRS:
        tried = tried + 1
        offset = dy * stride + dx
        not_first = safe_x[dx] | safe_y[dy] | (mines_x[-dx] | mines_y[-dy]) >> offset
        not_second = mines_x[dx] | mines_y[dy] | (safe_x[-dx] | safe_y[-dy]) >> offset
        firsts = numbers & numbers >> offset & (not_first ^ not_second)
        if firsts:
            first_x, first_y = _unshared(firsts, stride)
            second_x, second_y = _unshared(firsts << offset, stride)
            return first_x[-dx] | first_y[-dy] | second_x[dx] | second_y[dy], tried
    return 0, tried


def _unshared(squares: Squares, stride: int) -> tuple[Sides, Sides]:
    """Who has one of `squares` in a part of their neighbourhood that a partner does not see.

    The first tuple is indexed by the partner's dx, and the second by its dy, from -2 to 2.
    """
    column = squares | squares << stride | squares >> stride
    row = squares | squares << 1 | squares >> 1
    west, east, north, south = column << 1, column >> 1, row << stride, row >> stride
    return (0, west, west | column, east | column, east), (
        0,
        north,
        north | row,
        south | row,
        south,
    )
