"""Shows one step of a reason: its marks on a board, and its words."""

from browser import document

from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.reasoning.step_telling import marks_of, sentences_of
from pencil_mines.rules.grid import Square
from pencil_mines.web.page import DATA
from pencil_mines.web.text import SPACE, in_order, say
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_PLACES_SPOKEN = 8  # for each mark
MOST_SCROLLED_TO = 24


def show_marks(board: BoardView, marks: dict[Square, str], main: Square) -> None:
    """With all of them in view if there is room, and else the main one and the last ones."""
    for square in list(marks)[-MOST_SCROLLED_TO:]:
        board.viewport.bring_into_view(board.viewport.turn.place_of(square))
    board.go_to(main, board.has_focus)
    board.annotations.mark(marks)


def link_lesson(link: "Any", lesson: str) -> None:
    """It is only a name in a packed page, which has no lessons, and in WordPress's sandbox."""
    link.textContent = say("lesson." + lesson)
    link.title = say("step.lesson")
    if DATA["embed"]:
        link.target = "_blank"
    if DATA.get("lessonsUrl") and not document.documentElement.hasAttribute("data-linked"):
        link.href = DATA["lessonsUrl"] + "#" + lesson


class ShownStep:
    def __init__(self, board: BoardView, hint: Hint, position: Position, index: int) -> None:
        self._board, self._hint, self._position = board, hint, position
        steps = hint.reason.steps
        self._step = step = steps[index]
        self.index = index
        self.is_last = index == len(steps) - 1
        self.place = in_order(f"{index + 1}/{len(steps)}") if len(steps) > 1 else ""
        self.marks = marks_of(step, position)
        self.sentences = [say("step." + key, **it) for key, it in sentences_of(step, position)]

    @property
    def words(self) -> str:
        ending = [say("step.wrong_flag")] if self.is_last and self._is_wrong_flag else []
        return SPACE.join(self.sentences + ending)

    @property
    def _is_wrong_flag(self) -> bool:
        square = self._position.grid.square(*self._hint.square)
        return bool(square & self._position.flagged) and not self._hint.is_mine

    def mark(self) -> None:
        step = self._step
        squares = step.numbers or step.group or step.others or (self._hint.square,)
        show_marks(self._board, self.marks, self._hint.square if self.is_last else squares[0])

    def say_places_in(self, element: "Any") -> None:
        """A screen reader gets columns and rows where others get marks."""
        for old in [*element.querySelectorAll(".unseen")]:
            old.remove()
        span = document.createElement("span")
        span.className = "unseen"
        span.textContent = " " + " ".join(self._spoken())
        element.appendChild(span)

    def link_lesson(self, link: "Any") -> None:
        pattern = self._hint.reason.pattern
        link.hidden = not (pattern and self.is_last)
        if pattern:
            link_lesson(link, pattern)

    def _spoken(self) -> list[str]:
        by_mark: dict[str, list[Square]] = {}
        for square, mark in self.marks.items():
            if not (self.is_last and square == self._hint.square):
                by_mark.setdefault(mark, []).append(square)
        spoken = []
        for mark, squares in by_mark.items():
            places = [self._say("step.place", square) for square in squares[:MOST_PLACES_SPOKEN]]
            more = "…" if len(squares) > MOST_PLACES_SPOKEN else "."
            spoken.append(say("mark." + mark) + ": " + "; ".join(places) + more)
        if self.is_last:
            key = "mine" if self._hint.is_mine else "wrong_flag" if self._is_wrong_flag else "safe"
            spoken.insert(0, self._say("hint." + key, self._hint.square))
        return spoken

    def _say(self, key: str, square: Square) -> str:
        column, row = self._board.viewport.turn.place_of(square)
        return say(key, column=column + 1, row=row + 1)
