"""A board as a Discord message, in which each hidden square is a spoiler to press."""

from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.other_boards.faults import BoardFault

LONGEST_MESSAGE = 2_000
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SHORTEST_SQUARE = len(":one:")


def write_discord(layout: Layout, start: "Square | None") -> str:
    """What the first square opens is shown. Without a safe one, all of the board is hidden."""
    grid = layout.grid
    if grid.width * grid.height * _SHORTEST_SQUARE > LONGEST_MESSAGE:
        raise BoardFault("discord_length", wanted=LONGEST_MESSAGE)
    first = grid.square(*start) if start else 0
    opened = first ^ first & layout.mined
    if opened & layout.blanks:
        opened = grid.around(grid.spread(opened, layout.blanks))
    lines = []
    for y in range(grid.height):
        line = ""
        for x in range(grid.width):
            square = grid.square(x, y)
            near = (grid.around(square) & layout.mined).bit_count()
            name = "boom" if square & layout.mined else _NUMBERS[near]
            line += f":{name}:" if square & opened else f"||:{name}:||"
        lines.append(line)
    message = "\n".join(lines)
    if len(message) > LONGEST_MESSAGE:
        raise BoardFault("discord_length", wanted=LONGEST_MESSAGE)
    return message
