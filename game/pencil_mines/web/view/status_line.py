"""The message line under the board, with its one button."""

from browser import document

from pencil_mines.errors import Damaged
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.session import Session
from pencil_mines.web.page import listen
from pencil_mines.web.text import say
from pencil_mines.web.view.parts import Part
from pencil_mines.web.view.status_text import (
    FIRST_VISIT_LINES,
    compared_with_best,
    complaint_about_save,
    message_for,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Button = tuple[str, Callable[[], object]]  # its words, and what it does


class StatusLine:
    """Whatever it is told to say stays until the game next changes."""

    def __init__(self, section: "Any", session: Session, switcher: GameSwitcher) -> None:
        self._session, self._rules = session, section.querySelector(".to-rules")
        self._is_first_visit = not any(it.games for it in session.profile.records().levels.values())
        self._take_back: "Button" = (say("take_back"), switcher.take_back)
        self._message, self._detail = Part(section, "message"), Part(section, "detail")
        self._afterword, self._label = Part(section, "afterword"), Part(section, "offer")
        note = document.createElement("span")
        note.setAttribute("data-part", "note")
        self._afterword.element.after(" ", note)
        self._note, self._is_about_game = Part(section, "note"), False
        # Late code adds words and a button to what is said of a daily board.
        self.about_day: "Callable[[], tuple[str, Button | None]]" = lambda: ("", None)
        self._progress = section.querySelector("progress")
        self._button: "Button | None" = None
        self._explained: "Damaged | None" = None
        listen(self._label.element, "click", lambda event: self._button and self._button[1]())
        session.changed.subscribe(self.describe_game)
        session.choices_changed.subscribe(self._follow_tool)

    def tell(self, message: str, detail: str = "", button: "Button | None" = None) -> None:
        self._is_about_game = False
        self._write(message, detail)
        self._add("", button)

    def renew_note(self) -> None:
        """Leaves alone whatever else the line was told to say."""
        if self._is_about_game:
            note, button = self.about_day()
            self._add(note, self._take_back if self._session.abandoned else button)

    def _write(self, message: str, detail: str) -> None:
        self._message.write(message)
        self._detail.write(detail)
        self._afterword.write("")

    def _add(self, note: str, button: "Button | None") -> None:
        self._note.write(note)
        self._label.write(button[0] if button else "")
        self._button = button
        if self._rules:
            self._rules.hidden = bool(button) or self._message.text not in FIRST_VISIT_LINES

    def add_afterword(self, words: str) -> None:
        self._afterword.write(words)

    def show_progress(self, done: float) -> None:
        self._progress.value = done

    def _follow_tool(self) -> None:
        """A first visit is told how to flag, which the Flag tool changes."""
        if self._session.flags_on_tap and self._message.text in FIRST_VISIT_LINES:
            self.describe_game()

    def describe_game(self) -> None:
        session = self._session
        if session.unreadable and session.unreadable is not self._explained:
            self._explained = session.unreadable
            self.tell(complaint_about_save(session.unreadable))
        else:
            # A visit is the first until the player has flagged, or finished a game.
            board = session.game.board
            if board.flag_count or board.is_over:
                self._is_first_visit = False
            is_new = self._is_first_visit and not session.flags_on_tap
            self._is_about_game = True
            self._write(message_for(session.game, is_new), compared_with_best(session))
            self.renew_note()
