"""The Figures button that the message line has after a game, and its dialog."""

from pencil_mines.rules.figures import Figures, figures_of_game
from pencil_mines.saving.options import OFF, ON
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.dialog import Dialog
from pencil_mines.web.features.elements import add, add_button, add_icon
from pencil_mines.web.features.history.figures_list import show_figures
from pencil_mines.web.page import find, listen
from pencil_mines.web.text import say

_TALLY_MARKS = "M6 5l.3 14M10.2 4.6l-.2 14.6M14 5.2l.3 14M18.2 4.8L18 19M3 16.5L21.5 7.5"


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
        add_icon(self._button, _TALLY_MARKS)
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
