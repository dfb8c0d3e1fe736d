"""Loads the code that the first move does not need."""

from browser import document

from pencil_mines.web.page import DATA, listen
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.web.controller import Controller
    from pencil_mines.web.features.install import Extras


class Late:
    def __init__(self, controller: "Controller") -> None:
        self._controller = controller
        self.extras: "Extras | None" = None
        self._is_loading = False
        self._waiting: "list[tuple[Callable[[Extras], object], Callable[[], object] | None]]" = []

    def use(
        self, action: "Callable[[Extras], object]", failed: "Callable[[], object] | None" = None
    ) -> None:
        if self.extras:
            action(self.extras)
        else:
            self._waiting.append((action, failed))
            self.load()

    def load(self) -> None:
        if self.extras or self._is_loading:
            return
        if not DATA["extras"]:
            self._loaded()
            return
        # A script tag, because a sandboxed frame and a page on disk cannot fetch.
        self._is_loading = True
        script = document.createElement("script")
        script.src = DATA["extras"]
        listen(script, "load", lambda event: self._loaded())
        listen(script, "error", lambda event: self._failed())
        document.head.appendChild(script)

    def _loaded(self) -> None:
        from pencil_mines.web.features.install import Extras

        self.extras = Extras(self._controller)
        waiting, self._waiting = self._waiting, []
        for action, _ in waiting:
            action(self.extras)

    def _failed(self) -> None:
        """The next use tries again."""
        waiting, self._waiting, self._is_loading = self._waiting, [], False
        for _, failed in waiting:
            self._controller.panel.tell(say("extras_failed"))
            if failed:
                failed()
