"""The map beside a board that is larger than its room: what is hidden, and what is in view."""

from browser import window

from pencil_mines.rules.grid import Squares
from pencil_mines.screen.turning import Area
from pencil_mines.session import Session
from pencil_mines.web.page import find, listen, size_canvas
from pencil_mines.web.tasks import Task
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pencil_mines.steps import Steps

DELAY_MS = 200  # which keeps the map out of a move's own frame
SQUARES_PER_STEP = 4000
# A pixel for each square, as text that encodes to its red, green, blue and alpha.
HIDDEN, CLEAR = "\x00\x00\x00~", "\x00\x00\x00\x00"


class Overview:
    def __init__(self, session: Session, board: BoardView) -> None:
        self._board, self._viewport = board, board.viewport
        self._map, self._canvas, self._frame = find(".map div"), find(".map canvas"), find(".map i")
        self._changed: Squares = 0
        self._is_blank = True
        self._task: "Task | None" = None
        self._timer = 0
        self._frame_size = ""
        board.renewed.subscribe(self._start_again)
        session.moved.subscribe(lambda outcome: self._note_change(outcome.changed))
        session.moment_shown.subscribe(lambda: self._note_change(board.grid.all))
        self._viewport.moved.subscribe(self._show_view)
        listen(find(".map"), "pointerdown", self._press)
        listen(find(".map"), "pointermove", self._go)
        self._start_again()

    def _press(self, event: "Any") -> None:
        event.currentTarget.setPointerCapture(event.pointerId)
        self._go(event)

    def _go(self, event: "Any") -> None:
        if not event.currentTarget.hasPointerCapture(event.pointerId):
            return
        box, turn = self._map.getBoundingClientRect(), self._viewport.turn
        across, down = (
            (event.clientX - box.left) / box.width,
            (event.clientY - box.top) / box.height,
        )
        self._viewport.look_at((across * turn.columns, down * turn.rows))

    def _show_view(self) -> None:
        """It moves by a transform, since anything else would cost each frame of a pan a layout."""
        if not self._viewport.pans:
            return
        if self._is_blank:
            self._draw_soon(0)
        left, top, width, height = _shares_in_view(self._viewport)
        size = f"width:{width * 100}%;height:{height * 100}%"
        if size != self._frame_size:
            self._frame_size = self._frame.style.cssText = size
        self._frame.style.transform = f"translate({left / width * 100}%,{top / height * 100}%)"

    def _start_again(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._is_blank = None, True
        self._show_view()

    def _note_change(self, changed: Squares) -> None:
        if not self._viewport.pans:
            self._is_blank = True
        elif not self._is_blank:
            self._changed |= changed
            self._draw_soon(DELAY_MS)

    def _draw_soon(self, ms: int) -> None:
        self._timer = self._timer or window.setTimeout(self._draw, ms)

    def _draw(self) -> None:
        self._timer = 0
        if self._task and not self._task.is_over:
            self._draw_soon(DELAY_MS)
            return
        drawn = self._board.drawn
        area = (
            drawn.turn.whole
            if self._is_blank
            else drawn.part_changed(drawn.turn.whole, self._changed)
        )
        if self._is_blank:
            size_canvas(self._canvas, drawn.turn.columns, drawn.turn.rows)
        self._is_blank, self._changed = False, 0
        if area:
            self._task = Task(self._shade(area))
            self._task.run(lambda: None)

    def _shade(self, area: Area) -> "Steps[None]":
        left, top, right, bottom = area
        pen, encoder = self._canvas.getContext("2d"), window.TextEncoder.new()
        pen.fillStyle, pen.globalCompositeOperation = (
            window.getComputedStyle(self._map).color,
            "source-atop",
        )
        step = max(1, SQUARES_PER_STEP // (right - left))
        for y in range(top, bottom, step):
            rows = self._board.drawn.rows((left, y, right, min(bottom, y + step)))
            text = "".join([HIDDEN if sign in "#?" else CLEAR for sign in "".join(rows)])
            pixels = window.ImageData.new(right - left, len(rows))
            encoder.encodeInto(text, window.Uint8Array.new(pixels.data.buffer))
            pen.putImageData(pixels, left, y)
            pen.fillRect(left, y, right - left, len(rows))
            yield (y - top) / (bottom - top)


def _shares_in_view(viewport: Viewport) -> tuple[float, float, float, float]:
    """The view's left, top, width and height, as shares of the board's width and height."""
    columns, rows, (column, row) = viewport.turn.columns, viewport.turn.rows, viewport.looks_at
    width = viewport.extent[0] / viewport.size / columns
    height = viewport.extent[1] / viewport.size / rows
    return column / columns - width / 2, row / rows - height / 2, width, height
