"""The position in hand, and the ones before it. Every other part of the page follows this one."""

from pencil_mines.channel import Channel
from pencil_mines.sharing.position_entry import Entry

MOST_UNDONE = 1000


class Editor:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.changed = Channel()
        self._earlier: list[Entry] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, entry: Entry, is_new_step: bool = True) -> None:
        """Undo takes back a whole step, such as all the digits of one number."""
        if entry != self.entry:
            if is_new_step:
                self._earlier = [*self._earlier[1 - MOST_UNDONE :], self.entry]
            self.entry = entry
            self.changed.publish()

    def undo(self) -> None:
        if self._earlier:
            self.entry = self._earlier.pop()
            self.changed.publish()
