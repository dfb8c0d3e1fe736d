"""What a player keeps from game to game: options and records."""

from pencil_mines.rules.board_state import WON
from pencil_mines.rules.game import Game
from pencil_mines.saving.days import AIDED, CLEARED, FAILED, LATE, TIMED, Day
from pencil_mines.saving.options import ON, Options, default_options, read_options, write_options
from pencil_mines.saving.records import Records, salvage_records, write_records
from pencil_mines.saving.storage import SharedValue, Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Profile:
    def __init__(self, storage: Storage, site_options: "Options | None" = None) -> None:
        self._site_options = site_options or {}
        self._options = SharedValue(storage, "options", dict, read_options, write_options)
        self._records = SharedValue(storage, "records", Records, salvage_records, write_records)
        self._from_link: Options = {}
        self.today: "Callable[[], int]" = lambda: 0  # until it is given, no day is late
        self.reload_options()

    @property
    def has_unsaved(self) -> bool:
        return self._options.has_unsaved or self._records.has_unsaved

    def retry(self) -> None:
        self._options.retry()
        self._records.retry()

    def is_on(self, option: str) -> bool:
        return self.options[option] == ON

    def reload_options(self) -> None:
        self.options = default_options()
        for options in (self._site_options, self._options.load(), self._from_link):
            self.options.update(options)

    def follow_link(self, options: Options) -> None:
        """A link's options hold on this page only, and until the player chooses otherwise."""
        self._from_link = dict(options)
        self.reload_options()

    def choose(self, option: str, word: str) -> None:
        self._from_link.pop(option, None)
        self._options.change(lambda options: options.update({option: word}))
        self.reload_options()

    def records(self) -> Records:
        records: Records = self._records.load()
        return records

    def change_records(self, change: "Callable[[Records], object]") -> None:
        self._records.change(change)

    def note_start(self, game: Game) -> None:
        """Only the first try at a daily board is timed."""
        day = game.day
        if day is not None:
            is_late = day < self.today()
            self._records.change(lambda records: records.try_day(day, game.stamp, is_late))

    def note_abandoned(self, game: Game) -> None:
        def end_streak(records: Records) -> None:
            records.levels[game.record_name].streak = 0

        if not game.counted:
            self._records.change(end_streak)

    def note_ending(self, game: Game) -> None:
        """A game counts once, at its first ending, and so does a day."""
        if game.counted:
            return
        before, day = self.records(), game.day
        tried = None if day is None else before.days.get(day)
        if tried and tried.stamp != game.stamp:
            game.note_known()
        if tried and tried.has_result:
            game.note_counted(is_best=False)
            return
        name, won, elapsed = game.record_name, game.board.status == WON, game.clock.elapsed
        ms = elapsed if won and game.can_set_a_best else None
        game.note_counted(ms is not None and before.levels[name].beaten_by(ms))
        # A game that was begun on its date has all the next day to end in.
        is_late = day is not None and (
            day + 1 < self.today() or (LATE in tried.marks if tried else day < self.today())
        )
        facts = {CLEARED: won, FAILED: not won, AIDED: game.aided, LATE: is_late}
        marks = "".join([mark for mark in facts if facts[mark]]) + ("" if ms is None else TIMED)

        def count(records: Records) -> None:
            records.levels[name].count(game.stamp, won, ms, is_late)
            if day is not None:
                records.days.put(day, Day(game.stamp, marks, elapsed if won else 0))

        self._records.change(count)
