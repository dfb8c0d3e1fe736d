"""Deals practice positions. One seed gives one position everywhere.

Mines are scattered and the board is played, until it stops where the lesson's idea is needed.
The two long patterns are too rare to wait for, so their own mines are planted first.
"""

from pencil_mines.dealing.rng import Rng, Scatter
from pencil_mines.lessons import ideas
from pencil_mines.lessons.course import GAME_GRID, GRID, TALL_GRID, WALLS
from pencil_mines.lessons.sketch import Sketch
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.clues import read_linked_clues
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.layout_graph import region_graph
from pencil_mines.reasoning.position import position_of
from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.grid import Square, Squares
from pencil_mines.rules.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

GAME_MINES = 4
MOST_GOALS = 4
FEWEST_OPEN = 8

IDEAS = {
    "all-found": ideas.all_found,
    "all-flagged": ideas.all_flagged,
    "1-1": ideas.one_one,
    "1-2": ideas.one_two,
    "reducing": ideas.reducing,
    "counting": ideas.counting,
    "several": ideas.several,
}
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def deal_position(lesson: str, seed: int) -> "Steps[tuple[BoardState, Squares]]":
    """A board under way, and the squares that the lesson's idea settles on it."""
    rng = Rng(seed)
    while True:
        sketch, goals = _planted(WALLS[lesson], rng) if lesson in WALLS else _played(lesson, rng)
        if _is_worth_asking(sketch, goals) and (
            lesson != "counting" or not (yield from _numbers_prove_more(sketch))
        ):
            return sketch.board(), goals
        yield 0.0


def deal_first_game(start: Square, seed: int) -> Layout:
    """Single numbers clear it from that square, in a few rounds of flagging and opening."""
    rng, first = Rng(seed), GAME_GRID.square(*start)
    while True:
        mined = _scatter(rng, GAME_GRID.all ^ GAME_GRID.around(first), GAME_MINES)
        sketch = Sketch(GAME_GRID, mined, first)
        if 2 <= sketch.play_out() <= 4 and sketch.opened | mined == GAME_GRID.all:
            return Layout(GAME_GRID, mined)


def _is_worth_asking(sketch: Sketch, goals: Squares) -> bool:
    """With no mines left, or nothing else, the counter would give the answer away."""
    if not 0 < goals.bit_count() <= MOST_GOALS or sketch.opened.bit_count() < FEWEST_OPEN:
        return False
    return 0 < sketch.mines_left < sketch.unknown.bit_count()


def _scatter(rng: Rng, among: Squares, mines: int) -> Squares:
    scatter = Scatter(rng, among, mines)
    while scatter.wanted:
        scatter.advance(100)
    return scatter.chosen


def _played(lesson: str, rng: Rng) -> tuple[Sketch, Squares]:
    start = GRID.square(rng.below(GRID.width), rng.below(GRID.height))
    sketch = Sketch(GRID, _scatter(rng, GRID.all ^ GRID.around(start), 5 + rng.below(4)), start)
    if lesson == "all-flagged":
        sketch.flag_found_mines()
    elif lesson != "all-found":
        sketch.play_out()
    return sketch, IDEAS[lesson](sketch)


def _planted(pattern: str, rng: Rng) -> tuple[Sketch, Squares]:
    grid, (numbers, wall, planted) = TALL_GRID, _place(pattern, rng)
    near = grid.around(numbers)
    mined = planted | _scatter(rng, grid.all ^ near, 4 + rng.below(5))
    sketch = Sketch(grid, mined, near & ~_line_through(wall))
    sketch.play_out()
    return sketch, ideas.along_wall(sketch, numbers, wall)


def _place(pattern: str, rng: Rng) -> tuple[Squares, Squares, Squares]:
    """Somewhere on the board: a row of numbers, the wall that they face, and its mines."""
    grid = TALL_GRID
    while True:
        x, y, (dx, dy) = rng.below(grid.width), rng.below(grid.height), DIRECTIONS[rng.below(4)]
        row = [(x + step * dy, y + step * dx) for step in range(len(pattern))]
        faced = [(x + dx, y + dy) for x, y in row]
        if all(grid.contains(*square) for square in row + faced):
            mines = [square for square, sign in zip(faced, pattern) if sign == "*"]
            numbers, wall, mined = [
                sum([grid.square(*square) for square in part]) for part in (row, faced, mines)
            ]
            return numbers, wall, mined


def _line_through(wall: Squares) -> Squares:
    """The wall, one square longer at each end."""
    step = 1 if wall & wall << 1 else TALL_GRID.stride
    return wall | wall << step | wall >> step


def _numbers_prove_more(sketch: Sketch) -> "Steps[bool]":
    """Than the flags already say, without the count of mines."""
    position = position_of(Layout(sketch.grid, sketch.mined), sketch.opened)
    knowledge, budget = Knowledge(position), Budget()
    knowledge.learn(sketch.flagged)
    linked = yield from read_linked_clues(knowledge, budget)
    graph = yield from region_graph(linked.clues, knowledge, budget)
    mines, safe = yield from graph.certainties(budget)
    return bool(mines or safe)
