"""The form for a board of any size."""

from pencil_mines.dealing.deal import is_long_shot, most_mines
from pencil_mines.rules.levels import CUSTOM, MAX_SIDE, NO_GUESS, Level, level_of
from pencil_mines.saving.names import level_name
from pencil_mines.session import Session
from pencil_mines.web.features.size_field import read_size_field
from pencil_mines.web.page import find, listen, swallow
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SLOW_ABOVE = 100 * 100


class CustomForm:
    """It is not a real form, because a sandboxed frame may not submit one."""

    def __init__(self, session: Session, play: "Callable[[Level], object]") -> None:
        self._session, self._play = session, play
        self._fields = {
            name: find(f"[data-custom={name}]") for name in ("width", "height", "mines")
        }
        self._note = find("#custom-note")
        self._shown: list[str] = []  # the size last put in the fields
        for field in self._fields.values():
            listen(field, "input", lambda event: self.check())
            listen(field, "keydown", self._key)
        listen(find("[data-custom=play]"), "click", lambda event: self._submit())

    def show(self) -> None:
        """What the player has typed stays, until a game of another custom size is played."""
        size = self._last_size()
        if size != self._shown or self._session.game.level.name == CUSTOM:
            self._shown = size
            for field, value in zip(self._fields.values(), size):
                field.value = value
        self.check()

    def _last_size(self) -> list[str]:
        """A custom game is saved under its size, so the list of games remembers it."""
        saved_games, level = self._session.saved_games, self._session.game.level
        names = [level_name(level)] if level.name == CUSTOM else []
        for place in saved_games.listed.places.load():
            slot, _, name = place.partition("/")
            if slot == saved_games.slot:
                names.append(name)
        for name in names:
            size = name.partition(CUSTOM + "-")[2].replace("x", "-").split("-")
            if len(size) == len(self._fields):
                return size
        return []

    def check(self) -> "Level | None":
        """The level typed, if it can be played. The note says what is wrong otherwise."""
        for field in self._fields.values():
            field.removeAttribute("aria-invalid")
        width = self._read("width", 1, MAX_SIDE)
        height = width and self._read("height", 1, MAX_SIDE)
        if not width or not height:
            return None
        mode = self._session.profile.options["mode"]
        most = most_mines(width, height, mode)
        if not most:
            self._note.textContent = say("custom.too_small")
            return None
        mines = self._read("mines", 1, most)
        if not mines:
            return None
        if mode == NO_GUESS and is_long_shot(width, height, mines):
            self._note.textContent = say("dealing.long_shot")
        else:
            self._note.textContent = say("custom.slow") if width * height > SLOW_ABOVE else ""
        return level_of(width, height, mines)

    def _read(self, name: str, least: int, most: int) -> "int | None":
        return read_size_field(self._fields[name], self._note, name, least, most)

    def _key(self, event: "Any") -> None:
        if event.key == "Enter":
            swallow(event)  # or the same press would click whatever has the focus next
            self._submit()

    def _submit(self) -> None:
        level = self.check()
        if level:
            self._play(level)
