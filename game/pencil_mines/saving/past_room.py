"""Past games give up their room to whatever else must be saved, from a page's first move on.

Their lines are stored with the most precious first, so this needs no reader: it cuts the end off.
"""

from pencil_mines.saving.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

KEY = "past"
VERSION = 1
HEADING = f"pencil-mines {KEY} {VERSION}\n"


def shortened(text: str) -> "str | None":
    """Without the lines in its last eighth, or None if only the heading would be left."""
    kept = text[: len(text) * 7 // 8].rpartition("\n")[0]
    return kept + "\n" if "\n" in kept else None


def give_up_past(storage: Storage) -> "Iterator[None]":
    """Frees some room at each step. A later release's text is left alone."""
    text = storage.read_device(KEY)
    while text and text.startswith(HEADING):
        text = shortened(text)
        if not storage.write_device(KEY, text):
            return
        yield None
