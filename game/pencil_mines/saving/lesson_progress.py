"""How many positions the player has solved in each lesson."""

from pencil_mines.errors import Damaged
from pencil_mines.saving.fields import salvage_fields, write_fields
from pencil_mines.saving.storage import SharedValue, Storage
from pencil_mines.whole_numbers import whole

VERSION = 1
KEY = "lessons"
LONGEST = 4000  # characters

Progress = dict[str, int]


def read_progress(text: str) -> Progress:
    """A damaged line is lost alone. A lesson that this release does not know is kept."""
    progress = {}
    for lesson, count in salvage_fields(text, KEY, VERSION, LONGEST).items():
        try:
            progress[lesson] = whole(count)
        except Damaged:
            pass
    return progress


def write_progress(progress: Progress) -> str:
    return write_fields(KEY, VERSION, [(lesson, progress[lesson]) for lesson in sorted(progress)])


def joined_progress(one: str, other: str) -> str:
    """The larger count of each lesson, so that joining the same two again changes nothing."""
    progress = read_progress(one)
    for lesson, count in read_progress(other).items():
        progress[lesson] = max(count, progress.get(lesson, 0))
    return write_progress(progress)


class LessonProgress:
    def __init__(self, storage: Storage) -> None:
        self._value = SharedValue(storage, KEY, dict, read_progress, write_progress)

    def load(self) -> Progress:
        progress: Progress = self._value.load()
        return progress

    def add_solved(self, lesson: str) -> None:
        self._value.change(lambda it: it.update({lesson: it.get(lesson, 0) + 1}))
