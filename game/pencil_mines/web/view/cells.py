"""The squares that exist in the page: a whole small board, or the part of a large one in view."""

from pencil_mines.rules.grid import Square
from pencil_mines.rules.hatching import HATCHINGS, hatching_at
from pencil_mines.rules.notation import swap
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Left, top, right and bottom, in squares. The right and bottom ones lie just outside.
Area = tuple[int, int, int, int]

_KEYS = {"#": "hidden", "F": "flag", "?": "question", "*": "mine", "!": "struck", "X": "wrong"}
NAMES = {sign: say("square." + key) for sign, key in _KEYS.items()}
NAMES.update({str(count): str(count) if count else say("square.blank") for count in range(9)})


def _quoted(text: str) -> str:
    return swap(swap(text, "&", "&amp;"), '"', "&quot;")


_ENDINGS = {
    sign: f' data-s="{sign}" aria-label="{_quoted(name)}"></div>' for sign, name in NAMES.items()
}


class Cells:
    """It starts as the hidden squares that the element came with, if any."""

    def __init__(self, element: "Any") -> None:
        self._element = element
        self._cells = self._element.querySelectorAll("[role=gridcell]")
        height = self._element.childElementCount
        width = self._cells.length // max(1, height)
        self.area: Area = (0, 0, width, height)
        self._rows: list[str] = ["#" * width] * height

    def holds(self, square: Square) -> bool:
        left, top, right, bottom = self.area
        return left <= square[0] < right and top <= square[1] < bottom

    def cell(self, square: Square) -> "Any":
        left, top, right, _ = self.area
        return self._cells[(square[1] - top) * (right - left) + square[0] - left]

    def sign(self, square: Square) -> str:
        return self._rows[square[1] - self.area[1]][square[0] - self.area[0]]

    def lay(self, area: Area, rows: list[str]) -> None:
        """Replace every square. `rows` are the area's rows, at the board's full width."""
        left, top, right, _ = self.area = area
        self._rows = [row[left:right] for row in rows]
        columns = [
            (x, f'<div role="gridcell" aria-colindex="{x + 1}" data-x="{x}" data-y="')
            for x in range(left, right)
        ]
        html = []
        for y, row in enumerate(self._rows, top):
            html.append(f'<div role="row" aria-rowindex="{y + 1}">')
            middles = [f'{y}" class="h{variant}"' for variant in range(HATCHINGS)]
            html += [
                start + middles[hatching_at(x, y)] + _ENDINGS[sign]
                for (x, start), sign in zip(columns, row)
            ]
            html.append("</div>")
        self._element.innerHTML = "".join(html)
        self._element.style.translate = f"calc(var(--cell) * {left}) calc(var(--cell) * {top})"
        self._cells = self._element.querySelectorAll("[role=gridcell]")

    def update(self, first: int, rows: list[str]) -> None:
        """Redraw the squares that differ, in the rows from `first` on."""
        left, top, right, _ = self.area
        for index, whole_row in enumerate(rows, first - top):
            row, old = whole_row[left:right], self._rows[index]
            if row != old:
                self._rows[index] = row
                at = index * (right - left)
                for sign, was in zip(row, old):
                    if sign != was:
                        cell = self._cells[at]
                        cell.setAttribute("data-s", sign)
                        cell.setAttribute("aria-label", NAMES[sign])
                    at += 1
