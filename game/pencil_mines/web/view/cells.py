"""The squares that exist in the page: a whole small board, or the part of a large one in view."""

from pencil_mines.channel import Channel
from pencil_mines.rules.grid import Square
from pencil_mines.rules.notation import swap
from pencil_mines.screen.drawn_board import UNFADED, Block, Change, DrawnBoard, bounds
from pencil_mines.screen.hatching import HATCHINGS, hatching_at
from pencil_mines.screen.turning import Area, Turn, holds
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MARGIN = 2  # squares beyond the view

_KEYS = {"#": "hidden", "F": "flag", "?": "question", "*": "mine", "!": "struck", "X": "wrong"}
NAMES = {sign: say("square." + key) for sign, key in _KEYS.items()}
NAMES.update({str(count): str(count) if count else say("square.blank") for count in range(9)})
NAMES.update(UNFADED)


def _ending(sign: str) -> str:
    """The name is content too, since VoiceOver passes over an empty cell."""
    name = swap(swap(swap(NAMES[sign], "&", "&amp;"), '"', "&quot;"), "<", "&lt;")
    faded = " data-faded" if sign in UNFADED else ""
    return f' data-s="{UNFADED.get(sign, sign)}"{faded} aria-label="{name}">{name}</div>'


_ENDINGS = {sign: _ending(sign) for sign in NAMES}
_HATCHINGS = [f'" class="h{variant}"' for variant in range(HATCHINGS)]


class Cells:
    """Its rows are the screen's. It starts as the hidden squares that the element came with."""

    def __init__(self, element: "Any") -> None:
        self._element = element
        rows = [element.children[y] for y in range(element.childElementCount)]
        width = rows[0].childElementCount if rows else 0
        self.turn = Turn(width, len(rows), False)
        self._elements = dict(enumerate(rows))
        self._rows = {y: Block((0, y, width, y + 1), ["#" * width]) for y in self._elements}
        self.row_dropped = Channel()  # with its number
        self.row_laid = Channel()

    @property
    def area(self) -> Area:
        return bounds(list(self._rows.values())) if self._rows else (0, 0, 0, 0)

    def holds(self, square: Square) -> bool:
        place = self.turn.place_of(square)
        return place[1] in self._rows and holds(self._rows[place[1]].area, place)

    def cell(self, square: Square) -> "Any":
        x, y = self.turn.place_of(square)
        return self._elements[y].children[x - self._rows[y].area[0]]

    def sign(self, square: Square) -> str:
        x, y = self.turn.place_of(square)
        return self._rows[y].rows[0][x - self._rows[y].area[0]]

    def squares_in(self, y: int) -> list[Square]:
        left, _, right, _ = self._rows[y].area if y in self._rows else (0, 0, 0, 0)
        return [self.turn.square_at((x, y)) for x in range(left, right)]

    def nearest(self, square: Square) -> Square:
        if self.holds(square):
            return square
        x, y = self.turn.place_of(square)
        left, top, right, _ = self._rows[min(self._rows, key=lambda row: abs(row - y))].area
        return self.turn.square_at((min(max(x, left), right - 1), top))

    def start_again(self, turn: Turn) -> None:
        self.keep_only(-1)
        self.turn = turn

    def keep_only(self, kept: int) -> None:
        for y in list(self._rows):
            if y != kept:
                self._drop(y)

    def lay(self, drawn: DrawnBoard, view: Area, first: int, most: int) -> bool:
        """Cover the view, from row `first`, and stop after `most` squares. Says if it is done."""
        left, top, right, bottom = area = self.turn.around(view, MARGIN)
        rows: list[str] = []
        for y in [min(max(first, top), bottom - 1), *range(top, bottom)]:
            row = self._rows.get(y)
            if not row or row.area[0] > view[0] or row.area[2] < view[2]:
                if most <= 0:
                    return False
                most -= right - left
                rows = rows or drawn.rows(area)
                self._lay_row(left, y, rows[y - top])
        for y in [y for y in self._rows if not top <= y < bottom]:
            if most <= 0:
                return False
            most -= (right - left) // 2
            self._drop(y)
        return True

    def update(self, area: Area, rows: list[str]) -> list[Change]:
        """Redraw the squares of an area that differ from these rows."""
        changes: list[Change] = []
        for y in range(area[1], area[3]):
            changed = self._rows[y].update(area, rows) if y in self._rows else []
            if changed:
                changes += changed
                cells, left = self._elements[y].children, self._rows[y].area[0]
                for x, _, was, sign in changed:
                    cell = cells[x - left]
                    cell.setAttribute("data-s", UNFADED.get(sign, sign))
                    cell.setAttribute("aria-label", NAMES[sign])
                    cell.firstChild.data = NAMES[sign]
                    if sign in UNFADED or was in UNFADED:
                        cell.toggleAttribute("data-faded", sign in UNFADED)
        return changes

    def _lay_row(self, left: int, y: int, signs: str) -> None:
        if y in self._rows:
            self._drop(y)
        html = []
        for x, sign in enumerate(signs, left):
            square = self.turn.square_at((x, y))
            start = f'<div role="gridcell" aria-colindex="{x + 1}" data-x="{square[0]}" data-y="'
            html.append(start + str(square[1]) + _HATCHINGS[hatching_at(x, y)] + _ENDINGS[sign])
        row = self._element.ownerDocument.createElement("div")
        row.setAttribute("role", "row")
        row.setAttribute("aria-rowindex", str(y + 1))
        row.style.cssText = f"left:calc(var(--cell)*{left});top:calc(var(--cell)*{y})"
        row.innerHTML = "".join(html)
        below = [other for other in self._rows if other > y]
        if below:
            self._elements[min(below)].before(row)
        else:
            self._element.appendChild(row)
        self._elements[y], self._rows[y] = row, Block((left, y, left + len(signs), y + 1), [signs])
        self.row_laid.publish(y)

    def _drop(self, y: int) -> None:
        del self._rows[y]
        self._elements.pop(y).remove()
        self.row_dropped.publish(y)
