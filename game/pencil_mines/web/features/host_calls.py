"""Answers the methods of <pencil-mines> in a game's frame."""

from browser import window

from pencil_mines.errors import BadArgument, GameError
from pencil_mines.session import Session
from pencil_mines.sharing.link import Link
from pencil_mines.web.call_arguments import read_square
from pencil_mines.web.features.colours import Colours
from pencil_mines.web.features.host_messages import answer, hear_host, refuse
from pencil_mines.web.page import from_js, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CALLS = ("newGame", "reveal", "flag", "pause", "resume", "hint", "state")


class HostCalls:
    def __init__(self, session: Session, colours: Colours) -> None:
        self._session, self._colours = session, colours
        self._slot = session.saved_games.slot
        self._is_starting = False  # a game for the host
        if self._slot:
            session.replaced.subscribe(self._note_new_game)
            hear_host(self._change_look, self._take_call)

    @property
    def _is_in_own_slot(self) -> bool:
        """The host can change the frame's fragment, and so turn it to the site's own games."""
        return self._session.saved_games.slot == self._slot

    def _change_look(self, look: dict[str, str]) -> None:
        profile = self._session.profile
        mode, logic = profile.options["mode"], profile.options["logic"]
        asked = {"mode": mode, "logic": logic, "theme": look.get("theme", "")}
        profile.follow_link(Link(asked, mode).options)
        self._session.reload_options()
        self._colours.use(look)

    def _take_call(self, call_id: object, name: "Any", arguments: "Any") -> None:
        try:
            self._call(call_id, name, arguments)
        except GameError as error:
            refuse(call_id, type(error).__name__, str(error))

    def _call(self, call_id: object, name: "Any", arguments: "Any") -> None:
        if name not in CALLS or not isinstance(arguments, list):
            raise BadArgument(f"a call is one of {', '.join(CALLS)}, with a list of arguments")
        if not self._is_in_own_slot:
            raise GameError("the frame has left its slot")
        if name in ("reveal", "flag"):
            x, y = [*arguments, None, None][:2]
            read_square(x, y, self._session.shown.grid)  # a refused call costs no best time
            self._session.note_driven()
        self._is_starting = name == "newGame"
        result = getattr(window.pencilMines, name)(*[to_js(each) for each in arguments[:2]])
        self._is_starting = False
        window.Promise.resolve(result).then(
            lambda state: self._answer(call_id, state),
            lambda error: refuse(call_id, error.name, error.message),
        )

    def _note_new_game(self) -> None:
        """Before its first square is opened, which could already end it."""
        if self._is_starting:
            self._session.note_driven()

    def _answer(self, call_id: object, state: "Any") -> None:
        if self._is_in_own_slot:
            answer(call_id, from_js(state))
        else:
            refuse(call_id, "GameError", "the frame has left its slot")
