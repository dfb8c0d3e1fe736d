"""Deals a game's board once its first square is chosen."""

from pencil_mines.dealing.deal import deal
from pencil_mines.rules.game import Game
from pencil_mines.web.tasks import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.errors import GameError

    Waiter = Callable[[GameError | None], object]


class Dealing:
    def __init__(self) -> None:
        self._task: "Task | None" = None
        self._order: "tuple[object, ...]" = ()
        self._waiters: "list[Waiter]" = []
        self.is_under_way = False

    def prepare(self, game: Game, x: int, y: int) -> Task:
        """The work for this first square. Begun on the press, it is mostly over by the release."""
        order = (game.stamp, game.mode, x, y)
        if self._task is None or order != self._order:
            width, height, mines = game.level.size
            self._order = order
            self._task = Task(deal(width, height, mines, (x, y), game.mode, game.seed))
        return self._task

    def start(
        self, task: Task, on_end: "Callable[[], object]", on_slice: "Callable[[], object]"
    ) -> None:
        def end() -> None:
            self.is_under_way = False
            self._task = None
            on_end()
            self._release(task.error)

        self.is_under_way = True
        task.run(end, on_slice)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self.is_under_way = False

    def wait(self, waiter: "Waiter") -> None:
        """Be told, with the error if there was one, when the dealing ends or is dropped."""
        self._waiters.append(waiter)

    def drop_waiters(self) -> None:
        self._release(None)

    def _release(self, error: "GameError | None") -> None:
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            waiter(error)
