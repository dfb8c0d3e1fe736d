"""Takes a link's game out of the page's address, once the player has gone on to another.

A browser ignores a link that it already shows, or takes it for a reload.
"""

from browser import window

from pencil_mines.session import Session
from pencil_mines.sharing.link import GAME_PARAMETERS, Link
from pencil_mines.web.page import DATA, parameters


class AddressBar:
    def __init__(self, session: Session) -> None:
        self._session = session
        # The last link's parameters that still hold. A jump to a heading costs the address its own.
        self.asked: dict[str, str] = {}
        session.replaced.subscribe(self._follow_game)
        self._follow_game()

    def _follow_game(self) -> None:
        given = {name: value for name, value in parameters().items() if value}
        self.asked = given or self.asked
        link = Link(self.asked, self._session.profile.options["mode"])
        was_left = link.asks_for and not link.leads_to(self._session.saved_games.name)
        if was_left or (link.replay and not self._session.is_replaying):
            self.asked = without_game(self.asked)
            _remove_game()


def page_of(address: str) -> str:
    """An address without its query and fragment."""
    return address.split("#")[0].split("?")[0]


def without_game(asked: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in asked.items() if name not in GAME_PARAMETERS}


def _remove_game() -> None:
    here = window.location
    fragment = _others(here.hash)
    if DATA["pageLevel"]:  # or else a reload would ask for that level
        fragment += "&level=" if fragment else "#level="
    address = page_of(here.href) + _others(here.search) + fragment
    try:
        window.history.replaceState(window.history.state, "", address)
    except Exception:  # refused in some sandboxes
        return


def _others(part: str) -> str:
    """A query or a fragment, less its game."""
    pairs = part.lstrip("#?").split("&")
    rest = "&".join([pair for pair in pairs if pair.split("=")[0] not in GAME_PARAMETERS])
    return rest and part[0] + rest
