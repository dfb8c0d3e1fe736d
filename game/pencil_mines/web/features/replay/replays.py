"""The ways to a replay: the game that has ended, a link, a file and a kept game."""

from pencil_mines.errors import GameError, ImpossibleReplay, TooNew
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.replay import replay_of
from pencil_mines.session import Session
from pencil_mines.sharing.link import leading_code
from pencil_mines.sharing.replay_code import read_replay
from pencil_mines.sharing.replay_text import code_in, replay_link
from pencil_mines.web.features.reason_line import ReasonLine
from pencil_mines.web.features.replay.judging import Judging, NoMoves
from pencil_mines.web.features.replay.viewer import Viewer
from pencil_mines.web.features.share import public_page
from pencil_mines.web.page import find, find_all
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Replays:
    def __init__(
        self,
        session: Session,
        switcher: GameSwitcher,
        board: BoardView,
        line: StatusLine,
        reason: ReasonLine,
    ) -> None:
        self._session, self._line = session, line
        self._viewer_parts = (session, switcher, board, line, reason)
        self._viewer: "Viewer | None" = None
        self._judging: "Judging | None" = None
        session.replaced.subscribe(self._drop)

    def review(self) -> None:
        if self._session.game.board.is_over and not self._session.is_replaying:
            self._open(Judging(replay_of(self._session.game)))

    def watch(self, code: str) -> None:
        code = leading_code(code)
        self._open(Judging(read_replay(code, checks_moves=False), code))

    def watch_text(self, text: str) -> bool:
        code = code_in(text)
        if code is not None:
            self.watch(code)
        return code is not None

    def tell(self, give: "Callable[[object], object]") -> None:
        """The link and the judged moves of the replay on show, or else of a finished game."""
        game = self._session.game
        if not (self._judging or game.board.is_over):
            give(None)
            return
        judging = self._judging or Judging(replay_of(game))

        def answer(error: "GameError | None") -> None:
            link = replay_link(public_page(), judging.code)
            give(None if error else {"link": link, "moves": judging.moves})

        judging.when_done(answer)
        if judging is not self._judging:
            judging.start()

    def _open(self, judging: Judging) -> None:
        for button in find_all("dialog[open] [data-close]"):
            button.click()
        self._drop()
        if not find("[data-replay]"):  # a publisher's own game.html may lack it
            self._complain(TooNew())
            return
        viewer = self._viewer = self._viewer or Viewer(*self._viewer_parts)
        self._judging = judging
        judging.read.subscribe(lambda: viewer.open(judging))
        judging.failed.subscribe(self._complain)
        judging.start()

    def _drop(self) -> None:
        if self._judging and self._viewer:
            self._judging.drop()
            self._viewer.shut()
        self._judging = None

    def _complain(self, error: GameError) -> None:
        self._drop()
        self._session.leave_replay()
        if isinstance(error, TooNew):
            self._line.tell(say("replay.too_new"))
        elif isinstance(error, ImpossibleReplay):
            self._line.tell(say("replay.impossible"))
        else:
            self._line.tell(
                say("replay.no_moves" if isinstance(error, NoMoves) else "replay.damaged")
            )
