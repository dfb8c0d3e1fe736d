"""Saved games. Each has a name within its slot: a level, a custom size, a day or a board code."""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.board_state import Move
from pencil_mines.rules.game import Game
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.fields import read_fields, write_fields
from pencil_mines.saving.game_format import (
    LONGEST_LOG,
    read_game,
    write_log,
    write_move,
    write_snapshot,
)
from pencil_mines.saving.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = 1
RECENT_GAMES = 30  # kept beside the main page's preset levels, which are kept for ever


class Shelf:
    def __init__(
        self, store: Store, slot: str, now: "Callable[[], float]", chance: "Callable[[], int]"
    ) -> None:
        self._store, self._slot, self._now, self._chance = store, slot, now, chance
        self._place = ""  # slot and name of the game in hand
        self._log: "str | None" = None  # as this tab last read or wrote it
        self._edition = 0  # of this tab's own snapshot, if the device has it
        self._moves: list[str] = []
        self._is_remembered = False

    def take(self, name: str) -> "Game | None":
        """Turn to a name, and give the game saved under it. Raises if that is unreadable."""
        self._place = f"{self._slot}/{name}"
        self._log = self._store.get("log/" + self._place)
        self._edition, self._is_remembered = 0, False
        return self._read("game/", self._log)

    def changed_elsewhere(self) -> bool:
        return self._store.get("log/" + self._place) != self._log

    def save(self, game: Game) -> None:
        edition = self._chance()
        saved = self._store.put("game/" + self._place, write_snapshot(game, edition))
        self._edition, self._moves = edition if saved else 0, []
        log = write_log(game, edition, [])
        if saved:
            self._log = log
            self._store.put("log/" + self._place, log)
        # Otherwise the device keeps the old log, which belongs to the snapshot that it still has.

    def save_move(self, game: Game, move: "Move | None") -> None:
        """Save a move that leaves the game's status as it was, or else just the time."""
        if not self._edition or len(self._moves) >= LONGEST_LOG or self.changed_elsewhere():
            self.save(game)
            return
        if move:
            self._moves.append(write_move(move))
        self._log = write_log(game, self._edition, self._moves)
        self._store.put("log/" + self._place, self._log)

    def abandoned(self) -> "Game | None":
        try:
            return self._read("abandoned/", None)
        except Damaged:
            return None

    def set_aside(self, game: "Game | None") -> None:
        self._store.put("abandoned/" + self._place, write_snapshot(game, 0) if game else None)

    def last(self) -> tuple[str, str]:
        """The name of the slot's last game, and the link that the page was opened by then."""
        fields = self._fields("last/" + self._slot, "last")
        return fields.get("name", ""), fields.get("link", "")

    def remember(self, name: str, link: str) -> None:
        """Make the game in hand the last and most recent one, and let the oldest go."""
        fields: list[tuple[str, object]] = [("name", name), ("link", link)]
        text = write_fields("last", VERSION, fields)
        if self._is_remembered and self._store.get("last/" + self._slot) == text:
            return
        self._is_remembered = True
        self._store.put("last/" + self._slot, text)
        if not self._slot and name in LEVELS:
            return
        others = self._fields("recent", "recent").get("places", "").split()
        places = [self._place] + [place for place in others if place != self._place]
        kept = places[:RECENT_GAMES]
        self._store.put("recent", write_fields("recent", VERSION, [("places", " ".join(kept))]))
        for place in places[RECENT_GAMES:]:
            for kind in ("game/", "log/", "abandoned/"):
                self._store.put(kind + place, None)
            slot = place.split("/")[0]
            if slot and not any(other.startswith(slot + "/") for other in kept):
                self._store.put("last/" + slot, None)

    def _read(self, kind: str, log: "str | None") -> "Game | None":
        snapshot = self._store.get(kind + self._place)
        try:
            return None if snapshot is None else read_game(snapshot, log, self._now)
        except TooNew:
            for key in ("game/", "log/", "abandoned/"):
                self._store.leave_alone(key + self._place)
            raise

    def _fields(self, key: str, kind: str) -> dict[str, str]:
        try:
            return read_fields(self._store.get(key) or "", kind, VERSION, 20_000)
        except TooNew:
            self._store.leave_alone(key)
        except Damaged:
            pass
        return {}
