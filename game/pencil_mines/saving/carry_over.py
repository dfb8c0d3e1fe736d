"""Moves what a site saved under its path to its storage name.

The game reads a key from the path for as long as the name lacks it, and nothing here is removed
before the name has it. So this can stop at any write, and go on at the next visit.
"""

from pencil_mines.errors import Damaged
from pencil_mines.saving.fields import read_fields
from pencil_mines.saving.game_format import read_game
from pencil_mines.saving.game_list import VERSION as LIST_VERSION
from pencil_mines.saving.game_list import write_places
from pencil_mines.saving.lesson_progress import joined_progress
from pencil_mines.saving.options import Options, default_options, read_options, write_options
from pencil_mines.saving.past_format import salvage_past, write_past
from pencil_mines.saving.past_room import KEY as PAST
from pencil_mines.saving.records import salvage_records, write_records
from pencil_mines.saving.records_file import add_records, fits
from pencil_mines.saving.storage import Storage


class CarryOver:
    def __init__(self, path: Storage, name: Storage, today: int) -> None:
        self._path, self._name, self._today = path, name, today

    def move(self, keys: list[str]) -> None:
        """`keys` are those that lie under the path."""
        for key in keys:
            kind, _, place = key.partition("/")
            try:
                if kind == "game":
                    self._move_game(place)
                elif kind != "log" or f"game/{place}" not in keys:
                    self._move_value(key)
            except Damaged:
                pass  # a later release may be able to read it

    def _move_game(self, place: str) -> None:
        """Of two different games under way, the path's waits there until the other is over."""
        keys = [f"log/{place}", f"game/{place}"]
        old_log, old_snapshot = [self._path.get(key) for key in keys]
        if old_snapshot is None:
            return
        log, snapshot = [self._name.get(key) for key in keys]
        old = read_game(old_snapshot, old_log, lambda: 0)
        shown = read_game(snapshot or old_snapshot, log or old_log, lambda: 0)
        if old.stamp == shown.stamp:
            old_wins = old.clicks > shown.clicks
        elif old.board.is_under_way and shown.board.is_under_way:
            return
        else:
            old_wins = old.board.is_under_way
        if not old_wins or self._copy(keys):
            for key in keys:
                self._move_value(key)

    def _copy(self, keys: list[str]) -> bool:
        """All of them or none, since a log is of use only beside its own snapshot."""
        before = [self._name.get(key) for key in keys]
        if self._name.write_each([(key, self._path.get(key)) for key in keys]):
            return True
        for key, text in zip(keys, before):
            self._name.write_device(key, text)
        return False

    def _move_value(self, key: str) -> None:
        old, new = self._path.get(key), self._name.get(key)
        if old is None:
            return
        text = old if new is None or new == old else self._joined(key, old, new)
        if text is not None and (text == new or self._name.write_device(key, text)):
            self._path.write_device(key, None)

    def _joined(self, key: str, old: str, new: str) -> "str | None":
        """One value that serves for both, if there is one."""
        if key == "records":
            ours, theirs = salvage_records(new), salvage_records(old)
            if not fits(ours, theirs):
                return None
            add_records(ours, theirs, self._today)
            return write_records(ours)
        if key == "options":
            return write_options(_joined_options(old, new))
        if key == PAST:
            past = salvage_past(new)
            past.add(salvage_past(old))
            return write_past(past)
        if key == "lessons":
            return joined_progress(old, new)
        if key == "recent":
            return write_places(list(dict.fromkeys(_places(new) + _places(old))))
        return max(new, old, key=len) if key.startswith("abandoned/") else new


def _joined_options(old: str, new: str) -> Options:
    """The name's choices win. Before version 3, a default was stored whether chosen or not."""
    options, defaults = read_options(old), default_options()
    holds_defaults = new.split()[2:3] in (["1"], ["2"])
    for option, word in read_options(new).items():
        if option not in options or not (holds_defaults and word == defaults[option]):
            options[option] = word
    return options


def _places(text: str) -> list[str]:
    return read_fields(text, "recent", LIST_VERSION, len(text)).get("places", "").split()
