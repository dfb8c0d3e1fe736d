"""Loads the features that the first move does not need."""

from browser import document

from pencil_mines.errors import GameError
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.page import DATA, listen
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine
from pencil_mines.web.waiters import Waiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.web.features.install import Features


class FeatureLoader:
    def __init__(
        self, session: Session, switcher: GameSwitcher, board: BoardView, line: StatusLine
    ) -> None:
        self._session, self._switcher, self._board, self._line = session, switcher, board, line
        self.features: "Features | None" = None
        self._is_loading = False
        self._waiters = Waiters()
        session.changed.subscribe(self._load_if_over)

    def use(
        self,
        action: "Callable[[Features], object]",
        failed: "Callable[[GameError], object] | None" = None,
    ) -> None:
        def answer(error: "GameError | None") -> None:
            if self.features:
                action(self.features)
            elif error and failed:
                failed(error)

        if self.features:
            action(self.features)
        else:
            self._waiters.add(answer)
            self.load()

    def load(self) -> None:
        if self.features or self._is_loading:
            return
        self._is_loading = True
        if not DATA["extras"]:
            self._loaded()
            return
        # A script tag, because a sandboxed frame and a page on disk cannot fetch.
        script = document.createElement("script")
        script.src = DATA["extras"]
        listen(script, "load", lambda event: self._loaded())
        listen(script, "error", lambda event: self._failed())
        document.head.appendChild(script)

    def _load_if_over(self) -> None:
        """The words after a game are one of the features."""
        if not self.features and self._session.game.board.is_over:
            self.load()

    def _loaded(self) -> None:
        from pencil_mines.web.features.install import Features

        self.features = Features(self._session, self._switcher, self._board, self._line)
        self._waiters.release()

    def _failed(self) -> None:
        """The next use tries again."""
        self._is_loading = False
        if not self._waiters.is_empty:
            self._line.tell(say("extras_failed"))
        self._waiters.release(GameError("the code for hints could not be loaded"))
