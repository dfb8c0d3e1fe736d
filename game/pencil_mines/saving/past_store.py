"""Keeps finished games in storage, in whatever room the other saves leave."""

from pencil_mines.errors import TooNew
from pencil_mines.rules import board_state
from pencil_mines.rules.game import Game
from pencil_mines.saving.past_format import salvage_past, write_past
from pencil_mines.saving.past_games import (
    AIDED,
    BEST,
    COUNTED,
    EMBED,
    KNOWN,
    WON,
    PastGames,
    Result,
)
from pencil_mines.saving.past_room import KEY, shortened
from pencil_mines.saving.records import Records
from pencil_mines.saving.storage import Storage


class PastStore:
    """Each change adds to what is stored at that moment, so that tabs cannot undo each other."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved = PastGames()  # what this tab added, until the device has taken all of it
        self._too_new = False

    def load(self) -> PastGames:
        self._too_new = False
        try:
            past = salvage_past(self._storage.read_device(KEY) or "")
        except TooNew:
            self._too_new, past = True, PastGames()
        past.add(self._unsaved)
        return past

    def add(self, more: PastGames) -> bool:
        """Returns whether the device had room. Only other past games ever go to make some."""
        self._unsaved.add(more)
        self._unsaved.trim()
        whole = write_past(self.load())
        text = None if self._too_new else whole
        while text and not self._storage.write_device(KEY, text):
            text = shortened(text)
        if text == whole:
            self._unsaved = PastGames()
        return text == whole

    def result_of(self, game: Game, records: Records, in_embed: bool, now: int) -> Result:
        """A game that has ended before keeps the result that it had then."""
        past = self.load()
        if game.stamp in past.results:
            return past.results[game.stamp]
        record, ms = records.levels[game.record_name], game.clock.elapsed
        is_won = game.board.status == board_state.WON and not game.undone
        # Only the last game can be looked up in the records, and an unkept one may be older.
        facts = {
            WON: is_won,
            AIDED: game.aided,
            KNOWN: game.known,
            COUNTED: record.last_stamp == game.stamp or (game.unkept and not game.known),
            BEST: is_won and not (game.aided or game.known) and ms in record.times,
            EMBED: in_embed,
        }
        marks = [mark for mark, holds in facts.items() if holds]
        order = max([now, *[it.order + 1 for it in past.results.values()]])
        return Result(game.stamp, game.record_name, game.level.size, ms, marks, now, order)

    def keep(self, result: Result, code: str = "") -> None:
        one = PastGames()
        one.results[result.stamp], one.codes[result.stamp] = result, code
        self.add(one)
