"""The words after a game: what marks a win, or whether a loss could have been avoided."""

from pencil_mines.reasoning.missed_hint import missed_hint
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.rules.board_state import LOST, WON
from pencil_mines.rules.figures import Figures, figures_of_game, used_flags
from pencil_mines.rules.grid import Square
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.reason_line import ReasonLine
from pencil_mines.web.features.score_words import score
from pencil_mines.web.features.shown_step import ShownStep, show_marks
from pencil_mines.web.text import SPACE, say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine


class Afterword:
    def __init__(
        self,
        session: Session,
        work: BoardWork,
        board: BoardView,
        line: StatusLine,
        reason: ReasonLine,
    ) -> None:
        self._session, self._work, self._board = session, work, board
        self._line, self._reason = line, reason
        self._judged = 0  # the stamp of a lost game whose verdict may have moved the view
        session.changed.subscribe(self._judge)
        self._judge()  # the game may have ended before this code arrived

    def _judge(self) -> None:
        if self._session.is_replaying:
            return
        game = self._session.game
        board, was_judged, self._judged = game.board, game.stamp == self._judged, 0
        if was_judged and not board.is_over and game.latest:  # an undo goes back to its move
            self._board.go_to(game.latest, self._board.has_focus)
        if board.status == WON:
            if self._session.profile.is_on("figures"):
                self._work.run(figures_of_game(game), self._show_score)
            elif not used_flags(game):
                self._line.add_afterword(say("figures.no_flags"))
        elif board.status == LOST and board.opened != board.opened_with_strike:
            position, flag = self._work.position(board.before_strike()), self._flag_chorded_past()
            blame = [say("verdict.wrong_flag")] if flag else []
            self._line.add_afterword("".join(blame))
            missed = missed_hint(position, board.grid.places(board.struck)[0], flag)
            self._work.run(missed, lambda hint: self._show_verdict(blame, hint, position))

    def _flag_chorded_past(self) -> "Square | None":
        board, pressed = self._session.game.board, self._session.game.latest
        if not (board.layout and pressed and board.has(board.opened, *pressed)):
            return None
        around = board.grid.around(board.grid.square(*pressed))
        wrong = board.grid.places(around & board.flagged & ~board.layout.mined)
        return wrong[0] if wrong else None

    def _show_score(self, figures: Figures) -> None:
        mark = [say("figures.no_flags")] if figures.is_flagless_win else []
        self._line.add_afterword(" · ".join([score(figures), *mark]))

    def _show_verdict(self, blame: list[str], hint: "Hint | None", position: Position) -> None:
        if hint is None:
            self._line.add_afterword(SPACE.join([*blame, say("verdict.forced")]))
            return
        self._judged = self._session.game.stamp
        words = [*blame, say("verdict.mine" if hint.is_mine else "verdict.safe")]
        last = ShownStep(self._board, hint, position, len(hint.reason.steps) - 1)
        if not (last.place or blame):
            last.mark()
            words += last.sentences[:-1]  # the verdict is the conclusion
        else:
            show_marks(self._board, {hint.square: last.marks[hint.square]}, hint.square)
            self._reason.offer(hint, position)
        self._line.add_afterword(SPACE.join(words))
