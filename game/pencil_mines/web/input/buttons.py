"""What the game's buttons do. Each names its command in ``data-do``."""

from browser import document

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.feature_loader import FeatureLoader
from pencil_mines.web.page import find, find_all, listen
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.viewport import ZOOM_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.web.features.install import Features


class Buttons:
    def __init__(
        self, session: Session, switcher: GameSwitcher, board: BoardView, loader: FeatureLoader
    ) -> None:
        self._session, self._board, self._loader = session, board, loader
        self._commands: "dict[str, Callable[[], object]]" = {
            "new-game": switcher.play_again,
            "try-again": switcher.try_again,
            "undo": session.undo,
            "pause": lambda: session.pause(not session.game.paused),
            "reveal-tool": lambda: session.choose_tool(False),
            "flag-tool": lambda: session.choose_tool(True),
            "hint": lambda: self._aid(lambda features: features.hints.next_step()),
            "odds": lambda: self._aid(lambda features: features.odds.toggle()),
            "zoom-in": lambda: board.viewport.zoom_by(ZOOM_STEP),
            "zoom-out": lambda: board.viewport.zoom_by(1 / ZOOM_STEP, keeps_overview=True),
            "next-hidden": lambda: loader.use(lambda features: features.squares_left.go_to_next()),
            "setup": lambda: loader.use(lambda features: features.setup.open()),
            "review": lambda: loader.use(lambda features: features.replays.review()),
            "share": lambda: loader.use(lambda features: features.share.open()),
        }
        for button in find_all("[data-game] [data-do]"):
            listen(button, "click", lambda event: self.run(event.currentTarget.dataset.do))
        for button in find_all("[data-turn-to]"):
            listen(button, "click", self._turn_to_level)
        listen(find("[data-part=offer]"), "click", lambda event: self._rescue_focus())

    def run(self, name: str) -> None:
        self._commands[name]()
        self._rescue_focus()

    def _aid(self, action: "Callable[[Features], object]") -> None:
        """A press before the first move must not aid a game that starts while the code loads."""
        status = self._session.status
        self._loader.use(lambda features: self._session.status == status and action(features))

    def _turn_to_level(self, event: "Any") -> None:
        name = event.currentTarget.getAttribute("data-turn-to")
        self._loader.use(lambda features: features.setup.turn_to(name))
        self._board.move_cursor(self._board.cursor, True)  # so that the game's keys work at once

    def _rescue_focus(self) -> None:
        """A command can hide the very control that has the focus."""
        active = document.activeElement
        if not active or active.tagName == "BODY" or not active.getClientRects().length:
            self._board.move_cursor(self._board.cursor, True)
