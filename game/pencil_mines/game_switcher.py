"""Changes which game is being played, without losing the one before."""

from pencil_mines.dealing.daily import DAILY_LEVEL, WIDTH, daily_board, day_of_board
from pencil_mines.dealing.deal import check_board
from pencil_mines.errors import GameError
from pencil_mines.rules.game import Game
from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS, NO_GUESS, RANDOM, STANDARD, Level, level_of
from pencil_mines.saving.names import BOARD_NAME, board_name, daily_name, level_name
from pencil_mines.session import Session
from pencil_mines.sharing.link import Link
from pencil_mines.steps import finish

_GIVEN_LAYOUT = "layout"
_FROM_REPLAY = "replay"
_SECOND = "second-"  # starts the name of a game that was begun while its level had one in progress


class GameSwitcher:
    """`after_daily` is where New game leads from the daily board, if not to a board of its size."""

    def __init__(
        self, session: Session, default_level: Level, after_daily: "Level | None" = None
    ) -> None:
        self._session, self._saved_games = session, session.saved_games
        self._default_level, self._after_daily = default_level, after_daily

    def open_link(self, link: Link, reloaded: bool, today: int) -> None:
        """Open what a link asks for, or else the last game. This saves nothing new."""
        self._stop_clock()
        self._session.profile.follow_link(link.options)
        link.check_date(today)
        self._saved_games.use_slot(link.slot, link.asks_for, link.earlier_slot)
        self._session.hold(self._game_for(link, reloaded, today))

    def switch(self, level: Level) -> None:
        """Turn to a level's game in progress, or to a new one."""
        self._stop_clock()
        self._session.hold(self._game_at(level), save=True)

    def switch_to_daily(self, day: int) -> None:
        self._stop_clock()
        self._session.hold(self._daily_game(day), save=True)

    def new_game(
        self,
        level: Level,
        mode: "str | None" = None,
        seed: "int | None" = None,
        logic: "str | None" = None,
    ) -> None:
        """With a mode or a logic, the player's options count for neither."""
        game = self._session.blank_game(level)
        if mode or logic:
            game.set_mode(mode or NO_GUESS, logic or STANDARD, is_fixed=True)
        if seed is not None:
            game.use_seed(seed)
        self._replace(level_name(level), game)

    def new_game_from(self, layout: Layout) -> None:
        self._replace(_GIVEN_LAYOUT, self._given_game(layout, None))

    def play_given(self, layout: Layout, start: Square) -> None:
        """It is saved as a link to it would be, and so takes no other game's place."""
        self._stop_clock()
        today = self._session.profile.today()
        # Most formats have no first square, and without it only today's is worth looking for.
        is_todays = layout.grid.width == WIDTH and finish(daily_board(today))[0] == layout
        day = today if is_todays else day_of_board(layout, start, today)
        if day is None:
            game = self._under_way(board_name(layout, start)) or self._linked_game(layout, start)
        else:
            game = self._daily_game(day)
        self._session.hold(game, save=True)

    def play_on(self, game: Game) -> None:
        """With a game that was made from the first moves of a replay."""
        self._replace(_FROM_REPLAY, game)

    def play_again(self) -> None:
        """A new game of this size. Leaving a given board must not cost that level's own game."""
        level = level_of(*self._session.game.level.size)
        if self._saved_games.name == level_name(level):
            self.new_game(level)
            return
        if self._session.game.day is not None:
            level = self._after_daily or level
        try:
            check_board(*level.size, self._session.profile.options["mode"])
        except GameError:
            level = self._default_level
        self._stop_clock()
        name = level_name(level)
        if self._saved_games.name == _SECOND + name or self._under_way(name):
            name = _SECOND + name
        self._replace(name, self._session.blank_game(level))

    def try_again(self) -> None:
        """The same board, from the same first square."""
        old = self._session.game
        if old.board.layout:
            game = self._session.blank_game(old.level, old.mode, old.day)
            game.set_mode(old.mode, old.logic, is_fixed=False)
            game.lay(old.board.layout, old.start)
            game.note_known()
            if self._saved_games.name.startswith((BOARD_NAME, _FROM_REPLAY)):
                game.note_counted(is_best=False)
            self._replace(self._saved_games.name, game)

    def take_back(self) -> None:
        """Return to the game that New game replaced."""
        game = self._session.abandoned
        if game and not self._session.catch_up():
            game.pause(False)
            self._session.hold(game, save=True)

    def _game_for(self, link: Link, reloaded: bool, today: int) -> Game:
        name, last_link = self._saved_games.last()
        # A blog's frame is loaded by the same link for ever, whatever was played in it since.
        is_return = (reloaded or bool(link.slot)) and last_link == link.asks_for
        saved = self._session.load(name) if name and (is_return or not link.asks_for) else None
        # A post about one board, or the day's, shows that unless another game is in progress.
        prefers_link = link.slot and (link.is_daily or (link.board and not reloaded))
        if saved and saved.day is not None:
            # Midnight must not cost a daily board in progress. In a post, an older one gives way.
            oldest = today - 1 if prefers_link else 0
            if saved.board.is_under_way and saved.day >= oldest:
                return saved
            if not link.board:
                return self._daily_game(today if link.day is None else link.day)
        elif saved and (saved.board.is_under_way or not prefers_link):
            return saved
        if link.board:
            return self._game_on(*link.board, today)
        if link.is_daily:
            return self._daily_game(today if link.day is None else link.day)
        return self._game_at(link.level or LEVELS.get(name) or self._default_level)

    def _game_at(self, level: Level) -> Game:
        name = level_name(level)
        game = self._under_way(name) or self._under_way(_SECOND + name) or self._session.load(name)
        return self._session.blank_game(level) if game is None or game.board.is_over else game

    def _under_way(self, name: str) -> "Game | None":
        game = self._session.load(name)
        return game if game and game.board.is_under_way else None

    def _game_on(self, layout: Layout, start: Square, today: int) -> Game:
        """A daily board is that day's, however it came, or it could be seen before it is timed."""
        game = self._session.load(board_name(layout, start))
        if game:
            return game
        day = day_of_board(layout, start, today)
        return self._linked_game(layout, start) if day is None else self._daily_game(day)

    def _daily_game(self, day: int) -> Game:
        game = self._session.load(daily_name(day))
        if game is None:
            layout, start = finish(daily_board(day))
            game = self._session.blank_game(DAILY_LEVEL, NO_GUESS, day)
            game.lay(layout, start)
        return game

    def _linked_game(self, layout: Layout, start: Square) -> Game:
        """It only has a level's size, so it stays out of that level's records."""
        game = self._given_game(layout, start)
        game.note_counted(is_best=False)
        return game

    def _given_game(self, layout: Layout, start: "Square | None") -> Game:
        """Nothing is known of how a given board was dealt, so it promises nothing."""
        game = self._session.blank_game(level_of(layout.width, layout.height, layout.mines), RANDOM)
        game.lay(layout, start)
        game.note_known()
        return game

    def _stop_clock(self) -> None:
        """Nobody is told of this pause, since another game is about to take its place."""
        if self._session.game.clock.is_running:
            self._session.game.pause(True)
            self._session.save_time()

    def _replace(self, name: str, game: Game) -> None:
        self._stop_clock()
        old = self._session.load(name)
        if old and old.board.is_under_way:
            # A game a few moves old still offers the one before. The longer of the two is kept.
            earlier = self._saved_games.abandoned(old)
            if earlier and not old.counted:  # a host's script ends no streak
                self._session.profile.note_abandoned(min(earlier, old, key=lambda it: it.clicks))
            if not earlier or earlier.clicks <= old.clicks:
                self._saved_games.set_aside(old)
        self._session.hold(game, save=True)
