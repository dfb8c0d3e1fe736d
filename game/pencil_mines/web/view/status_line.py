"""The message line under the board, with its one button."""

from pencil_mines.errors import Damaged
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.page import listen
from pencil_mines.web.text import say
from pencil_mines.web.view.parts import Part
from pencil_mines.web.view.status_text import compared_with_best, complaint_about_save, message_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Button = tuple[str, Callable[[], object]]  # its words, and what it does


class StatusLine:
    """Whatever it is told to say stays until the game next changes."""

    def __init__(self, section: "Any", session: Session, switcher: GameSwitcher) -> None:
        self._session = session
        self._take_back: "Button" = (say("take_back"), switcher.take_back)
        self._message, self._detail = Part(section, "message"), Part(section, "detail")
        self._afterword, self._label = Part(section, "afterword"), Part(section, "offer")
        self._progress = section.querySelector("progress")
        self._button: "Button | None" = None
        self._explained: "Damaged | None" = None
        listen(self._label.element, "click", lambda event: self._button and self._button[1]())
        session.changed.subscribe(self._describe_game)

    def tell(self, message: str, detail: str = "", button: "Button | None" = None) -> None:
        self._message.write(message)
        self._detail.write(detail)
        self._afterword.write("")
        self._label.write(button[0] if button else "")
        self._button = button

    def add_afterword(self, words: str) -> None:
        self._afterword.write(words)

    def show_progress(self, done: float) -> None:
        self._progress.value = done

    def _describe_game(self) -> None:
        session = self._session
        if session.unreadable and session.unreadable is not self._explained:
            self._explained = session.unreadable
            self.tell(complaint_about_save(session.unreadable))
        else:
            button = self._take_back if session.abandoned else None
            self.tell(message_for(session.game), compared_with_best(session), button)
