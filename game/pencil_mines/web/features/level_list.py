"""The levels and best times that stand beside the game on a wide screen."""

from pencil_mines.rules.board_state import WON
from pencil_mines.rules.levels import DAILY, STANDARD, record_name
from pencil_mines.session import Outcome, Session
from pencil_mines.web.features.records_view import chosen_logic, with_logic
from pencil_mines.web.page import find_all
from pencil_mines.web.text import exact_time


class LevelList:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._buttons = find_all("[data-turn-to]")
        self._captions = [(each, each.textContent) for each in find_all(".level-list p small")]
        session.replaced.subscribe(self.show)
        session.moved.subscribe(self._follow_move)
        self.show()

    def _follow_move(self, outcome: Outcome) -> None:
        if self._session.game.status == WON:
            self.show()

    def show(self) -> None:
        records, logic = self._session.profile.records(), chosen_logic(self._session.profile)
        for caption, words in self._captions:
            caption.textContent = with_logic(words, logic)
        for button in self._buttons:
            name = button.getAttribute("data-turn-to")
            button.setAttribute("aria-current", str(name == self._session.game.level.name).lower())
            times = records.levels[record_name(name, STANDARD if name == DAILY else logic)].times
            best = exact_time(times[0]) if times else ""
            button.querySelector("[data-best-time]").textContent = best
