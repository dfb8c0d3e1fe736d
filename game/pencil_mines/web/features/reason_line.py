"""A reason in the game's message line, one step at a time."""

from browser import document, window

from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.session import Session
from pencil_mines.web.features.shown_step import ShownStep
from pencil_mines.web.page import find, focus, listen
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine


class ReasonLine:
    """Make it before its users subscribe to the session, or it would clear what they show."""

    def __init__(self, session: Session, board: BoardView, line: StatusLine) -> None:
        self._board, self._line = board, line
        self._element = find("[data-game] .line")
        self._detail = self._element.querySelector("[data-part=detail]")
        self._link = document.createElement("a")
        self._link.className = "tool to-lesson"
        self._link.hidden = True
        self._element.querySelector("[data-part=offer]").after(self._link)
        # Beside the line's own button, which may lead back to an abandoned game.
        self._why = document.createElement("button")
        self._why.className, self._why.textContent = "button to-reason", say("hint.why")
        self._why.hidden = True
        self._link.after(self._why)
        listen(self._why, "click", lambda event: self._begin())
        self._reason: "tuple[Hint, Position] | None" = None
        self.step: "ShownStep | None" = None
        session.changed.subscribe(self.clear)

    def offer(self, hint: Hint, position: Position) -> None:
        self._reason, self._why.hidden = (hint, position), False

    def show(self, hint: Hint, position: Position, index: int = 0) -> None:
        self._reason, self._why.hidden = (hint, position), True
        self.step = step = ShownStep(self._board, hint, position, index)
        step.mark()
        button = None if step.is_last else (say("step.next") + "\n" + step.place, self.next)
        self._line.tell("", step.words, button)
        step.say_places_in(self._detail)
        step.link_lesson(self._link)
        self._fit()

    def next(self) -> None:
        if self._reason and self.step:
            self.show(*self._reason, self.step.index + 1)

    def clear(self) -> None:
        """Whoever speaks next replaces the words and the marks."""
        if self._reason:
            self._reason = self.step = None
            self._link.hidden = self._why.hidden = True
            self._element.removeAttribute("data-small")

    def _begin(self) -> None:
        """The button goes, so the focus must have somewhere to be."""
        if self._reason:
            self.show(*self._reason)
            if self.step and not self.step.is_last:
                focus(self._element.querySelector("[data-part=offer]"))
            else:
                self._board.move_cursor(self._board.cursor, True)

    def _fit(self) -> None:
        """The board must not move, so words that would run off the screen get smaller."""
        self._element.removeAttribute("data-small")
        is_cut_off = self._element.getBoundingClientRect().bottom > window.innerHeight + 1
        self._element.toggleAttribute("data-small", is_cut_off)
