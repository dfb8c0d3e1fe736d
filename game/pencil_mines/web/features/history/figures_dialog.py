"""The Stats button that the message line has after a game, and its dialog."""

from pencil_mines.rules.figures import Figures, figures_of_game
from pencil_mines.saving.options import OFF, ON
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.dialog import Dialog
from pencil_mines.web.features.elements import add, add_button, add_icon
from pencil_mines.web.features.history.figures_list import show_figures
from pencil_mines.web.page import find, listen
from pencil_mines.web.text import say

_BARS = "M6.2 13l-.2 6.5M12 5l.2 14.5M18 9.5l-.1 10M2.8 19.8l18.6-.3"


class FiguresDialog:
    def __init__(self, session: Session, work: BoardWork) -> None:
        self._session, self._work = session, work
        self._dialog = Dialog(session, "#figures")
        body = find("#figures .dialog-body")
        self._list = add(body, "div")
        label = add(body, "label", "", "toggle")
        add(label, "span", say("figures.always"))
        self._always = add(label, "input")
        self._always.setAttribute("type", "checkbox")
        self._always.setAttribute("role", "switch")
        listen(self._always, "change", lambda event: self._choose())
        self._button = add_button(find("[data-game] .line"), "tool to-figures", self._open)
        self._button.setAttribute("aria-haspopup", "dialog")
        add_icon(self._button, _BARS)
        add(self._button, "span", say("figures.title"))
        session.changed.subscribe(self._follow_game)
        self._follow_game()

    def _follow_game(self) -> None:
        self._button.hidden = self._session.is_replaying or not self._session.game.board.is_over

    def _open(self) -> None:
        self._work.run(figures_of_game(self._session.game), self._show)

    def _show(self, figures: Figures) -> None:
        show_figures(self._list, figures)
        self._always.checked = self._session.profile.is_on("figures")
        self._dialog.open()

    def _choose(self) -> None:
        self._session.choose("figures", ON if self._always.checked else OFF)
        self._session.redraw()
