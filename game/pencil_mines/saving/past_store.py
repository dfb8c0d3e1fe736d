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
        # The text that was last read or written, and its games: None if it is a later release's.
        self._text = ""
        self._stored: "PastGames | None" = PastGames()

    def load(self) -> PastGames:
        text = self._storage.read_device(KEY) or ""
        if text != self._text:
            try:
                self._text, self._stored = text, salvage_past(text)
            except TooNew:
                self._text, self._stored = text, None
        past = PastGames()
        if self._stored:
            past.results, past.codes = self._stored.results.copy(), self._stored.codes.copy()
        past.add(self._unsaved)
        return past

    def add(self, more: PastGames) -> bool:
        """Returns whether the device had room. Only other past games ever go to make some."""
        self._unsaved.add(more)
        self._unsaved.trim()
        past = self.load()
        whole = write_past(past)
        text = whole if self._stored else None
        while text and not self._storage.write_device(KEY, text):
            text = shortened(text)
        if text == whole:
            self._text, self._stored, self._unsaved = whole, past, PastGames()
        return text == whole

    def keep(self, result: Result, code: str = "") -> None:
        """As the latest game. One that has ended before keeps the result that it had then."""
        results, one = self.load().results, PastGames()
        if result.stamp not in results:
            result.order = max([result.ended, *[it.order + 1 for it in results.values()]])
        one.results[result.stamp], one.codes[result.stamp] = results.get(result.stamp, result), code
        self.add(one)


def result_of(game: Game, records: Records, in_embed: bool, now: int) -> Result:
    record, ms = records.levels[game.record_name], game.clock.elapsed
    is_won = game.board.status == board_state.WON and not game.undone
    facts = {
        WON: is_won,
        AIDED: game.aided,
        KNOWN: game.known,
        # The records name only their last game, and an unkept one may be older.
        COUNTED: record.last_stamp == game.stamp or (game.unkept and not game.known),
        BEST: is_won and not (game.aided or game.known) and ms in record.times,
        EMBED: in_embed,
    }
    marks = [mark for mark, holds in facts.items() if holds]
    return Result(game.stamp, game.record_name, game.level.size, ms, marks, now, now)
