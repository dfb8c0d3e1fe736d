"""One lesson's live board: deals positions, takes answers, and says what it thinks of them."""

from pencil_mines.lessons.course import FIRST_STEPS, grid_of
from pencil_mines.lessons.positions import deal_position
from pencil_mines.lessons.practice import (
    ALSO_RIGHT,
    GUESS,
    HAS_FLAG,
    IS_MINE,
    IS_SAFE,
    LACKS_FLAGS,
    NOTHING,
    RIGHT,
    FirstGame,
    Practice,
)
from pencil_mines.reasoning.hints import explain_square
from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.grid import Square
from pencil_mines.web.page import chance, closest, intercept, listen
from pencil_mines.web.study.learn.progress_view import ProgressView
from pencil_mines.web.study.reason_panel import ReasonPanel
from pencil_mines.web.study.square_input import SquareInput
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WORDS = {
    RIGHT: "learn.right",
    ALSO_RIGHT: "learn.also_right",
    IS_MINE: "learn.is_mine",
    IS_SAFE: "learn.is_safe",
    GUESS: "learn.guess",
    LACKS_FLAGS: "learn.lacks_flags",
    HAS_FLAG: "learn.has_flag",
}


class PracticeBoard:
    def __init__(self, element: "Any", lesson: str, progress: ProgressView, hold_ms: int) -> None:
        self._element, self._lesson, self._progress = element, lesson, progress
        self._message, self._detail = Part(element, "message"), Part(element, "detail")
        self._mines_left = Part(element, "mines-left")
        self._practice: "Practice | None" = None  # None while dealing, and once it is finished
        self._task: "Task | None" = None
        self._flags_on_tap = False
        empty = BoardState(grid_of(lesson))
        self.view = BoardView(element.querySelector(".table"), empty)
        self.view.choose(False, False)
        self.view.show(empty, None)
        self._panel = ReasonPanel(element.querySelector("[data-reason]"), self.view)
        SquareInput(self.view, self._act, self._flag).hold_ms = hold_ms
        listen(element, "click", self._press_button)
        # Boards are made as the page scrolls, and must not speak before they are turned to.
        status = self._message.element.parentNode
        for name in ("focusin", "pointerdown", "click"):
            intercept(element, name, lambda event: status.removeAttribute("aria-live"))
        self._deal()

    def _press_button(self, event: "Any") -> None:
        button = closest(event.target, "[data-do]")
        command = button.getAttribute("data-do") if button else ""
        if command == "another":
            if button.matches(".primary"):  # it is about to go, and would take the focus with it
                self.view.move_cursor(self.view.cursor, True)
            self._deal()
        elif command == "show":
            self._show_answer()
        elif command:
            self._choose_tool(command == "flag-tool")

    def _choose_tool(self, flags: bool) -> None:
        self._flags_on_tap = flags
        for tool, is_chosen in (("reveal", not flags), ("flag", flags)):
            button = self._element.querySelector(f"[data-do={tool}-tool]")
            button.setAttribute("aria-pressed", "true" if is_chosen else "false")

    def _deal(self) -> None:
        self._drop_reason()
        self._practice = None
        if self._lesson == FIRST_STEPS:
            self._begin(FirstGame(chance()))
            return
        self.view.element.setAttribute("aria-busy", "true")
        task = self._task = Task(deal_position(self._lesson, chance()))
        task.run(lambda: self._begin(Practice(*task.result)))

    def _begin(self, practice: Practice) -> None:
        self._practice = practice
        self._element.removeAttribute("data-finished")
        self.view.element.setAttribute("aria-busy", "false")
        self.view.show(practice.board, None)
        self._mines_left.write(str(practice.mines_left))
        if isinstance(practice, FirstGame):
            self._choose_tool(False)
            self._tell("", say("learn.first.start"))
        else:
            self._choose_tool(practice.task == "flag")
            self._tell("", say("learn.task." + practice.task), _to_find(practice))

    def _act(self, square: Square) -> None:
        """A number is chorded with either tool, as in the game."""
        practice = self._practice
        if practice and self._flags_on_tap and not practice.is_open(square):
            self._flag(square)
        elif practice:
            self._judge(practice, square, practice.reveal(square))

    def _flag(self, square: Square) -> None:
        if self._practice:
            self._judge(self._practice, square, self._practice.flag(square))

    def _judge(self, practice: Practice, square: Square, verdict: str) -> None:
        if verdict == NOTHING:
            return
        self._drop_reason()
        words = say(WORDS[verdict])
        if verdict == GUESS:
            self._tell("wrong", words, say("learn.shown"))
            self._explain(practice, practice.give_away())
        elif verdict in (IS_MINE, IS_SAFE):
            self._tell("wrong", words)
            self._explain(practice, square)
        elif verdict in (LACKS_FLAGS, HAS_FLAG):
            self._go_on(practice, "", words)
        else:
            self.view.redraw(practice.board.grid.all)
            self._mines_left.write(str(practice.mines_left))
            if practice.goals_left:
                self._go_on(practice, "right", words)
            else:
                self._finish(practice)

    def _go_on(self, practice: Practice, tone: str, words: str) -> None:
        """A first game is led by the hand, from one number to the next."""
        if isinstance(practice, FirstGame):
            number, is_for_flags = practice.next_number()
            self.view.annotations.mark({number: "look"})
            self._tell(tone, words, say("learn.first.flag" if is_for_flags else "learn.first.open"))
        else:
            self._tell(tone, words, _to_find(practice))

    def _finish(self, practice: Practice) -> None:
        self._practice = None
        self._element.setAttribute("data-finished", "")
        if not practice.counts_as_solved:
            self._tell("", say("learn.solved_with_help"))
            return
        has_passed = self._progress.add_solved(self._lesson)
        words = say("learn.first.won" if isinstance(practice, FirstGame) else "learn.solved")
        self._tell("right", words, say("learn.now_passed") if has_passed else "")

    def _show_answer(self) -> None:
        practice = self._practice
        if practice and not practice.board.opened:
            self._tell("", say("learn.first.start"))
            self.view.annotations.mark({(2, 2): "start"})
        elif practice:
            self._drop_reason()
            self._tell("", say("learn.shown"))
            self._explain(practice, practice.give_away())

    def _explain(self, practice: Practice, square: Square) -> None:
        position = practice.position
        task = self._task = Task(explain_square(position, square))
        task.run(lambda: self._panel.show(task.result, position))

    def _drop_reason(self) -> None:
        if self._task:
            self._task.cancel()
        self._panel.clear()
        self.view.annotations.mark({})

    def _tell(self, tone: str, message: str, detail: str = "") -> None:
        self._element.setAttribute("data-tone", tone)
        self._message.announce(message)
        self._detail.write(detail)


def _to_find(practice: Practice) -> str:
    return say("learn.to_find", count=practice.goals_left.bit_count())
