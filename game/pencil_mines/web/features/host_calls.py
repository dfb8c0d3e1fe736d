"""Answers the methods of <pencil-mines>, which arrive as messages from the page around the frame.

The frame says ``ready``. The page may then send ``scroll``, ``look`` with a theme and colours, and
``call`` with an id, a name and arguments. A call's ``answer`` has its id, and a state or an error.
Browsers keep old copies of widget.js, so these messages must never change.
"""

from browser import window

from pencil_mines.errors import BadArgument, GameError
from pencil_mines.session import Session
from pencil_mines.sharing.link import Link
from pencil_mines.web.call_arguments import read_square
from pencil_mines.web.features.colours import Colours
from pencil_mines.web.page import BOOT, HOST_SCROLLED, from_js, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CALLS = ("newGame", "reveal", "flag", "pause", "resume", "hint", "state")


class HostCalls:
    def __init__(self, session: Session, colours: Colours) -> None:
        self._session, self._colours = session, colours
        self._slot = session.saved_games.slot
        self._is_starting = False  # a game for the host
        # A publisher may have replaced boot.js with a copy that cannot hear the parent.
        if self._slot and hasattr(BOOT, "hearParent"):
            session.replaced.subscribe(self._note_new_game)
            BOOT.hearParent(self._hear)
            _post("ready", None)

    @property
    def _is_in_own_slot(self) -> bool:
        """The host can change the frame's fragment, and so turn it to the site's own games."""
        return self._session.saved_games.slot == self._slot

    def _hear(self, data: "Any") -> None:
        message = getattr(data, "message", None) if data else None
        if message == "scroll":
            window.dispatchEvent(window.Event.new(HOST_SCROLLED))
        value = from_js(getattr(data, "value", None)) if message in ("look", "call") else None
        if not isinstance(value, dict):
            return
        if message == "look":
            self._change_look({name: str(word) for name, word in value.items()})
            return
        try:
            self._call(value.get("id"), value.get("name"), value.get("arguments"))
        except GameError as error:
            _refuse(value.get("id"), type(error).__name__, str(error))

    def _change_look(self, look: dict[str, str]) -> None:
        profile = self._session.profile
        mode, logic = profile.options["mode"], profile.options["logic"]
        asked = {"mode": mode, "logic": logic, "theme": look.get("theme", "")}
        profile.follow_link(Link(asked, mode).options)
        self._session.reload_options()
        self._colours.use(look)

    def _call(self, number: object, name: "Any", arguments: "Any") -> None:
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
            lambda state: self._answer(number, state),
            lambda error: _refuse(number, error.name, error.message),
        )

    def _note_new_game(self) -> None:
        """Before its first square is opened, which could already end it."""
        if self._is_starting:
            self._session.note_driven()

    def _answer(self, number: object, state: "Any") -> None:
        if self._is_in_own_slot:
            _post("answer", {"id": number, "state": from_js(state)})
        else:
            _refuse(number, "GameError", "the frame has left its slot")


def _refuse(number: object, name: str, cause: str) -> None:
    _post("answer", {"id": number, "error": {"name": name, "message": cause}})


def _post(message: str, value: object) -> None:
    BOOT.postToParent(to_js({"message": message, "value": value}))
