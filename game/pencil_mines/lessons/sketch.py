"""A position in the making. It knows its mines, which makes single numbers quick to play out."""

from pencil_mines.rules.board_state import PLAYING, BoardState
from pencil_mines.rules.grid import Grid, Squares, indices
from pencil_mines.rules.layout import Layout


class Group:
    """Hidden squares without flags, among which `numbers` say that `need` mines lie."""

    def __init__(self, numbers: Squares, squares: Squares, need: int) -> None:
        self.numbers = numbers
        self.squares = squares
        self.need = need

    def settles_with(self, other: "Group") -> Squares:
        """What is proved if this needs as many more mines than the other as it has own squares.

        Those are then mines, and the other's own squares are safe.
        """
        shared = self.squares & other.squares
        if shared and self.need - other.need == (self.squares ^ shared).bit_count():
            return self.squares ^ other.squares
        return 0


class Sketch:
    def __init__(self, grid: Grid, mined: Squares, opened: Squares, flagged: Squares = 0) -> None:
        self.grid = grid
        self.mined = mined
        self.opened: Squares = 0
        self.flagged = flagged
        self._blanks = grid.all ^ grid.around(mined)
        self.open(opened)

    @property
    def unknown(self) -> Squares:
        return self.grid.all ^ self.opened ^ self.flagged

    @property
    def mines_left(self) -> int:
        return (self.mined ^ self.flagged).bit_count()

    def open(self, squares: Squares) -> None:
        blanks = self.grid.spread(squares & self._blanks, self._blanks)
        self.opened |= squares | self.grid.around(blanks)

    def full_numbers(self) -> Squares:
        """Those that need every hidden square that they touch, and still lack a flag."""
        return self._touching_only(self.unknown & self.mined)

    def flagged_numbers(self) -> Squares:
        """Those that have all their flags, and still touch a hidden square."""
        return self._touching_only(self.unknown & ~self.mined)

    def unknown_around(self, numbers: Squares) -> Squares:
        return self.grid.around(numbers) & self.unknown

    def flag_found_mines(self) -> None:
        self.flagged |= self.unknown_around(self.full_numbers())

    def play_round(self) -> bool:
        """Flag what single numbers prove, then open what those flags do. Says if any opened."""
        self.flag_found_mines()
        safe = self.unknown_around(self.flagged_numbers())
        self.open(safe)
        return safe != 0

    def play_out(self) -> int:
        """Play until no single number says any more. Returns how many rounds that took."""
        rounds = 0
        while self.play_round():
            rounds += 1
        return rounds

    def groups(self) -> list[Group]:
        """One for each number that touches a hidden square without a flag, in reading order."""
        groups, unknown = [], self.unknown
        for index in indices(self.opened & self.grid.around(unknown)):
            squares = self.grid.around(1 << index) & unknown
            groups.append(Group(1 << index, squares, (squares & self.mined).bit_count()))
        return groups

    def board(self) -> BoardState:
        layout = Layout(self.grid, self.mined)
        return BoardState(self.grid, layout, PLAYING, self.opened, self.flagged)

    def _touching_only(self, squares: Squares) -> Squares:
        around = self.grid.around
        return self.opened & around(squares) & ~around(self.unknown ^ squares)
