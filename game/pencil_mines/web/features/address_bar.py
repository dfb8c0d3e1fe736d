"""Takes a link's game out of the page's address, once the player has gone on to another.

A browser ignores a link that it already shows, or takes it for a reload.
"""

from browser import window

from pencil_mines.dealing.dates import write_date
from pencil_mines.session import Session
from pencil_mines.sharing.link import GAME_PARAMETERS, Link
from pencil_mines.web.page import DATA, HEARD, parameters, today

_OF_A_GAME = (*GAME_PARAMETERS, "date")


class AddressBar:
    def __init__(self, session: Session) -> None:
        self._session = session
        # The last link's parameters that still hold. A jump to a heading costs the address its own.
        self.asked = _given()
        session.replaced.subscribe(self._follow_game)
        if window.location.hash == HEARD["fragment"]:  # or a new link has yet to be followed
            self._follow_game()

    def _follow_game(self) -> None:
        self.asked = _given() or self.asked
        link = Link(self.asked, self._session.profile.options["mode"])
        was_left = link.asks_for and not self._is_on_screen(link)
        if was_left or (link.replay and not self._session.is_replaying):
            self.asked = without_game(self.asked)
            # A level's page would otherwise ask for that level at a reload.
            _replace_game("level=" if DATA["pageLevel"] else "")

    def _is_on_screen(self, link: Link) -> bool:
        game = self._session.game
        # A daily board answers to its code too, and stands in for a date that is yet to come.
        is_daily = link.board == (game.board.layout, game.start) or (link.day or 0) > today()
        return link.leads_to(self._session.saved_games.name) or (game.day is not None and is_daily)


def name_day(day: int) -> None:
    """So that a reload, or a copy of the address, leads to the same day."""
    _replace_game("level=daily" + ("" if day == today() else "&date=" + write_date(day)))


def page_of(address: str) -> str:
    """An address without its query and fragment."""
    return address.split("#")[0].split("?")[0]


def without_game(asked: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in asked.items() if name not in _OF_A_GAME}


def _given() -> dict[str, str]:
    return {name: value for name, value in parameters().items() if value}


def _replace_game(game: str) -> None:
    here = window.location
    fragment = _others(here.hash)
    if game:
        fragment += ("&" if fragment else "#") + game
    address = page_of(here.href) + _others(here.search) + fragment
    try:
        window.history.replaceState(window.history.state, "", address)
    except Exception:  # refused in some sandboxes
        return


def _others(part: str) -> str:
    """A query or a fragment, less its game."""
    pairs = part.lstrip("#?").split("&")
    rest = "&".join([pair for pair in pairs if pair.split("=")[0] not in _OF_A_GAME])
    return rest and part[0] + rest
