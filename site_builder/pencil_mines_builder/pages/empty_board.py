"""The squares that a page holds before the game has loaded.

A site has about a hundred thousand, so they are written once for each size and not by a template.
"""

from functools import cache

from markupsafe import Markup, escape

from pencil_mines.rules.levels import Level
from pencil_mines.screen.hatching import hatching_at

MOST_COLUMNS, MOST_ROWS = 30, 20


def empty_rows(level: Level, square_name: str) -> Markup:
    rows = _rows(min(level.width, MOST_COLUMNS), min(level.height, MOST_ROWS))
    return Markup(rows.replace("{name}", escape(square_name)))


@cache
def _rows(width: int, height: int) -> str:
    rows = ("".join(_square(x, y) for x in range(width)) for y in range(height))
    return "".join(
        f'<div role="row" aria-rowindex="{number}">{row}</div>'
        for number, row in enumerate(rows, start=1)
    )


def _square(x: int, y: int) -> str:
    focus = ' tabindex="0"' if x == y == 0 else ""
    return (
        f'<div role="gridcell" aria-colindex="{x + 1}" data-x="{x}" data-y="{y}"'
        f' class="h{hatching_at(x, y)}" data-s="#" aria-label="{{name}}"{focus}>{{name}}</div>'
    )
