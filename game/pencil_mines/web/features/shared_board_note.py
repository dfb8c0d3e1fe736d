"""Grades a board that came by a link, and says so if it needs no guess."""

from pencil_mines.dealing.grading import GUESS, grade_board
from pencil_mines.rules.board_state import READY
from pencil_mines.saving.names import BOARD_NAME
from pencil_mines.session import Session
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import say
from pencil_mines.web.view.status_line import StatusLine


class SharedBoardNote:
    def __init__(self, session: Session, line: StatusLine) -> None:
        self._session, self._line = session, line
        self._grading: "Task | None" = None
        self._graded = ""  # the name of that task's board
        session.changed.subscribe(self._follow_game)
        self._follow_game()

    def _follow_game(self) -> None:
        game, name = self._session.game, self._session.saved_games.name
        if name == self._graded:
            if game.status == READY:
                self._tell()
            return
        if self._grading:
            self._grading.cancel()
        self._graded, self._grading = "", None
        layout = game.board.layout
        if name.startswith(BOARD_NAME) and layout and game.start and not game.board.is_over:
            self._graded, self._grading = name, Task(grade_board(layout, game.start))
            self._grading.run(self._tell)

    def _tell(self) -> None:
        """Nothing is said of a board that needs a guess, or is too complex to grade."""
        grade = self._grading and self._grading.result
        if grade and grade != GUESS and not self._session.game.board.is_over:
            self._line.add_afterword(say("link.no_guess"))
