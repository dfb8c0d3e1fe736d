"""A reason beside a board that is no game, one step at a time."""

from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.web.features.shown_step import ShownStep
from pencil_mines.web.page import listen, to_js
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ReasonPanel:
    """`element` is made by the macro `reason_panel` in partials/study.html."""

    def __init__(self, element: "Any", board: BoardView) -> None:
        self._board = board
        self._words, self._link = element.querySelector("p"), element.querySelector("a")
        self._buttons = element.querySelector("div")
        self._place = element.querySelector("[data-part=place]")
        self._back = element.querySelector("[data-step=back]")
        self._next = element.querySelector("[data-step=next]")
        self._shown: "tuple[Hint, Position, int] | None" = None
        listen(self._back, "click", lambda event: self._turn(-1))
        listen(self._next, "click", lambda event: self._turn(1))

    def show(self, hint: Hint, position: Position, index: int = 0) -> None:
        self._shown = (hint, position, index)
        step = ShownStep(self._board, hint, position, index)
        step.mark()
        self._words.textContent = step.words
        step.say_places_in(self._words)
        step.link_lesson(self._link)
        self._place.textContent = step.place
        self._buttons.hidden = not step.place
        # A button that is really disabled would drop the keyboard's focus.
        self._back.setAttribute("aria-disabled", "false" if index else "true")
        self._next.setAttribute("aria-disabled", "true" if step.is_last else "false")
        if step.place and not index:  # or on a small screen the first step would seem to be all
            self._buttons.scrollIntoView(to_js({"block": "nearest"}))

    def clear(self) -> None:
        if self._shown:
            self._board.annotations.mark({})
        self._shown = None
        self._words.textContent = ""
        self._buttons.hidden = self._link.hidden = True

    def _turn(self, by: int) -> None:
        if self._shown:
            hint, position, index = self._shown
            if 0 <= index + by < len(hint.reason.steps):
                self.show(hint, position, index + by)
