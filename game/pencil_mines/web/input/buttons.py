"""What the game's buttons do. Each names its command in ``data-do``."""

from browser import document

from pencil_mines.web.page import find, find_all, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.web.controller import Controller


class Commands:
    def __init__(self, controller: "Controller") -> None:
        self._controller = controller
        session, late = controller.session, controller.late
        self._commands: "dict[str, Callable[[], object]]" = {
            "new-game": lambda: controller.change_game(session.play_again),
            "try-again": lambda: controller.change_game(session.try_again),
            "undo": lambda: controller.change_game(session.undo),
            "pause": lambda: controller.pause(not session.game.paused),
            "reveal-tool": lambda: controller.panel.choose_tool(False),
            "flag-tool": lambda: controller.panel.choose_tool(True),
            "hint": lambda: late.use(lambda extras: extras.coach.next_step()),
            "setup": lambda: late.use(lambda extras: extras.setup.open()),
            "share": lambda: late.use(lambda extras: extras.share.open()),
        }
        for button in find_all("[data-game] [data-do]"):
            listen(button, "click", self._clicked)
        listen(find("[data-part=offer]"), "click", lambda event: self._rescue_focus())

    def run(self, name: str) -> None:
        self._commands[name]()
        self._rescue_focus()

    def _clicked(self, event: "Any") -> None:
        self.run(event.currentTarget.getAttribute("data-do"))

    def _rescue_focus(self) -> None:
        """A command can hide the very control that has the focus."""
        active, board = document.activeElement, self._controller.board
        if not active or active.tagName == "BODY" or not active.getClientRects().length:
            board.move_cursor(board.cursor, True)
