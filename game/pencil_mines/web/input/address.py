"""Opens the game that the page's address asks for."""

from browser import window

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.board_state import READY
from pencil_mines.session import Session
from pencil_mines.sharing.link import GAME_PARAMETERS, Link
from pencil_mines.web.feature_loader import FeatureLoader
from pencil_mines.web.input.square_actions import SquareActions
from pencil_mines.web.page import BOOT, DATA, HEARD, from_js, listen, parameters, today
from pencil_mines.web.text import say
from pencil_mines.web.view.status_line import StatusLine
from pencil_mines.web.view.status_text import complaint_about_link


class Address:
    def __init__(
        self,
        session: Session,
        switcher: GameSwitcher,
        actions: SquareActions,
        line: StatusLine,
        loader: FeatureLoader,
    ) -> None:
        self._session, self._switcher, self._actions, self._line = session, switcher, actions, line
        self._loader = loader
        self._asked: "tuple[object, ...]" = ()

    def open_game(self) -> None:
        HEARD["fragment"] = window.location.hash
        self._follow(self._link(), bool(BOOT.isReturn))
        self._play_early_tap()
        listen(window, "hashchange", lambda event: self._address_changed())

    def _link(self) -> Link:
        """A level's page asks for its level, unless the address speaks of a game, even in blank."""
        asked = parameters()
        if DATA["pageLevel"] and not any(name in asked for name in GAME_PARAMETERS):
            asked["level"] = DATA["pageLevel"]
        return Link(asked, self._session.profile.options["mode"])

    def _address_changed(self) -> None:
        """A jump to a heading changes the fragment too, and must leave the game alone."""
        fragment = HEARD["fragment"] = window.location.hash
        if "=" not in fragment:
            return
        link = self._link()
        was_left = link.asks_for and not link.leads_to(self._session.saved_games.name)
        if link.replay:
            self._watch(link.replay)
        elif any(_request(link)) and (was_left or _request(link) != self._asked):
            self._follow(link, False)

    def _follow(self, link: Link, reloaded: bool) -> None:
        self._asked = _request(link)
        self._switcher.open_link(link, reloaded, today())
        if link.fault:
            self._line.tell(complaint_about_link(link.fault))
        if link.replay:
            self._watch(link.replay)

    def _watch(self, code: str) -> None:
        """Until the replay's code has loaded, nothing may be played on what stands in for it."""
        session = self._session
        session.show_moment(session.blank_game(session.game.level))
        self._loader.use(
            lambda features: features.replays.watch(code), lambda error: self._give_up(code)
        )

    def _give_up(self, code: str) -> None:
        if self._session.is_replaying:
            self._session.leave_replay()
            again = (say("retry"), lambda: self._watch(code))
            self._line.tell(say("extras_failed"), "", again)

    def _play_early_tap(self) -> None:
        """On any board but the empty one that was drawn, the tap could hit a mine."""
        tap, game = from_js(BOOT.takeTap()), self._session.game
        drawn = DATA["pageLevel"] or DATA["defaultLevel"]
        is_as_drawn = game.level.name == drawn and not game.board.flag_count
        if tap and is_as_drawn and self._session.status == READY and game.board.layout is None:
            self._actions.reveal((tap[0], tap[1]))


def _request(link: Link) -> "tuple[object, ...]":
    return link.asks_for, link.slot, link.options, link.fault
