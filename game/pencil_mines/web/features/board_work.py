"""Reasoning about the board on show. It is dropped as soon as the game changes."""

from pencil_mines.reasoning.position import Position
from pencil_mines.rules.board_state import BoardState
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.session import Session
from pencil_mines.web.tasks import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.errors import GameError
    from pencil_mines.steps import Steps


class BoardWork:
    """Make it before its users subscribe to the session, or it would drop what they start."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._tasks: list[Task] = []
        session.changed.subscribe(self._drop)

    def position(self, board: "BoardState | None" = None) -> Position:
        """Only what the player sees, so that no reasoning can peek."""
        game = self._session.game
        return Position.from_rows(visible_rows(board or game.board), game.level.mines)

    def run(
        self,
        steps: "Steps[Any]",
        done: "Callable[[Any], object]",
        failed: "Callable[[GameError], object] | None" = None,
    ) -> None:
        def end() -> None:
            if task.error is None:
                done(task.result)
            elif failed:
                failed(task.error)

        task = Task(steps)
        self._tasks.append(task)
        task.run(end)

    def _drop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks = []
