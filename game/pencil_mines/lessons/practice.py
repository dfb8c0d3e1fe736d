"""One position being answered. Only what can be seen decides, so luck never counts.

A wrong answer changes nothing on the board. Every flag on it is therefore a proved one.
"""

from pencil_mines.lessons.course import GAME_GRID
from pencil_mines.lessons.positions import GAME_MINES, deal_first_game
from pencil_mines.lessons.sketch import Sketch
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.reasoning.position import Position, position_of
from pencil_mines.rules.board_state import WON, BoardState
from pencil_mines.rules.grid import Square, Squares
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.moves import CHORD, FLAG, OPEN
from pencil_mines.steps import finish

# An answer that was made: it settled a square that the lesson asks for, or only others.
RIGHT, ALSO_RIGHT = "right", "also right"
# One that was refused: the opposite can be proved, or nothing can.
IS_MINE, IS_SAFE, GUESS = "is mine", "is safe", "guess"
# No answer at all: a chord without its flags, a press on a flag, or one that could do nothing.
LACKS_FLAGS, HAS_FLAG, NOTHING = "lacks flags", "has flag", "nothing"


class Practice:
    """`goals` are the squares to open or flag. Any other that can be proved is accepted too."""

    def __init__(self, board: BoardState, goals: Squares) -> None:
        self.board = board
        self.is_unaided = True  # no answer was wrong, and none was shown
        self._goals = goals

    @property
    def position(self) -> Position:
        board = self.board
        return position_of(Layout(board.grid, self._mined), board.opened, board.flagged)

    @property
    def mines_left(self) -> int:
        return self._mined.bit_count() - self.board.flag_count if self.board.status != WON else 0

    @property
    def goals_left(self) -> Squares:
        board = self.board
        return 0 if board.status == WON else self._goals & ~(board.opened | board.flagged)

    @property
    def task(self) -> str:
        """What the goals ask for: "flag", "open" or "both"."""
        mines = self._goals & self._mined
        return "flag" if mines == self._goals else "both" if mines else "open"

    @property
    def counts_as_solved(self) -> bool:
        """Otherwise trying every square would pass a lesson."""
        return not self.goals_left and self.is_unaided

    @property
    def _mined(self) -> Squares:
        return self.board.layout.mined if self.board.layout else 0

    def is_open(self, square: Square) -> bool:
        return self.board.has(self.board.opened, *square)

    def reveal(self, square: Square) -> str:
        """Open a square, or chord on a number."""
        board = self.board
        if self.is_open(square):
            near = board.grid.around(board.grid.square(*square))
            if near & self._mined & ~board.flagged:  # just what the number and its flags show
                return LACKS_FLAGS
            return self._make(CHORD, square)
        return self._answer(OPEN, square)

    def flag(self, square: Square) -> str:
        return NOTHING if self.is_open(square) else self._answer(FLAG, square)

    def give_away(self) -> Square:
        """A square that is still asked for. Mines come first, as they do in the patterns."""
        self.is_unaided = False
        goals = self.goals_left
        return self.board.grid.places(goals & self._mined or goals)[0]

    def _answer(self, kind: str, square: Square) -> str:
        board = self.board
        if board.status == WON:
            return NOTHING
        if board.has(board.flagged, *square):
            return HAS_FLAG
        odds = finish(count_odds(self.position))
        if board.has(odds.mines if kind == FLAG else odds.safe, *square):
            return self._make(kind, square)
        self.is_unaided = False
        if board.has(odds.mines, *square):
            return IS_MINE
        return IS_SAFE if board.has(odds.safe, *square) else GUESS

    def _make(self, kind: str, square: Square) -> str:
        goals = self.goals_left
        if not self.board.apply((kind, square[0], square[1])):
            return NOTHING
        return RIGHT if self.goals_left != goals else ALSO_RIGHT


class FirstGame(Practice):
    """A whole game on a tiny board. As in any game, the mines are laid around the first square."""

    def __init__(self, seed: int) -> None:
        self.board, self.is_unaided, self._goals = BoardState(GAME_GRID), True, GAME_GRID.all
        self._seed = seed

    @property
    def mines_left(self) -> int:
        return 0 if self.board.status == WON else GAME_MINES - self.board.flag_count

    @property
    def counts_as_solved(self) -> bool:
        """A first win is worth its tick, with help or without."""
        return self.board.status == WON

    def next_number(self) -> tuple[Square, bool]:
        """A number that says what to do next, and whether that is to flag. Flags are used first."""
        sketch = Sketch(GAME_GRID, self._mined, self.board.opened, self.board.flagged)
        flagged = sketch.flagged_numbers()
        return GAME_GRID.places(flagged or sketch.full_numbers())[0], not flagged

    def give_away(self) -> Square:
        board = self.board
        near = GAME_GRID.around(GAME_GRID.square(*self.next_number()[0]))
        return GAME_GRID.places(near & ~(board.opened | board.flagged))[0]

    def _answer(self, kind: str, square: Square) -> str:
        if self.board.layout:
            return Practice._answer(self, kind, square)
        self.board.lay(deal_first_game(square, self._seed))
        return self._make(OPEN, square)  # the first press opens, whatever the tool
