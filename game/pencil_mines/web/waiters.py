"""Callers who wait for one piece of slow work."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.errors import GameError

    Waiter = Callable[[GameError | None], object]


class Waiters:
    def __init__(self) -> None:
        self._queue: "list[Waiter]" = []

    @property
    def is_empty(self) -> bool:
        return not self._queue

    def add(self, waiter: "Waiter") -> None:
        self._queue.append(waiter)

    def release(self, error: "GameError | None" = None) -> None:
        """Each is told once, with the error if the work failed."""
        queue, self._queue = self._queue, []
        for waiter in queue:
            waiter(error)
