"""Loads the features that the first move does not need, and their words."""

from browser import document, window

from pencil_mines.errors import GameError
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.install_prompt import hold_install_prompt
from pencil_mines.web.page import DATA, listen
from pencil_mines.web.text import say, take_late_words
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine
from pencil_mines.web.waiters import Waiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.web.features.install import Features

PATIENCE_MS = 20_000  # a download that stalls never fails by itself


class FeatureLoader:
    def __init__(
        self, session: Session, switcher: GameSwitcher, board: BoardView, line: StatusLine
    ) -> None:
        self._session, self._switcher, self._board, self._line = session, switcher, board, line
        self.features: "Features | None" = None
        self._is_loading = False
        self._attempts = 0
        self._waiters = Waiters()
        self._last_action: "Callable[[Features], object] | None" = None
        self._stamp = 0  # of the game that the waiters asked about
        session.changed.subscribe(self._follow_game)
        hold_install_prompt()

    def use(
        self,
        action: "Callable[[Features], object]",
        failed: "Callable[[GameError], object] | None" = None,
    ) -> None:
        """It fails if the code cannot be loaded, or if another game is on screen by then."""

        def answer(error: "GameError | None") -> None:
            if self.features:
                action(self.features)
            elif error and failed:
                failed(error)

        if self.features:
            action(self.features)
        else:
            self._last_action, self._stamp = action, self._session.game.stamp
            self._waiters.add(answer)
            self.load()

    def load(self) -> None:
        if self.features or self._is_loading:
            return
        self._is_loading = True
        self._attempts += 1
        attempt = self._attempts
        if not DATA["extras"]:
            self._arrived(attempt)
            return
        addresses = [DATA["extras"], DATA["words"]]
        endings: list[str] = []

        def note(event: "Any") -> None:
            endings.append(event.type)
            if len(endings) == len(addresses):
                (self._failed if "error" in endings else self._arrived)(attempt)

        for address in addresses:
            # A script tag, because a sandboxed frame and a page on disk cannot fetch.
            script = document.createElement("script")
            # The browser's cache keeps even a damaged copy for ever, so a retry has a new address.
            script.src = address + (f"?retry={window.Date.now()}.js" if attempt > 1 else "")
            listen(script, "load", note)
            listen(script, "error", note)
            document.head.appendChild(script)
        window.setTimeout(lambda: self._failed(attempt), PATIENCE_MS)

    def _follow_game(self) -> None:
        if not self._waiters.is_empty and self._session.game.stamp != self._stamp:
            self._waiters.release(GameError("another game began"))
        if self._session.game.board.is_over:
            self.load()  # the words after a game are one of the features

    def _arrived(self, attempt: int) -> None:
        if self.features:
            return
        try:
            take_late_words()  # first, since a module may say something as it is imported
            from pencil_mines.web.features.install import Features
        except Exception:  # a script was cut short, or was something else
            self._failed(attempt)
            return
        if self._attempts > 1 or not self._is_loading:
            self._line.describe_game()  # in place of the complaint
        self.features = Features(self._session, self._switcher, self._board, self._line)
        self._waiters.release()

    def _failed(self, attempt: int) -> None:
        """The next use tries again."""
        if self.features or attempt != self._attempts:
            return
        self._is_loading, action = False, self._last_action
        if action and not self._waiters.is_empty:
            self._line.tell(say("extras_failed"), "", (say("retry"), lambda: self.use(action)))
        elif attempt == 1:
            self.load()  # at once, since the fault may lie only in the browser's cache
        self._waiters.release(GameError("the code for hints could not be loaded"))
