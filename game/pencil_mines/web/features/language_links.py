"""Makes each link to another language lead to the game on screen."""

from browser import window

from pencil_mines.dealing.dates import write_date
from pencil_mines.rules.board_state import READY
from pencil_mines.rules.levels import DAILY, LEVELS
from pencil_mines.saving.names import daily_name
from pencil_mines.session import Session
from pencil_mines.web.features.address_bar import AddressBar, page_of, without_game
from pencil_mines.web.page import DATA, find_all, listen, to_js, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class LanguageLinks:
    def __init__(self, session: Session) -> None:
        self._session, self._address = session, AddressBar(session)
        for link in find_all(".languages a, [data-language-offer] a"):
            for name in ("click", "auxclick", "contextmenu"):  # the last two, for a new tab
                listen(link, name, self._aim)

    def _aim(self, event: "Any") -> None:
        link = event.currentTarget
        page = page_of(link.getAttribute("href"))
        pairs = window.URLSearchParams.new(to_js(self._way_to_game())).toString()
        link.setAttribute("href", f"{page}#{pairs}" if pairs else page)

    def _way_to_game(self) -> dict[str, str]:
        session, asked = self._session, dict(self._address.asked)
        for name, word in session.profile.options.items():
            if name in asked or (name == "mode" and "logic" in asked):
                asked[name] = word  # the player may have chosen otherwise since
        if asked != without_game(asked) and (session.status == READY or session.has_unsaved):
            return asked  # the link is all that there is of its game
        # A page that is asked for no game opens the last one, which another tab may have changed.
        session.saved_games.remember()
        asked, level = without_game(asked), session.game.level.name
        if session.has_unsaved and (level in LEVELS or level == DAILY):
            asked["level"] = level
            if session.game.day not in (None, today()):
                asked["date"] = write_date(session.game.day or 0)
        elif DATA["pageLevel"] and not self._is_what_the_page_opens():
            asked["level"] = ""
        return asked

    def _is_what_the_page_opens(self) -> bool:
        game, name = self._session.game, self._session.saved_games.name
        wanted = daily_name(today()) if DATA["pageLevel"] == DAILY else DATA["pageLevel"]
        return bool(name == wanted and not game.board.is_over)
