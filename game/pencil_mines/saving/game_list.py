"""The list of saved games, newest first. A game's place is ``<slot>/<name>``."""

from pencil_mines.channel import Channel
from pencil_mines.rules.levels import LEVELS
from pencil_mines.saving.fields import salvage_fields, write_fields
from pencil_mines.saving.storage import SharedValue, Storage

VERSION = 1  # of the list, a slot's last game and a view
KEPT_FOR_EVER = ["/" + name for name in LEVELS]  # and so not listed


class GameList:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.places = SharedValue(storage, "recent", list, _read_places, write_places)
        self.played = Channel()  # with the place that is now the first

    def note_played(self, place: str) -> None:
        self.change([place], [place])
        self.played.publish(place)

    def change(self, first: list[str], gone: list[str]) -> None:
        """Take the places that are `gone` off the list, and put `first` at its head."""

        def change(places: list[str]) -> None:
            rest = [place for place in places if place not in gone]
            places.clear()
            places.extend(first + rest)

        self.places.change(change)

    def move(self, old: str, new: str, last_name: str) -> bool:
        """Move a slot's games to one that has nothing saved. False if there is no room to.

        All is copied before anything is removed, and the new slot's `last` is copied last. So a
        move that is cut short is either complete or made again.
        """
        storage, listed = self.storage, self.places.load()
        places = [place for place in listed if slot_of(place) == old]
        if last_name and f"{old}/{last_name}" not in places:
            places.append(f"{old}/{last_name}")
        moved = [new + place[len(old) :] for place in places]
        sources = [key for place in places for key in keys_of(place)] + ["last/" + old]
        targets = [key for place in moved for key in keys_of(place)] + ["last/" + new]
        copies = list(zip(targets, map(storage.get, sources)))
        if (
            not places
            or storage.get("last/" + new)
            or new in map(slot_of, listed)
            or any(storage.get(key) not in (None, text) for key, text in copies)
        ):
            return True
        is_copied = storage.write_each(copies)
        for key in sources if is_copied else targets:
            storage.write_device(key, None)
        if is_copied:
            self.change(moved, places)
        return is_copied


def slot_of(place: str) -> str:
    return place.partition("/")[0]


def keys_of(place: str) -> list[str]:
    return [kind + place for kind in ("game/", "log/", "abandoned/", "view/")]


def _read_places(text: str) -> list[str]:
    return salvage_fields(text, "recent", VERSION, 50_000).get("places", "").split()


def write_places(places: list[str]) -> str:
    return write_fields("recent", VERSION, [("places", " ".join(places))])
