"""Storage that may be blocked, full, damaged, or shared with another tab."""

from pencil_mines.errors import TooNew

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Storage:
    """Text by key. What the device refuses is held in memory, and offered again later.

    `write` takes None to remove a key, and returns whether the device took it.
    """

    def __init__(
        self, read: "Callable[[str], str | None]", write: "Callable[[str, str | None], bool]"
    ) -> None:
        self.read_device = read
        self.write_device = write
        self._held: "dict[str, str | None]" = {}
        self._left_alone: list[str] = []

    @property
    def has_unsaved(self) -> bool:
        return bool(self._held)

    def get(self, key: str) -> "str | None":
        return self._held[key] if key in self._held else self.read_device(key)

    def put(self, key: str, text: "str | None", shorter: "Callable[[], str] | None" = None) -> bool:
        """Returns whether the device took the text, or else its `shorter` form."""
        if key not in self._left_alone and (
            self.write_device(key, text) or (shorter and self.write_device(key, shorter()))
        ):
            self._held.pop(key, None)
            return True
        self._held[key] = text
        return False

    def retry(self) -> None:
        for key, text in list(self._held.items()):
            self.put(key, text)

    def leave_alone(self, key: str) -> None:
        """Never write over this key: a later release wrote it, and can still read it."""
        if key not in self._left_alone:
            self._left_alone.append(key)


class SharedValue:
    """A value that every tab changes: the options, or the records.

    A change is made to what is stored at that moment, never to this tab's copy, so that tabs
    cannot undo each other. A change that cannot be stored is made again until it can.
    """

    def __init__(
        self,
        storage: Storage,
        key: str,
        blank: "Callable[[], Any]",
        read: "Callable[[str], Any]",
        write: "Callable[[Any], str]",
    ) -> None:
        self._storage, self._key = storage, key
        self._blank, self._read, self._write = blank, read, write
        self._unsaved: "list[Callable[[Any], object]]" = []
        self._too_new = False

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def load(self) -> "Any":
        text = self._storage.read_device(self._key)
        self._too_new = False
        try:
            value = self._blank() if text is None else self._read(text)
        except TooNew:
            self._too_new, value = True, self._blank()
        for change in self._unsaved:
            change(value)
        return value

    def change(self, change: "Callable[[Any], object]") -> None:
        self._unsaved.append(change)
        self.retry()

    def retry(self) -> None:
        if self._unsaved:
            text = self._write(self.load())
            if not self._too_new and self._storage.write_device(self._key, text):
                self._unsaved = []
