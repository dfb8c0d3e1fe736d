"""Paints a large board on small canvases, which scroll with it and are reused as it pans.

Thousands of elements cannot be made in the time of a frame, but a few canvases can be painted.
"""

from browser import window

from pencil_mines.screen.drawn_board import Block, DrawnBoard, bounds
from pencil_mines.screen.hatching import hatching_at
from pencil_mines.screen.turning import Area, Place
from pencil_mines.web.page import listen, size_canvas, to_js
from pencil_mines.web.view.sprites import HATCHED, ROWS, Sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TILE = 240  # pixels, roughly
AHEAD = 2  # tiles beyond the view that are painted in one frame


class Tiles:
    """`on_blank` is called when the tiles have all been dropped, and `cover` is needed."""

    def __init__(self, element: "Any", on_blank: "Callable[[], object]") -> None:
        self._element, self._on_blank = element, on_blank
        self._sprites = Sprites(element)
        self._wants_sprites = False
        self._sheet: "Any" = None
        self._size = 0  # of a square, when the tiles were cut
        self._pixels = 0  # of a square, on a canvas
        self._side = 1  # of a tile, in squares
        self._blocks: dict[Place, Block] = {}
        self._canvases: "dict[Place, Any]" = {}

    @property
    def area(self) -> Area:
        return bounds(list(self._blocks.values())) if self._blocks else (0, 0, 0, 0)

    def clear(self) -> None:
        for canvas in self._canvases.values():
            size_canvas(canvas, 0, 0)  # Safari would hold on to the memory
            canvas.remove()
        self._blocks, self._canvases = {}, {}

    def recolour(self) -> None:
        if self._wants_sprites:
            self._sprites.load(self._start_again)

    def cover(self, drawn: DrawnBoard, view: Area, size: int, is_moving: bool) -> None:
        """While a pinch lasts the tiles are stretched, up to a point, and not painted again."""
        if not self._wants_sprites:
            self._wants_sprites = True
            self.recolour()
        if not self._sprites.is_loaded:
            return
        pixels = int(size * min(window.devicePixelRatio, 3) + 0.5)
        may_stretch = is_moving and 2 * self._size < 3 * size < 6 * self._size
        if (size, pixels) != (self._size, self._pixels) and not may_stretch:
            self.clear()
            self._size, self._pixels, self._side = size, pixels, TILE // size
            self._sheet = self._sprites.sheet(pixels, max(1, pixels // size))
        near = self._tiles_under(drawn.turn.around(view, self._side // 2 + 1))
        needed = self._tiles_under(view)
        ahead = [tile for tile in near if tile not in needed and tile not in self._blocks]
        spare = [tile for tile in self._blocks if tile not in near]
        for tile in [*needed, *(ahead[:AHEAD] if is_moving else ahead)]:
            if tile not in self._blocks:
                self._paint(drawn, tile, self._take(spare.pop()) if spare else self._new_canvas())
        for tile in [] if is_moving else spare:
            self._take(tile).remove()

    def update(self, area: Area, rows: list[str]) -> None:
        for tile in self._tiles_under(area):
            block = self._blocks.get(tile)
            for x, y, _, sign in block.update(area, rows) if block else []:
                self._stamp(self._canvases[tile].getContext("2d"), x, y, sign)

    def _start_again(self) -> None:
        self._size = 0
        self._on_blank()

    def _tiles_under(self, area: Area) -> dict[Place, None]:
        left, top, right, bottom = [
            edge // self._side for edge in (area[0], area[1], area[2] - 1, area[3] - 1)
        ]
        return {(x, y): None for y in range(top, bottom + 1) for x in range(left, right + 1)}

    def _take(self, tile: Place) -> "Any":
        del self._blocks[tile]
        return self._canvases.pop(tile)

    def _new_canvas(self) -> "Any":
        canvas = self._element.ownerDocument.createElement("canvas")
        size_canvas(canvas, self._side * self._pixels, self._side * self._pixels)
        canvas.getContext("2d", to_js({"alpha": False}))
        listen(canvas, "contextrestored", lambda event: self._start_again())
        self._element.appendChild(canvas)
        return canvas

    def _paint(self, drawn: DrawnBoard, tile: Place, canvas: "Any") -> None:
        side = self._side
        left, top = tile[0] * side, tile[1] * side
        area = drawn.turn.around((left, top, left + side, top + side), 0)
        block = self._blocks[tile] = Block(area, drawn.rows(area))
        self._canvases[tile] = canvas
        edges = (("left", left), ("top", top), ("width", side), ("height", side))
        canvas.style.cssText = ";".join([f"{name}:calc(var(--cell)*{n})" for name, n in edges])
        pen = canvas.getContext("2d")
        for y, row in enumerate(block.rows, top):
            for x, sign in enumerate(row, left):
                self._stamp(pen, x, y, sign)

    def _stamp(self, pen: "Any", x: int, y: int, sign: str) -> None:
        n, side = self._pixels, self._side
        column, row = hatching_at(x, y) if sign in HATCHED else 0, ROWS[sign]
        pen.drawImage(self._sheet, column * n, row * n, n, n, x % side * n, y % side * n, n, n)
