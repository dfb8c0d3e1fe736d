"""Lets the least precious saves go, when there are too many games or storage is full.

A game is judged by the text on the device, whichever tab or release wrote it.
"""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.saving.fields import read_fields
from pencil_mines.saving.game_format import VERSION as GAME_VERSION
from pencil_mines.saving.game_list import KEPT_FOR_EVER, VERSION, keys_of, slot_of
from pencil_mines.saving.past_room import give_up_past
from pencil_mines.saving.saved_games import SavedGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Both limits hold once for the site's own pages and once for all embeds, which any host can fill.
MOST_GAMES = 100
RECENT_GAMES = 30  # of those, finished or not started
_HEADING = 80  # characters at most


class Eviction:
    """It loads late. Until then, full storage costs only past games, and no limit is kept."""

    def __init__(self, saved_games: SavedGames) -> None:
        self._saved_games, self._list = saved_games, saved_games.listed
        self._storage = self._list.storage
        self._storage.make_room = self._make_room
        self._list.played.subscribe(self._keep_to_limits)

    def _keep_to_limits(self, played: str) -> None:
        places, in_embed = self._list.places.load(), bool(slot_of(played))
        rivals = [place for place in places if bool(slot_of(place)) == in_embed]
        if len(rivals) <= RECENT_GAMES:
            return
        playing = [place for place in rivals if self._is_in_progress(place)]
        spare = [place for place in rivals if place not in playing]
        most_spare = max(0, min(RECENT_GAMES, MOST_GAMES - len(playing)))
        gone = [place for place in spare[most_spare:] + playing[MOST_GAMES:] if place != played]
        slots = [slot_of(place) for place in rivals if place not in gone]
        for place in gone:
            slot = slot_of(place)
            self._drop(keys_of(place) + (["last/" + slot] if slot not in slots else []))
        if gone:
            self._list.change([], gone)

    def _make_room(self) -> "Iterator[None]":
        """Drop one thing at each step: saved games not in progress, then past games, then views."""
        read = self._storage.read_device
        # Blocked storage comes here at every move, and so should be done with quickly.
        places = [
            place
            for place in [*reversed(self._list.places.load()), *KEPT_FOR_EVER]
            if read("game/" + place) or read("view/" + place)
        ]
        for place in places:
            is_spare = place != self._saved_games.place and not self._is_in_progress(place)
            if is_spare and self._drop(keys_of(place)):
                yield None
        yield from give_up_past(self._storage)
        for place in places:
            if self._drop(["view/" + place]):
                yield None

    def _is_in_progress(self, place: str) -> bool:
        """So is a game that New game replaced, while there is a way back to it."""
        read = self._storage.read_device
        return is_under_way(read("game/" + place) or "") or bool(read("abandoned/" + place))

    def _drop(self, keys: list[str]) -> bool:
        """Remove them all, unless a later release wrote any. Returns whether any went."""
        read = self._storage.read_device
        stored = [key for key in keys if read(key) is not None]
        if any(_is_too_new(key, read(key) or "") for key in stored):
            return False
        for key in stored:
            self._storage.write_device(key, None)
        return bool(stored)


def is_under_way(snapshot: str) -> bool:
    """Reading the whole game would take too long, and no move in a log changes the status."""
    return "\nstatus playing" in snapshot or "\nstatus disarming" in snapshot


def _is_too_new(key: str, text: str) -> bool:
    kind = key.partition("/")[0].replace("abandoned", "game")
    version = GAME_VERSION if kind in ("game", "log") else VERSION
    try:
        read_fields(text[:_HEADING], kind, version, _HEADING)
    except Damaged as error:
        return isinstance(error, TooNew)
    return False
