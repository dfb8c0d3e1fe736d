"""Which game is in hand, and how one is exchanged for another without losing either."""

from pencil_mines.dealing.daily import daily_board
from pencil_mines.dealing.deal import check_board, most_mines
from pencil_mines.errors import Damaged, GameError
from pencil_mines.rules.board_state import READY
from pencil_mines.rules.game import Game
from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, LEVELS, NO_GUESS, RANDOM, SAFE_START, Level, level_of
from pencil_mines.saving.profile import Profile
from pencil_mines.saving.saved_games import Shelf
from pencil_mines.saving.store import Store
from pencil_mines.sharing.link import Link, board_name, level_name
from pencil_mines.steps import finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_GIVEN_LAYOUT = "layout"


class Desk:
    """`now` is a steady clock in milliseconds, and `chance` gives large random numbers."""

    def __init__(
        self, store: Store, usual: Level, now: "Callable[[], float]", chance: "Callable[[], int]"
    ) -> None:
        self._store, self._usual, self._now, self._chance = store, usual, now, chance
        self.profile = Profile(store)
        self._shelf = Shelf(store, "", now, chance)
        self._link = ""
        self._watched = True
        self.name = usual.name
        self.game = self._fresh(usual)
        self.abandoned: "Game | None" = None
        self.unreadable: "Damaged | None" = None  # why the saved game of this name did not open

    @property
    def has_unsaved(self) -> bool:
        return self._store.has_unsaved or self.profile.has_unsaved

    def arrive(self, link: Link, reloaded: bool, today: int) -> None:
        """Open what a link asks for, or else the last game."""
        self._put_down()
        self.profile.follow_link(link.options)
        self._shelf = Shelf(self._store, link.slot, self._now, self._chance)
        self._link = link.asks_for
        name, last_link = self._shelf.last()
        # A blog's frame is loaded by the same link for ever, whatever was played in it since.
        is_return = reloaded or bool(link.slot and not link.is_daily and not link.board)
        if name and (not self._link or (is_return and last_link == self._link)):
            saved = self._take(name)
            if saved and saved.day is not None and saved.status == READY:
                self._turn_to_daily(today)
                return
            if saved:
                self._hold(saved)
                return
        if link.board:
            layout, start = link.board
            self._hold(self._take(board_name(layout, start)) or self._given(layout, start))
        elif link.is_daily:
            self._turn_to_daily(today)
        else:
            self._turn_to(link.level or LEVELS.get(name) or self._usual)

    def switch(self, level: Level) -> None:
        """Turn to a level's game in progress, or to a new one."""
        self._put_down()
        self._turn_to(level)
        self._save()

    def switch_to_daily(self, today: int) -> None:
        self._put_down()
        self._turn_to_daily(today)
        self._save()

    def new_game(self, level: Level, mode: "str | None" = None, seed: "int | None" = None) -> None:
        game = self._fresh(level, mode)
        game.mode_is_fixed = mode is not None
        if seed is not None:
            game.seed, game.known = seed, True
        self._replace(level_name(level), game)

    def new_game_from(self, layout: Layout) -> None:
        self._replace(_GIVEN_LAYOUT, self._given(layout, None))

    def play_again(self) -> None:
        """A new game of this size. Leaving a given board must not cost that level's own game."""
        level = level_of(*self.game.level.size)
        if self.name == level_name(level):
            self.new_game(level)
            return
        try:
            check_board(level.width, level.height, level.mines, self.profile.options["mode"])
        except GameError:
            level = self._usual
        self.switch(level)

    def try_again(self) -> None:
        """The same board, from the same first square."""
        old = self.game
        if old.play.layout:
            game = Game(old.level, old.mode, self._chance(), self._now)
            game.lay(old.play.layout, old.safe_start)
            game.known, game.day = True, old.day
            self._replace(self.name, game)

    def catch_up(self) -> bool:
        """Take over what another tab did to this game, if anything."""
        if not self._shelf.changed_elsewhere():
            return False
        self._hold(self._take(self.name) or self.game)
        return True

    def save_time(self) -> None:
        """Save the clock, unless that would write over another tab's moves."""
        if self.game.play.is_under_way and not self._shelf.changed_elsewhere():
            self._shelf.save_move(self.game, None)
        self._store.retry()
        self.profile.retry()

    # Between hand and shelf

    def _mode_for(self, level: Level) -> str:
        """The player's way of dealing, unless the board is too full to have a safe start."""
        fits = level.mines <= most_mines(level.width, level.height, SAFE_START)
        return self.profile.options["mode"] if fits else RANDOM

    def _follow_mode(self) -> None:
        game = self.game
        if game.play.layout is None and not game.mode_is_fixed:
            game.mode = self._mode_for(game.level)

    def _fresh(self, level: Level, mode: "str | None" = None) -> Game:
        return Game(level, mode or self._mode_for(level), self._chance(), self._now)

    def _given(self, layout: Layout, start: "Square | None") -> Game:
        """Nothing is known of how a given board was dealt, so it promises nothing."""
        game = self._fresh(level_of(layout.width, layout.height, layout.mines), RANDOM)
        game.lay(layout, start)
        game.start, game.known = game.safe_start, True
        return game

    def _take(self, name: str) -> "Game | None":
        self.name, self.unreadable = name, None
        try:
            return self._shelf.take(name)
        except Damaged as error:
            self.unreadable = error
            return None

    def _hold(self, game: Game) -> None:
        self.game = game
        game.watch(self._watched)
        self._follow_mode()
        self.abandoned = self._shelf.abandoned() if game.play.status == READY else None

    def _turn_to_daily(self, day: int) -> None:
        game = self._take(f"{DAILY}-{day}")
        if game is None:
            layout, start = finish(daily_board(day))
            level = Level(DAILY, layout.width, layout.height, layout.mines)
            game = Game(level, NO_GUESS, self._chance(), self._now)
            game.lay(layout, start)
            game.day = day
        self._hold(game)

    def _turn_to(self, level: Level) -> None:
        game = self._take(level_name(level))
        self._hold(self._fresh(level) if game is None or game.play.is_over else game)

    def _put_down(self) -> None:
        if self.game.clock.is_running:
            self.game.pause(True)
            self.save_time()

    def _replace(self, name: str, game: Game) -> None:
        self._put_down()
        old = self._take(name)
        if old and old.play.is_under_way:
            self._shelf.set_aside(old)
        self._hold(game)
        self._save()

    def _save(self) -> None:
        self._shelf.save(self.game)
        self._shelf.remember(self.name, self._link)
