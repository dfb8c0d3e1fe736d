"""The stylesheet's drawings, copied to one canvas so that a tile can stamp them."""

from browser import window

from pencil_mines.screen.drawn_board import FADED, UNFADED
from pencil_mines.screen.hatching import HATCHINGS
from pencil_mines.web.page import size_canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_DRAWINGS = {"F": "flag", "?": "question", "*": "mine", "!": "struck", "X": "wrong"}
_DRAWINGS.update({number: "digit-" + number for number in FADED})
HATCHED = "#F?"
# Each sign has a row of the sheet, and a hatched one has a column for each hatching.
ROWS = {sign: row for row, sign in enumerate(["0", "#", *_DRAWINGS, *UNFADED])}
FADED_OPACITY = 0.3  # as in board.css


class Sprites:
    def __init__(self, element: "Any") -> None:
        self._element = element
        self._images: "dict[str, Any]" = {}
        self._paper = self._grid = ""
        self.is_loaded = False

    def load(self, then: "Callable[[], object]") -> None:
        """Take the drawings of the theme that is in force."""
        style, images = window.getComputedStyle(self._element), {}
        for name in [*_DRAWINGS.values(), *[f"hatching-{n}" for n in range(HATCHINGS)]]:
            images[name] = window.Image.new()
            images[name].src = style.getPropertyValue("--" + name).strip()[4:-1].strip("\"'")

        def finish(*_: object) -> None:
            self._images, self.is_loaded = images, True
            self._paper, self._grid = [style.getPropertyValue(n) for n in ("--paper", "--grid")]
            then()

        window.Promise.all([image.decode() for image in images.values()]).then(finish)

    def sheet(self, side: int, line: int) -> "Any":
        """Each square has its own paper and grid lines: a browser paints gradients too slowly."""
        canvas = self._element.ownerDocument.createElement("canvas")
        size = (HATCHINGS * side, len(ROWS) * side)
        size_canvas(canvas, *size)
        pen = canvas.getContext("2d")
        pen.fillStyle = self._grid
        pen.fillRect(0, 0, *size)
        pen.fillStyle = self._paper
        for sign, row in ROWS.items():
            drawing = _DRAWINGS.get(UNFADED.get(sign, sign))
            for column in range(HATCHINGS if sign in HATCHED else 1):
                pen.globalAlpha = 1
                pen.fillRect(column * side + line, row * side + line, side - line, side - line)
                pen.globalAlpha = FADED_OPACITY if sign in UNFADED else 1
                for name in (sign in HATCHED and f"hatching-{column}", drawing):
                    if name:
                        pen.drawImage(self._images[name], column * side, row * side, side, side)
        return canvas
