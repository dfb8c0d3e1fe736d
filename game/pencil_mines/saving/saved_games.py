"""Saved games. Each has a name within its slot: a level, a custom size, a day or a board code."""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.game import Game
from pencil_mines.rules.moves import TimedMove, write_move
from pencil_mines.saving.fields import read_fields, write_fields
from pencil_mines.saving.game_format import (
    LONGEST_LOG,
    read_game,
    without_history,
    write_log,
    write_snapshot,
)
from pencil_mines.saving.game_list import KEPT_FOR_EVER, VERSION, GameList
from pencil_mines.saving.past_room import give_up_past
from pencil_mines.saving.storage import Storage
from pencil_mines.whole_numbers import wholes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_VIEW = ("stamp", "zoom", "x", "y")


class SavedGames:
    """It saves under the name that was last loaded."""

    def __init__(
        self, storage: Storage, name: str, now: "Callable[[], float]", chance: "Callable[[], int]"
    ) -> None:
        self._storage, self._now, self._chance = storage, now, chance
        self.name = name
        self.slot = ""  # empty on the site's own pages
        self._link = ""  # what the page's address asks for
        self.place = ""  # the slot and the name, as they stand in a key
        self._last = ""  # the text that makes this game the slot's last one
        self._known: "list[str | None]" = [None, None]  # snapshot and log, as last read or written
        self._edition = 0  # of this tab's own snapshot, if the device has it
        self._moves: list[str] = []
        self._has_copy = False  # the abandoned game is the one in hand, taken back
        self.listed = GameList(storage)
        storage.make_room = lambda: give_up_past(storage)

    @property
    def is_missing(self) -> bool:
        """Nothing is saved under this name: not yet, or no longer."""
        return self._storage.get("game/" + self.place) is None

    def use_slot(self, slot: str, link: str, earlier: str = "") -> None:
        """The `earlier` slot's games move here. Until there is room for that, it stays in use."""
        self.slot, self._link = earlier, link
        if not (slot and earlier) or self.listed.move(earlier, slot, self.last()[0]):
            self.slot = slot

    def load(self, name: str) -> "Game | None":
        """The game saved under a name. Raises if that is unreadable."""
        self.name, self.place = name, f"{self.slot}/{name}"
        self._known = self._stored()
        self._edition, self._last = 0, ""
        return self._read(self._known[0], self._known[1])

    def changed_elsewhere(self) -> bool:
        """The log alone would not tell: a tab can die, or run out of room, after its snapshot."""
        return any(text not in (None, known) for text, known in zip(self._stored(), self._known))

    def save(self, game: Game) -> None:
        if self.is_missing:
            self._last = ""  # it may have left the list of games too
        edition = self._chance()
        saved = self._put_snapshot("game/", game, edition)
        self._edition, self._moves = edition if saved else 0, []
        # Otherwise the device keeps the old log, which belongs to the snapshot that it still has.
        if saved:
            self._put("log/", write_log(game, edition, []))
            if self._has_copy:
                self.set_aside(None)
            self.retry()  # the new snapshot may be the smaller
        self._known = self._stored()

    def save_move(self, game: Game, move: "TimedMove | None") -> None:
        """Save a move that leaves the game's status as it was, or else just the time."""
        if not self._edition or len(self._moves) >= LONGEST_LOG or self._stored() != self._known:
            self.save(game)
            return
        if move:
            self._moves.append(write_move(*move))
        self._known[1] = write_log(game, self._edition, self._moves)
        self._put("log/", self._known[1])

    def retry(self) -> None:
        self._storage.retry()
        self.listed.places.retry()

    def abandoned(self, in_hand: Game) -> "Game | None":
        """The game that this one replaced. Once taken back, it stays until it is saved again."""
        try:
            game = self._read(self._storage.get("abandoned/" + self.place), None)
        except Damaged:
            game = None
        self._has_copy = game is not None and game.stamp == in_hand.stamp
        return None if self._has_copy else game

    def set_aside(self, game: "Game | None") -> None:
        self._has_copy = False
        if game:
            self._put_snapshot("abandoned/", game, 0)
        else:
            self._put("abandoned/", None)

    def view(self) -> "list[int] | None":
        """The numbers that `save_view` was last given for this name."""
        fields = self._fields("view/" + self.place, "view")
        try:
            return wholes(" ".join([fields.get(name, "") for name in _VIEW]), len(_VIEW))
        except Damaged:
            return None

    def save_view(self, stamp: int, zoom: int, x: int, y: int) -> None:
        """A game's square size and the square in the middle of its view, once the game is kept."""
        if self._known[0] or self.place in KEPT_FOR_EVER:
            fields: list[tuple[str, object]] = list(zip(_VIEW, (stamp, zoom, x, y)))
            self._storage.put("view/" + self.place, write_fields("view", VERSION, fields))

    def last(self) -> tuple[str, str]:
        """The name of the slot's last game, and the link that the page was opened by then."""
        fields = self._fields("last/" + self.slot, "last")
        return fields.get("name", ""), fields.get("link", "")

    def remember(self) -> None:
        """Make this game the last and most recent one, and let the oldest go."""
        if self._last and self._storage.get("last/" + self.slot) == self._last:
            return
        self.last()  # which notices a later release's
        self._last = write_fields("last", VERSION, [("name", self.name), ("link", self._link)])
        self._storage.put("last/" + self.slot, self._last)
        if self.place not in KEPT_FOR_EVER:
            self.listed.note_played(self.place)

    def _keys(self) -> list[str]:
        return ["game/" + self.place, "log/" + self.place]

    def _stored(self) -> "list[str | None]":
        return [self._storage.get(key) for key in self._keys()]

    def _put(
        self, kind: str, text: "str | None", shorter: "Callable[[], str] | None" = None
    ) -> bool:
        return self._storage.put(kind + self.place, text, shorter, self._keys())

    def _put_snapshot(self, kind: str, game: Game, edition: int) -> bool:
        """Where there is no room for both, the game is worth more than its history."""
        snapshot = write_snapshot(game, edition)
        return self._put(kind, snapshot, lambda: without_history(snapshot))

    def _read(self, snapshot: "str | None", log: "str | None") -> "Game | None":
        try:
            return None if snapshot is None else read_game(snapshot, log, self._now)
        except TooNew:
            for key in ("game/", "log/", "abandoned/"):
                self._storage.leave_alone(key + self.place)
            raise

    def _fields(self, key: str, kind: str) -> dict[str, str]:
        try:
            return read_fields(self._storage.get(key) or "", kind, VERSION, 20_000)
        except TooNew:
            self._storage.leave_alone(key)
        except Damaged:
            pass
        return {}
