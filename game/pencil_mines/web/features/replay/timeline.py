"""A replay's slider, with a mark above each move that deserves a look."""

from browser import document

from pencil_mines.reasoning.review_notes import NOTES
from pencil_mines.web.page import listen, swallow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MOST_MARKS = 28  # that fit side by side on a phone. The gravest of those in one spot is drawn.
REACH = 8  # pixels from a mark, within which a press means its move


class Timeline:
    """The slider takes keys and screen readers. Pointers are followed here: iOS ignores a tap."""

    def __init__(self, element: "Any", go_to: "Callable[[int], object]") -> None:
        self._slider, self._marks = element.querySelector("input"), element.querySelector(".marks")
        self._go_to = go_to
        self._last = self._place = 0
        self._marked: dict[int, str] = {}
        self._is_held = False
        listen(self._slider, "input", self._slid)
        listen(self._slider, "pointerdown", self._press)
        listen(self._slider, "pointermove", self._drag)
        for name in ("pointerup", "pointercancel", "keydown"):
            listen(self._slider, name, self._let_go)
        for name in ("mousedown", "touchstart"):  # or the browser would move it too
            listen(self._slider, name, swallow)

    def begin(self, moves: int) -> None:
        self._last = moves
        self._slider.setAttribute("max", str(moves))
        self.show_notes({})

    def show_place(self, place: int, words: str) -> None:
        self._place = place
        self._slider.value = str(place)
        self._slider.setAttribute("aria-valuetext", words)

    def show_notes(self, notes: dict[int, str]) -> None:
        spots: dict[int, int] = {}
        for index in sorted(notes, key=lambda index: NOTES.index(notes[index])):
            spots.setdefault(index * MOST_MARKS // self._last, index)
        marked = {index: notes[index] for index in spots.values()}
        if marked != self._marked:
            self._marked = marked
            self._marks.replaceChildren(*[self._mark(index) for index in sorted(marked)])

    def _mark(self, index: int) -> "Any":
        mark = document.createElement("i")
        mark.setAttribute("data-note", self._marked[index])
        mark.style.left = f"{index * 100 / self._last}%"
        return mark

    def _slid(self, event: "Any") -> None:
        self._go_to(self._place if self._is_held else int(self._slider.value))

    def _press(self, event: "Any") -> None:
        if not event.button:
            self._is_held = True
            self._slider.setPointerCapture(event.pointerId)
            self._slider.focus()
            self._go_to(self._place_at(event.clientX, REACH))

    def _drag(self, event: "Any") -> None:
        place = self._place_at(event.clientX, REACH / 2) if self._is_held else self._place
        if place != self._place:
            self._go_to(place)

    def _let_go(self, event: "Any") -> None:
        self._is_held = False

    def _place_at(self, x: float, reach: float) -> int:
        box = self._marks.getBoundingClientRect()
        per_pixel = self._last / box.width
        place = (x - box.left) * per_pixel
        near = [index for index in self._marked if abs(index - place) <= reach * per_pixel]
        return min(near, key=lambda index: abs(index - place)) if near else int(place + 0.5)
