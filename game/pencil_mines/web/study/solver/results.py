"""Works out the position after each edit, and shows all that it finds, or one square's reason."""

from browser import window

from pencil_mines.reasoning.analysis import analyse
from pencil_mines.reasoning.hints import explain_square
from pencil_mines.rules.grid import Square
from pencil_mines.web.page import find, listen
from pencil_mines.web.study.reason_panel import ReasonPanel
from pencil_mines.web.study.solver.edited_board import EditedBoard
from pencil_mines.web.study.solver.editor import Editor
from pencil_mines.web.study.solver.findings import Findings
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import say
from pencil_mines.web.view.cells import NAMES
from pencil_mines.web.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.steps import Steps
    from pencil_mines.web.view.annotations import Chances

# The last results stay this long, so that the board does not flicker with each edit.
PATIENCE_MS = 200


class Results:
    """The section's `data-state` is "empty", "working", "explaining" or the analysis's outcome."""

    def __init__(self, section: "Any", editor: Editor, board: EditedBoard) -> None:
        self._section, self._editor, self._board = section, editor, board
        self._annotations = board.view.annotations
        self._summary = Part(section, "summary")
        self._legend = section.querySelector("[data-part=legend]")
        self._panel = ReasonPanel(section.querySelector("[data-reason]"), board.view)
        self._findings: "Findings | None" = None
        self._rows: list[str] = []  # as last worked out
        self._asked: "Square | None" = None
        self._task: "Task | None" = None
        self._timer = 0
        self._shows_odds = True
        self._buttons = {name: find(f"[data-do={name}]") for name in ("previous", "next", "all")}
        listen(self._buttons["previous"], "click", lambda event: self._step(-1))
        listen(self._buttons["next"], "click", lambda event: self._step(1))
        listen(self._buttons["all"], "click", lambda event: self._leave_reason())
        listen(find("[data-do=odds]"), "click", self._toggle_odds)
        board.asked.subscribe(self._explain)
        editor.changed.subscribe(self._work_out)
        self._work_out()

    def _work_out(self) -> None:
        position, rows = self._editor.entry.position(), self._editor.entry.rows
        changed = [row for row, old in zip(rows, self._rows) if row != old]
        is_another = len(changed) > 1 or len(rows) != len(self._rows)
        self._rows = rows
        if self._asked:
            self._panel.clear()
        self._findings = self._asked = None

        def show(analysis: "Any") -> None:
            self._findings = Findings(position, analysis)
            self._show_all()
            if is_another:
                self._scroll_to(list(self._findings.marks))

        if position.opened:
            self._run(analyse(position), show)
        else:
            self._stop()
            self._show_only(say("solver.empty"))
            self._set_state("empty")

    def _scroll_to(self, marked: list[Square]) -> None:
        """A position from a link or a file may have its news in a far corner."""
        if marked:
            self._board.view.viewport.bring_into_view(marked[0])

    def _run(self, steps: "Steps[Any]", done: "Callable[[Any], object]") -> None:
        """`done` gets None for work that reached its limit."""

        def end() -> None:
            self._stop()
            done(task.result)

        self._stop()
        self._set_state("working")
        self._timer = window.setTimeout(lambda: self._show_only(say("solver.working")), PATIENCE_MS)
        task = self._task = Task(steps)
        task.run(end)

    def _stop(self) -> None:
        window.clearTimeout(self._timer)
        if self._task:
            self._task.cancel()

    def _set_state(self, state: str) -> None:
        self._section.setAttribute("data-state", state)
        # Not `disabled`, which would drop a keyboard's focus.
        is_idle = not (self._findings and self._findings.marks)
        for name in ("previous", "next"):
            self._buttons[name].setAttribute("aria-disabled", "true" if is_idle else "false")
        self._buttons["all"].hidden = not self._asked

    def _show_only(self, words: str) -> None:
        self._panel.clear()
        self._show_odds(None)
        self._annotations.mark({})
        self._summary.write(words)

    def _show_all(self, words: str = "") -> None:
        findings = self._findings
        if findings:
            has_odds = self._shows_odds and findings.analysis.odds
            self._show_odds(findings.chance_at if has_odds else None)
            self._annotations.mark(findings.marks)
            self._summary.write(words or findings.summary())
            self._set_state(findings.analysis.outcome)

    def _show_odds(self, chances: "Chances | None") -> None:
        self._annotations.show_chances(chances)
        self._legend.hidden = not chances

    def _leave_reason(self) -> None:
        self._buttons["next"].focus()  # this button is about to go
        self._stop()
        self._panel.clear()
        self._asked = None
        self._show_all()

    def _toggle_odds(self, event: "Any") -> None:
        self._shows_odds = not self._shows_odds
        event.currentTarget.setAttribute("aria-pressed", "true" if self._shows_odds else "false")
        if not self._asked:
            self._show_all()

    def _step(self, step: int) -> None:
        squares = list(self._findings.marks) if self._findings else []
        if squares:
            place = squares.index(self._asked) if self._asked in squares else min(0, -step)
            self._explain(squares[(place + step) % len(squares)])

    def _explain(self, square: Square) -> None:
        findings = self._findings
        if not findings:
            return
        self._stop()
        self._asked = square
        self._board.view.go_to(square, False)
        self._board.view.show_cursor(True)

        def show(hint: "Any") -> None:
            if hint:
                self._show_only("")
                self._panel.show(hint, findings.position)
                self._set_state("explaining")
            else:
                self._show_words(findings, square, say("solver.no_reason"))

        if findings.is_proved(square):
            self._run(explain_square(findings.position, square), show)
        else:
            self._show_words(findings, square, findings.about(square))
        mark = findings.marks.get(square)
        name = NAMES[self._editor.entry.sign_at(square)]
        self._board.speak_of(square, f"{name}, {say('mark.' + mark)}" if mark else name)

    def _show_words(self, findings: Findings, square: Square, words: str) -> None:
        self._panel.clear()
        self._show_all(words)
        if square not in findings.marks:
            self._annotations.mark(dict([*findings.marks.items(), (square, "look")]))
