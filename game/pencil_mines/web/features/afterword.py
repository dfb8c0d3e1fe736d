"""The words after a game: a win's figures, or whether a loss could have been avoided."""

from pencil_mines.reasoning.hints import Hint, find_safe
from pencil_mines.rules.board_state import LOST, WON
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.explanations import marks_of, reason_for, score
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine


class Afterword:
    def __init__(
        self, session: Session, work: BoardWork, board: BoardView, line: StatusLine
    ) -> None:
        self._session, self._work, self._board, self._line = session, work, board, line
        session.changed.subscribe(self._judge)
        self._judge()  # the game may have ended before this code arrived

    def _judge(self) -> None:
        board = self._session.game.board
        if board.status == WON and board.layout:
            self._work.run(board.layout.three_bv_steps(), self._show_score)
        elif board.status == LOST and board.opened != board.opened_with_strike:
            position = self._work.position(board.before_strike())
            self._work.run(find_safe(position), self._show_verdict)

    def _show_score(self, three_bv: int) -> None:
        game = self._session.game
        self._line.add_afterword(score(three_bv, game.clock.elapsed, game.clicks))

    def _show_verdict(self, safe: "Hint | None") -> None:
        if safe:
            self._board.annotations.mark(marks_of(safe))
            self._line.add_afterword(say("verdict.safe") + " " + reason_for(safe))
        else:
            self._line.add_afterword(say("verdict.forced"))
