"""What stands around the board: counters, the tool switch and the message line."""

from pencil_mines.rules.clock import clock_face
from pencil_mines.rules.game import Game
from pencil_mines.web.page import find, listen
from pencil_mines.web.text import say, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Offer = tuple[str, Callable[[], object]]  # a button's words, and what it does


class Panel:
    def __init__(self) -> None:
        self.element = find("[data-game]")
        names = "time mines-left score level-name level-size message detail afterword offer speech"
        self._parts = {name: find(f"[data-part={name}]") for name in names.split()}
        self._texts: dict[str, str] = {}
        self._status = ""
        self._offer: "Offer | None" = None
        self.flags_on_tap = False
        listen(self._parts["offer"], "click", lambda event: self._offer and self._offer[1]())

    def show_level(self, game: Game) -> None:
        self._write("level-name", say("level." + game.level.name))
        self._write("level-size", size_of(game.level))

    def show_counts(self, game: Game) -> None:
        self._write("mines-left", str(game.mines_left))
        self._write("score", str(game.play.opened_count))

    def show_time(self, ms: int) -> None:
        self._write("time", clock_face(ms))

    def show_status(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self.element.setAttribute("data-status", status)

    def show_progress(self, done: float) -> None:
        find("[data-game] progress").value = done

    def choose_tool(self, flags_on_tap: bool) -> None:
        self.flags_on_tap = flags_on_tap
        find("[data-do=reveal-tool]").setAttribute("aria-pressed", str(not flags_on_tap).lower())
        find("[data-do=flag-tool]").setAttribute("aria-pressed", str(flags_on_tap).lower())

    def tell(self, message: str, detail: str = "", offer: "Offer | None" = None) -> None:
        self._write("message", message)
        self._write("detail", detail)
        self._write("afterword", "")
        self._write("offer", offer[0] if offer else "")
        self._offer = offer

    def add_afterword(self, words: str) -> None:
        self._write("afterword", words)

    def speak(self, words: str) -> None:
        """Tell a screen reader what others can see. It repeats only text that has changed."""
        self._write("speech", words + "\u00a0" if words == self._texts.get("speech") else words)

    def _write(self, part: str, text: str) -> None:
        if self._texts.get(part) != text:
            self._texts[part] = text
            self._parts[part].textContent = text
