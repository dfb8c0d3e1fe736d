"""Keeps each game that ends: its result first, and its replay as soon as that is written."""

from pencil_mines.errors import GameError
from pencil_mines.rules.game import Game
from pencil_mines.rules.replay import replay_of
from pencil_mines.saving.past_games import PastGames, Result
from pencil_mines.saving.past_store import PastStore, result_of
from pencil_mines.session import Session
from pencil_mines.sharing.replay_code import read_replay, write_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.steps import Steps


class GameKeeper:
    """`date` gives milliseconds since 1970, and `run` sees long work through to its end."""

    def __init__(
        self, session: Session, date: "Callable[[], int]", run: "Callable[[Steps[None]], object]"
    ) -> None:
        self._session, self._date, self._run = session, date, run
        self.store = PastStore(session.saved_games.listed.storage)
        session.keep = self._keep
        while session.unkept:
            self._keep(session.unkept.pop(0))
        session.replaced.subscribe(self._keep_if_missed)
        self._keep_if_missed()

    def check(self, past: PastGames) -> "Steps[None]":
        """Raises `Damaged` unless each replay that is new here can be watched."""
        known = self.store.load().codes
        for stamp, code in past.codes.items():
            if code != known.get(stamp):
                yield from read_replay(code)

    def _keep_if_missed(self) -> None:
        """The page that the game ended on may have closed before this code reached it."""
        game = self._session.game
        if game.unkept and game.board.is_over and game.stamp not in self.store.load().results:
            self._keep(game)

    def _keep(self, game: Game) -> None:
        if not game.driven:
            records, in_embed = self._session.profile.records(), self._session.saved_games.slot
            result = result_of(game, records, bool(in_embed), self._date())
            self._run(self._write(game, result))

    def _write(self, game: Game, result: Result) -> "Steps[None]":
        self.store.keep(result)
        yield 0
        try:
            replay = yield from replay_of(game)
            if replay:
                code = yield from write_replay(replay)
                yield 1
                self.store.keep(result, code)
        except GameError:
            pass  # its saved moves were damaged, and the result stands without them
