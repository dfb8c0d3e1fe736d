"""Long work, done in slices so that the page stays alive."""

from browser import window

from pencil_mines.errors import GameError
from pencil_mines.web.page import now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.steps import Steps

# With the last step of a slice and the drawing after it, this stays under 50 ms.
SLICE_MS = 10


class Task:
    """Once it is over, it holds a `result` or an `error`."""

    def __init__(self, steps: "Steps[Any]") -> None:
        self._steps = steps
        self._timer = 0
        self.is_over = False
        self.progress = 0.0
        self.result: "Any" = None
        self.error: "GameError | None" = None

    def work(self) -> None:
        """Do one slice."""
        until = now() + SLICE_MS
        try:
            while not self.is_over and now() < until:
                self.progress = next(self._steps)
        except StopIteration as stop:
            self.result, self.is_over = stop.value, True
        except GameError as error:
            self.error, self.is_over = error, True

    def run(
        self, on_end: "Callable[[], object]", on_slice: "Callable[[], object] | None" = None
    ) -> None:
        """Work to the end. Short work is over before this returns."""
        self.work()
        if self.is_over:
            on_end()
            return
        self._timer = window.setTimeout(lambda: self.run(on_end, on_slice), 0)
        if on_slice:
            on_slice()

    def cancel(self) -> None:
        window.clearTimeout(self._timer)
