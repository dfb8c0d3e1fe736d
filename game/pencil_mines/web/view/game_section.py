"""The attributes by which the stylesheet shows the game's status, the options and the tool."""

from browser import document

from pencil_mines.rules.game import PAUSED
from pencil_mines.session import Session
from pencil_mines.web.page import focus
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class GameSection:
    def __init__(self, section: "Any", session: Session, board: BoardView) -> None:
        self._section, self._session, self._board = section, session, board
        self._status = ""
        self._share = section.querySelector("[data-do=share]")
        session.changed.subscribe(self._show_status)
        session.choices_changed.subscribe(self._show_choices)
        for channel in (session.changed, session.choices_changed, session.time_saved):
            channel.subscribe(self._show_saving)

    def _show_status(self) -> None:
        status, game = self._session.status, self._session.game
        self._section.toggleAttribute("data-best", game.is_best)
        self._share.disabled = game.safe_start is None
        if status == self._status:
            return
        self._status = status
        loses_focus = status == PAUSED and self._board.has_focus and document.hasFocus()
        self._section.setAttribute("data-status", status)
        if loses_focus:
            focus(self._section.querySelector(".cover button"))

    def _show_choices(self) -> None:
        profile, flags = self._session.profile, self._session.flags_on_tap
        document.documentElement.setAttribute("data-theme", profile.options["theme"])
        self._section.toggleAttribute("data-score", profile.is_on("score"))
        for tool, is_chosen in (("reveal", not flags), ("flag", flags)):
            button = self._section.querySelector(f"[data-do={tool}-tool]")
            button.setAttribute("aria-pressed", "true" if is_chosen else "false")

    def _show_saving(self) -> None:
        self._section.toggleAttribute("data-unsaved", self._session.has_unsaved)
