"""The game being played: takes the player's moves, saves them, and tells its subscribers."""

from pencil_mines.channel import Channel
from pencil_mines.dealing.deal import most_mines
from pencil_mines.errors import Damaged
from pencil_mines.rules.board_state import READY, WON
from pencil_mines.rules.game import Game
from pencil_mines.rules.grid import Square, Squares
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import RANDOM, SAFE_START, STANDARD, Level
from pencil_mines.rules.moves import CHORD, Move
from pencil_mines.saving.profile import Profile
from pencil_mines.saving.saved_games import SavedGames
from pencil_mines.saving.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.saving.options import Options

DEALING = "dealing"
REPLAYING = "replaying"
FEW_MOVES = 5  # from then on, an opening ends the way back to the game that was replaced


class Outcome:
    """What a move did."""

    def __init__(self, square: Square, changed: Squares, opened: int, started: bool) -> None:
        self.square = square
        self.changed = changed
        self.opened = opened  # how many squares
        self.started = started  # the game


class Session:
    """`now` is a steady clock in milliseconds, and `chance` gives large random numbers."""

    def __init__(
        self,
        storage: Storage,
        level: Level,
        now: "Callable[[], float]",
        chance: "Callable[[], int]",
        site_options: "Options | None" = None,
    ) -> None:
        self._storage, self._now, self._chance = storage, now, chance
        self.profile = Profile(storage, site_options)
        self.saved_games = SavedGames(storage, level.name, now, chance)
        self.game = self.blank_game(level)
        self.abandoned: "Game | None" = None
        self.unreadable: "Damaged | None" = None  # why the last game to be loaded did not open
        self.dealing_at: "Square | None" = None  # the first square, while it waits for a layout
        self._flipped = self.profile.is_on("flip")
        self.flags_on_tap = self._flipped  # the chosen tool, which a new game takes over
        self._watched = True
        self._moment: "Game | None" = None  # of a replay, shown in place of the game
        # Takes each game as it ends. Until the late code has set it, they wait in `unkept`.
        self.keep: "Callable[[Game], object] | None" = None
        self.unkept: list[Game] = []

        self.replaced = Channel()  # any square may be different
        self.moved = Channel()  # with the move's Outcome
        self.changed = Channel()  # after either of those, and whenever the status changes
        self.choices_changed = Channel()  # the options or the tool
        self.watch_changed = Channel()  # the tab was hidden or shown
        self.time_saved = Channel()
        self.moment_shown = Channel()

    @property
    def status(self) -> str:
        return REPLAYING if self._moment else DEALING if self.dealing_at else self.game.status

    @property
    def is_replaying(self) -> bool:
        return self._moment is not None

    @property
    def shown(self) -> Game:
        return self._moment or self.game

    @property
    def has_unsaved(self) -> bool:
        return self._storage.has_unsaved or self.profile.has_unsaved

    # Moves. Each returns the squares that changed.

    def reveal(self, x: int, y: int) -> Squares:
        """Open a square or chord on a number."""
        game = self.game
        move = game.board.move_to_reveal(x, y)
        if move[0] == CHORD and self.profile.is_on("quick_flags"):
            flags = game.board.certain_flags(x, y)
            if flags:
                one_press = [(flag, int(flag == flags[0])) for flag in flags]
                return sum([self._click(*click) for click in one_press if self.game is game])
        if move[0] == CHORD and not self.profile.is_on("chording"):
            self.waste_press()
            return 0
        if game.status == READY and game.start and game.start != (x, y):
            return 0  # a given board keeps its promises only from its own first square
        return self._click(move)

    def mark(self, x: int, y: int) -> Squares:
        return self._click(self.game.board.move_to_mark(x, y, self.profile.is_on("questions")))

    def put_mark(self, kind: str, x: int, y: int) -> Squares:
        """Take back a mark that turned out to be the start of a pan, and so was no press."""
        return self._click((kind, x, y), -1)

    def waste_press(self) -> None:
        """A press on the board that asks for no move."""
        if self.game.clock.is_running and not self.catch_up():
            self.game.waste_press()
            self.saved_games.save_move(self.game, None)

    def go_off_if_due(self) -> Squares:
        return 0 if self.catch_up() else self._make(self.game.go_off_if_due)

    def undo(self) -> None:
        if not self.catch_up() and self.game.undo():
            self.hold(self.game, save=True)

    # The first square

    def needs_dealing(self, x: int, y: int) -> bool:
        board = self.game.board
        return not (board.layout or self._moment or board.has(board.flagged, x, y))

    def note_dealing(self, square: "Square | None") -> None:
        if square != self.dealing_at:
            self.dealing_at = square
            self.redraw()

    def fix_mode(self, mode: str, logic: str = STANDARD) -> None:
        """For this game only."""
        self.game.set_mode(mode, logic, is_fixed=True)

    def start_on(self, layout: Layout, square: Square) -> None:
        self.dealing_at = None
        self.game.lay(layout, None)
        self.reveal(*square)

    # Time

    def pause(self, paused: bool) -> None:
        if self.catch_up():
            return
        status = self.status
        self.game.pause(paused)
        self._note_disarm_if_running()
        self.save_time()
        if self.status != status:
            self.redraw()

    def watch(self, watched: bool) -> None:
        status, was_running = self.status, self.game.clock.is_running
        self._watched = watched
        self.game.watch(watched)
        if was_running or self.has_unsaved:
            self.save_time()
        self._save_if_missing()
        if self.status != status:
            self.redraw()
        self.watch_changed.publish()

    def save_time(self) -> None:
        """Save the clock, unless that would write over another tab's moves."""
        self._save_if_missing()
        if self.game.board.is_under_way and not self.saved_games.changed_elsewhere():
            self.saved_games.save_move(self.game, None)
        self.saved_games.retry()
        self.profile.retry()
        self.time_saved.publish()

    # How the game counts

    def note_aid(self) -> None:
        if self._is_still_in_hand() and self.game.board.is_under_way and not self.game.aided:
            self.game.note_aided()
            self._save()

    def note_shared(self) -> None:
        """A link gives the layout away, so a game shared before its end sets no best time."""
        if self._is_still_in_hand() and not self.game.board.is_over and not self.game.known:
            self.game.note_known()
            self._save()

    def note_driven(self) -> None:
        """A host page's script is about to move, so this game stays out of the records."""
        self.catch_up()
        if not (self.game.counted or self._moment):
            self.game.note_driven()
            self._save()

    # The player's choices

    def choose(self, option: str, word: str) -> None:
        self.catch_up()
        self.profile.choose(option, word)
        game = self.game
        is_about_dealing = option in ("mode", "logic")
        if is_about_dealing and game.mode_is_fixed:
            game.set_mode(game.mode, game.logic, is_fixed=False)
            self._save()
        if option == "disarm" and self.profile.is_on("disarm"):
            self.note_aid()
        if is_about_dealing and game.board.layout is None and not self._moment:
            self.hold(game)
        else:
            self._follow_options()
        if option == "flip":
            self._save_tool()

    def choose_tool(self, flags_on_tap: bool) -> None:
        self.catch_up()
        self._take_tool(flags_on_tap)
        self._save_tool()
        self.choices_changed.publish()

    def reload_options(self) -> None:
        """Take over what another tab chose."""
        self.profile.reload_options()
        self._follow_options()

    # A replay. The game waits behind it, paused, until it or another is held again.

    def show_moment(self, moment: Game) -> None:
        was_replaying = self.is_replaying
        if not was_replaying:
            self.note_dealing(None)
            self.pause(True)
        self._moment = moment
        if not was_replaying:
            self.redraw()
        self.moment_shown.publish()

    def leave_replay(self) -> None:
        if self._moment:
            self._moment = None
            if not self.catch_up():
                self.hold(self.game)

    # Which game it is. `GameSwitcher` decides, by these.

    def blank_game(self, level: Level, mode: "str | None" = None, day: "int | None" = None) -> Game:
        return Game(level, mode or self._mode_for(level), self._chance(), self._now, day)

    def load(self, name: str) -> "Game | None":
        """The game saved under a name, which is where the next game to be held is saved."""
        self.unreadable = None
        try:
            return self.saved_games.load(name)
        except Damaged as error:
            self.unreadable = error
            return None

    def hold(self, game: Game, save: bool = False) -> None:
        """Make a game the one being played."""
        self.game, self.dealing_at, self._moment = game, None, None
        game.watch(self._watched)
        self.abandoned = self.saved_games.abandoned(game)
        self._take_tool(self.flags_on_tap if game.flags_on_tap is None else game.flags_on_tap)
        self._follow_options()
        if save:
            self._save()
        self.replaced.publish()
        self.redraw()

    def catch_up(self) -> bool:
        """Take over what another tab did to this game. Returns whether a move must be dropped."""
        if self._moment:
            return True
        if not self.saved_games.changed_elsewhere():
            self._save_if_missing()
            return False
        self.hold(self.load(self.saved_games.name) or self.game)
        return True

    def redraw(self) -> None:
        self.changed.publish()

    def _click(self, move: Move, presses: int = 1) -> Squares:
        if self.dealing_at or self.catch_up():
            return 0
        return self._make(lambda: self.game.make(move, self.profile.is_on("disarm"), presses))

    def _make(self, move: "Callable[[], Squares]") -> Squares:
        game, board = self.game, self.game.board
        status, aided, opened = board.status, game.aided, board.opened_count
        presses, changed = game.presses, move()
        if not changed or not game.last_move:
            if game.presses != presses:
                self.saved_games.save_move(game, None)
            return 0
        started = status == READY and board.status != READY
        if started and not game.counted:
            self.profile.note_start(game)
        has_played_on = board.opened_count > opened > 0 and game.clicks >= FEW_MOVES
        if self.abandoned and (has_played_on or board.status == WON):
            if not game.counted:
                self.profile.note_abandoned(self.abandoned)
            self.abandoned = None
            self.saved_games.set_aside(None)
        if board.is_over:
            self.profile.note_ending(game)
            if not self.keep and game not in self.unkept:
                game.note_unkept()
                self.unkept.append(game)
        if status == board.status and aided == game.aided:
            self.saved_games.save_move(game, game.last_move)
            self.saved_games.remember()
        else:
            self._save()
        if board.is_over and self.keep:
            self.keep(game)
        _, x, y = game.last_move[0]
        self.moved.publish(Outcome((x, y), changed, board.opened_count - opened, started))
        self.redraw()
        return changed

    @property
    def _is_behind(self) -> bool:
        """Behind a replay, the game does not follow other tabs, so it must not write over them."""
        return self.is_replaying and self.saved_games.changed_elsewhere()

    def _save(self) -> None:
        if not self._is_behind:
            self.saved_games.save(self.game)
            self.saved_games.remember()

    def _save_if_missing(self) -> None:
        """Storage can be cleared under a game in progress."""
        if self.game.board.is_under_way and self.saved_games.is_missing:
            self._save()
            self.saved_games.set_aside(self.abandoned)

    def _save_tool(self) -> None:
        if not self._is_behind:
            self.saved_games.save_move(self.game, None)
            self.saved_games.remember()

    def _is_still_in_hand(self) -> bool:
        """Catch up, and say whether it is the same game as before."""
        stamp = self.game.stamp
        self.catch_up()
        return self.game.stamp == stamp

    def _mode_for(self, level: Level) -> str:
        """The player's way of dealing, unless the board is too full to have a safe start."""
        fits = level.mines <= most_mines(level.width, level.height, SAFE_START)
        return self.profile.options["mode"] if fits else RANDOM

    def _follow_options(self) -> None:
        game = self.game
        if game.board.layout is None and not (game.mode_is_fixed or self.dealing_at):
            game.set_mode(self._mode_for(game.level), self.profile.options["logic"], is_fixed=False)
        self._note_disarm_if_running()
        if self.profile.is_on("flip") != self._flipped:
            self._flipped = not self._flipped
            self._take_tool(self._flipped)
        self.choices_changed.publish()

    def _take_tool(self, flags_on_tap: bool) -> None:
        self.flags_on_tap = flags_on_tap
        self.game.choose_tool(flags_on_tap)

    def _note_disarm_if_running(self) -> None:
        if self.game.clock.is_running and self.profile.is_on("disarm"):
            self.note_aid()
