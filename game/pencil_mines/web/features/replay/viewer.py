"""Shows a replay on the game's own board, at the place that the player has chosen.

A place is a number of moves made. The next move is pointed at, since it is judged by this board.
"""

from browser import document

from pencil_mines.errors import ImpossibleReplay
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.reasoning.review_notes import notes_of
from pencil_mines.rules.levels import RANDOM, level_of
from pencil_mines.rules.play_on import game_from
from pencil_mines.session import Session
from pencil_mines.web.features.reason_line import ReasonLine
from pencil_mines.web.features.replay.commentary import Commentary
from pencil_mines.web.features.replay.controls import Controls
from pencil_mines.web.features.replay.judging import Judging
from pencil_mines.web.features.replay.replay_share import ReplayShare
from pencil_mines.web.features.replay.summary import Summary
from pencil_mines.web.features.replay.timeline import Timeline
from pencil_mines.web.page import find, focus, listen, now
from pencil_mines.web.tasks import Task
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine

PROGRESS_MS = 250  # between two showings of the verdicts so far


class Viewer:
    def __init__(
        self,
        session: Session,
        switcher: GameSwitcher,
        board: BoardView,
        line: StatusLine,
        reason: ReasonLine,
    ) -> None:
        self._session, self._switcher, self._board = session, switcher, board
        self._section = find("[data-game]")
        self._judging: "Judging | None" = None
        self._place = 0
        self._progress_at = 0.0
        self._task: "Task | None" = None
        self._controls = Controls(self._section, self._show, self._close)
        self._timeline = Timeline(find("[data-replay]"), self._controls.go_to)
        self._commentary = Commentary(board, line, reason)
        self._summary = Summary(find("[data-game] [data-summary]"))
        self._share = ReplayShare(session)
        listen(find("[data-replay-do=play-on]"), "click", lambda event: self._play_on())
        listen(find("[data-replay-do=share]"), "click", lambda event: self._open_share())
        session.watch_changed.subscribe(self._controls.pause)

    def open(self, judging: Judging) -> None:
        layout, moves = judging.replay.layout, judging.replay.moves
        self._judging, self._place, self._progress_at = judging, 0, 0
        level = level_of(layout.width, layout.height, layout.mines)
        self._moment = self._session.blank_game(level, RANDOM)
        self._moment.stand_at(judging.playback.board_at(0), 0)
        self._section.setAttribute("data-watching", "")
        self._session.show_moment(self._moment)
        if self._board.grid is layout.grid:
            self._board.turn_to(self._moment.board)
        else:
            self._board.show(self._moment.board, (moves[0][0][1], moves[0][0][2]))
        self._timeline.begin(len(moves))
        self._summary.begin(judging)
        self._controls.begin(moves)
        judging.advanced.subscribe(self._show_progress)
        if document.hasFocus():  # a frame must not take the keys from the page around it
            focus(find("[data-replay-do=play]"))

    def shut(self) -> None:
        self._judging = None
        self._controls.end()
        self._commentary.clear()
        self._summary.end()
        self._section.removeAttribute("data-watching")
        if self._task:
            self._task.cancel()

    def _show(self, place: int, is_playing: bool) -> None:
        judging, moment = self._judging, self._moment
        if not judging:
            return
        moves = judging.replay.moves
        if place != self._place:
            try:
                board = judging.playback.board_at(place)
            except ImpossibleReplay:  # the judging is about to come to that move, and say so
                return
            moment.stand_at(board, moves[place - 1][1] if place else 0)
            self._commentary.clear()
            self._board.turn_to(moment.board)
            self._session.show_moment(moment)
        self._place = place
        self._section.setAttribute("data-watching", "" if place else "start")
        self._commentary.show(judging, place, moment.board, is_playing)
        self._timeline.show_place(place, self._commentary.words)

    def _show_progress(self) -> None:
        judging = self._judging
        if judging and (judging.is_done or now() > self._progress_at + PROGRESS_MS):
            notes = notes_of(judging.review, judging.thoughts)
            self._controls.stops = sorted(notes)
            self._timeline.show_notes(notes)
            self._summary.show(judging)
            if self._commentary.awaits_verdict:
                self._show(self._place, self._controls.is_playing)
            self._progress_at = now()

    def _open_share(self) -> None:
        if self._judging and self._judging.code:
            self._controls.pause()
            self._share.open(self._judging.code, self._moment.level)

    def _play_on(self) -> None:
        if not self._judging:
            return
        self._controls.pause()
        if self._task:
            self._task.cancel()
        game = self._session.blank_game(self._moment.level, RANDOM)
        task = self._task = Task(game_from(self._judging.playback, self._place, game))

        def begin() -> None:
            if task.error:
                return
            self._switcher.play_on(game)
            self._session.pause(False)
            self._board.move_cursor(self._board.cursor, True)

        task.run(begin)

    def _close(self) -> None:
        self._session.leave_replay()
        self._board.move_cursor(self._board.cursor, True)
