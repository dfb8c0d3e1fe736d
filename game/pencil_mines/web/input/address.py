"""Opens the game that the page's address asks for."""

from browser import window

from pencil_mines.rules.board_state import READY
from pencil_mines.sharing.link import Link
from pencil_mines.web.page import BOOT, DATA, from_js, listen, parameters, today
from pencil_mines.web.view.status_text import complaint_about_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.controller import Controller


class Arrival:
    def __init__(self, controller: "Controller") -> None:
        self._controller = controller
        self._asked: "tuple[object, ...]" = ()

    def start(self) -> None:
        self._follow(self._link(), bool(BOOT.isReturn))
        self._play_early_tap()
        listen(window, "hashchange", lambda event: self._address_changed())

    def _link(self) -> Link:
        return Link(parameters(), self._controller.session.profile.options["mode"])

    def _address_changed(self) -> None:
        """A jump to a heading changes the fragment too, and must leave the game alone."""
        link = self._link()
        if _request(link) != self._asked and any(_request(link)):
            self._follow(link, False)

    def _follow(self, link: Link, reloaded: bool) -> None:
        controller = self._controller
        self._asked = _request(link)
        controller.change_game(lambda: controller.session.arrive(link, reloaded, today()))
        if link.fault:
            controller.panel.tell(complaint_about_link(link.fault))

    def _play_early_tap(self) -> None:
        """On any board but the empty one that was drawn, the tap could hit a mine."""
        tap, game = from_js(BOOT.takeTap()), self._controller.session.game
        is_as_drawn = game.level.name == DATA["defaultLevel"] and not game.play.flag_count
        if tap and is_as_drawn and game.status == READY and game.play.layout is None:
            self._controller.use_tool((tap[0], tap[1]), False)


def _request(link: Link) -> "tuple[object, ...]":
    return link.asks_for, link.slot, link.options, link.fault
