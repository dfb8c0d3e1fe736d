"""Names a reason by the lesson that teaches it."""

from pencil_mines.reasoning.position import Position, number_at
from pencil_mines.reasoning.reason import COUNT, SEVERAL, SINGLE, Hint
from pencil_mines.rules.grid import Square, Squares

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
ALONG_A_WALL = {"1-2-1": [1, 2, 1], "1-2-2-1": [1, 2, 2, 1]}
SIDE_BY_SIDE = {(1, 1): "1-1", (1, 2): "1-2", (2, 1): "1-2"}


def pattern_of(hint: Hint, position: Position) -> "str | None":
    """None for two numbers that make no pattern with a name."""
    code, numbers = hint.reason.code, hint.reason.squares
    if code == SINGLE:
        return "all-found" if hint.is_mine else "all-flagged"
    if code == COUNT:
        return "counting"
    along_a_wall = _wall_pattern(numbers, position) if len(numbers) <= 4 else None
    if code == SEVERAL:
        return along_a_wall or "several"
    if hint.reason.mines:
        return "reducing"
    (x, y), (other_x, other_y) = first, second = numbers
    if abs(x - other_x) + abs(y - other_y) > 1:
        return None
    return along_a_wall or SIDE_BY_SIDE.get(
        (number_at(position, first), number_at(position, second))
    )


def _wall_pattern(numbers: "tuple[Square, ...]", position: Position) -> "str | None":
    for x, y in [place for place in numbers if number_at(position, place) == 2]:
        for dx, dy in DIRECTIONS:
            for name, shown in ALONG_A_WALL.items():
                line = [(x + at * dx, y + at * dy) for at in range(-1, len(shown) - 1)]
                is_shown = [number_at(position, place) for place in line] == shown
                if is_shown and all(place in line for place in numbers):
                    squares = sum([position.grid.square(*place) for place in line])
                    if _faces_a_wall(squares, position, position.grid.stride if dx else 1):
                        return name
    return None


def _faces_a_wall(line: Squares, position: Position, across: int) -> bool:
    """Whether the hidden squares beside the line are all on one side, and cover that side."""
    grid = position.grid
    hidden = grid.around(line) & position.hidden
    along = grid.stride + 1 - across
    for side in (line << across, line >> across):
        wall = side | side << along | side >> along
        if side and side & hidden == side and hidden & wall == hidden:
            return True
    return False
