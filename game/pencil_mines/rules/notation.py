"""Boards drawn as rows of text, and the checks on sizes and squares."""

from pencil_mines.errors import BadArgument, ImpossibleBoard
from pencil_mines.rules.grid import Grid
from pencil_mines.rules.levels import MAX_SIDE


def check_whole(name: str, value: object) -> None:
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadArgument(f"{name} must be a whole number, not {describe(value)}.")


def check_size(width: int, height: int) -> None:
    for name, side in (("width", width), ("height", height)):
        check_whole(f"The {name}", side)
        if not 1 <= side <= MAX_SIDE:
            raise ImpossibleBoard(f"The {name} must be from 1 to {MAX_SIDE}, not {describe(side)}.")


def check_square(name: str, x: int, y: int, grid: Grid) -> None:
    check_whole(f"{name}'s x", x)
    check_whole(f"{name}'s y", y)
    if not grid.contains(x, y):
        raise BadArgument(
            f"{name} ({describe(x)}, {describe(y)}) is off the {grid.width} x {grid.height} board."
        )


def describe(value: object) -> str:
    """A value as an error shows it: short, however large the value is."""
    if isinstance(value, int) and abs(value) >> 64:
        return "a number that long"
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    if isinstance(value, str):
        return repr(value if len(value) <= 20 else value[:20] + "…")
    return f"a value of type {type(value).__name__}"


def grid_of_rows(rows: "list[str] | tuple[str, ...]", alphabet: str) -> Grid:
    """The grid that the rows draw, if they are a rectangle of those characters."""
    if not isinstance(rows, (list, tuple)) or not all(isinstance(row, str) for row in rows):
        raise BadArgument("The rows must be a list of strings.")
    check_size(len(rows[0]) if rows else 0, len(rows))
    width = len(rows[0])
    for y, row in enumerate(rows):
        stray = row.lstrip(alphabet)
        if stray:
            raise BadArgument(
                f"Square ({len(row) - len(stray)}, {y}) is {stray[0]!r}, "
                f"but must be one of {' '.join(alphabet)}"
            )
        if len(row) != width:
            raise BadArgument(f"Row {y} has length {len(row)}, but row 0 has length {width}.")
    return Grid.of(width, len(rows))


def swap(text: str, old: str, new: str) -> str:
    """`str.replace`, which is slow in Brython."""
    return new.join(text.split(old))
