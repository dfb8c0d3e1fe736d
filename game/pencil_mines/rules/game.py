"""One game: its layout and timed moves, its clock, and what decides how it counts."""

from pencil_mines.rules.board_state import DISARMING, LOST, READY, BoardState
from pencil_mines.rules.clock import Clock
from pencil_mines.rules.grid import Grid, Square, Squares
from pencil_mines.rules.history import MOST_MOVES, History
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import CUSTOM, NO_GUESS, STANDARD, Level, record_name
from pencil_mines.rules.moves import CLICKS, DISARM, GO_OFF, OPEN, UNDO, Move, TimedMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DISARM_MS = 3000
PAUSED = "paused"
FACTS = ("mode_is_fixed", "known", "aided", "undone", "counted", "is_best", "driven", "unkept")


class Game:
    """Anyone may read its fields, but only its own methods write them."""

    def __init__(
        self,
        level: Level,
        mode: str,
        stamp: int,
        now: "Callable[[], float]",
        day: "int | None" = None,
    ) -> None:
        self.level = level
        self.mode = mode
        self.logic = STANDARD
        self.stamp = stamp  # random: it tells this game from any other
        self.seed = stamp
        self.day = day  # of a daily board, counted from 1970 in UTC
        self.grid = Grid.of(level.width, level.height)
        self.board = BoardState(self.grid)
        self.history: "History | None" = History(BoardState(self.grid))  # until it is too long
        self.last_move: "TimedMove | None" = None  # since the game was loaded
        self.clock = Clock(now)
        self.start: "Square | None" = None  # the first square, whether given or chosen
        self.latest: "Square | None" = None  # where the last click was
        self.clicks = 0  # that changed the board
        self.presses = 0  # of the player's on the board, wasted ones too
        self.goes_off_at = 0  # on the game's clock, while disarming
        self.mode_is_fixed = False  # it or the logic was asked for, so no option applies
        self.known = False  # the board could have been seen before
        self.aided = False
        self.undone = False
        self.counted = False
        self.is_best = False
        self.driven = False  # by a host page's script
        self.unkept = False  # it ended before the code that keeps replays had loaded
        self.paused = False
        self.flags_on_tap: "bool | None" = None  # the chosen tool
        self._watched = True

    @property
    def status(self) -> str:
        return PAUSED if self.paused else self.board.status

    @property
    def mines_left(self) -> int:
        return self.level.mines - self.board.flag_count

    @property
    def record_name(self) -> str:
        return record_name(self.level.name, self.logic)

    @property
    def can_set_a_best(self) -> bool:
        return not (self.aided or self.known or self.counted or self.level.name == CUSTOM)

    @property
    def disarm_left(self) -> int:
        return max(0, self.goes_off_at - self.clock.elapsed)

    @property
    def safe_start(self) -> "Square | None":
        """The first square, unless it is a mine: nobody should be sent back to that."""
        layout, start = self.board.layout, self.start
        return start if layout and start and not self.board.has(layout.mined, *start) else None

    # Before the first square

    def use_seed(self, seed: int) -> None:
        self.seed, self.known = seed, True

    def set_mode(self, mode: str, logic: str, is_fixed: bool) -> None:
        self.mode, self.mode_is_fixed = mode, is_fixed
        self.logic = logic if mode == NO_GUESS else STANDARD

    def lay(self, layout: Layout, start: "Square | None") -> None:
        self.board.lay(layout)
        self.start = None if start and self.board.has(layout.mined, *start) else start

    # Moves. Each returns the squares that changed.

    def apply(self, move: Move, ms: int) -> Squares:
        """Every move takes effect here, whether it is made now or read from a save."""
        changed = self.board.apply(move)
        if not changed:
            return 0
        self._record(move, ms)
        kind, x, y = move
        if kind in CLICKS:
            self.clicks += 1
            self.presses += 1
            self.latest = (x, y)
        if kind == OPEN and self.start is None:
            self.start = (x, y)
        if kind == UNDO:
            self.aided = self.undone = True
        if self.board.status == DISARMING:
            self.goes_off_at = ms + DISARM_MS
        self._keep_time()
        if self.board.is_over:
            self.clock.set(ms)
        return changed

    def make(self, move: Move, may_disarm: bool, presses: int = 1) -> Squares:
        """A player's click, now. Its `presses` count even if it changes nothing."""
        if self.paused:
            return 0
        total, changed = max(0, self.presses + presses), self._click(move, may_disarm)
        if changed or self.board.is_under_way:
            self.presses = total
        return changed

    def waste_press(self) -> None:
        if self.board.is_under_way and not self.paused:
            self.presses += 1

    def _click(self, move: Move, may_disarm: bool) -> Squares:
        """While a mine is struck, all that a click can do is disarm it."""
        ms, (_, x, y) = self.clock.elapsed, move
        if self.board.status == DISARMING:
            return self.go_off_if_due() or self.apply((DISARM, x, y), ms)
        changed = self.apply(move, ms)
        if changed and may_disarm and self.board.status != READY:
            self.aided = True
        elif self.board.status == DISARMING:
            self.apply(self._on_struck_mine(GO_OFF), ms)
        return changed

    def go_off_if_due(self) -> Squares:
        if self.status != DISARMING or self.disarm_left:
            return 0
        return self.apply(self._on_struck_mine(GO_OFF), self.clock.elapsed)

    def undo(self) -> Squares:
        """Take back the move that lost."""
        if self.status != LOST:
            return 0
        return self.apply(self._on_struck_mine(UNDO), self.clock.elapsed)

    def choose_tool(self, flags_on_tap: bool) -> None:
        self.flags_on_tap = flags_on_tap

    # Time

    def pause(self, paused: bool) -> None:
        self.paused = paused and self.board.is_under_way
        self._keep_time()

    def watch(self, watched: bool) -> None:
        """Time out of sight does not count. Nobody should come back to a ticking mine."""
        self._watched = watched
        self.pause(self.paused or (not watched and self.board.status == DISARMING))

    # How it counts

    def note_aided(self) -> None:
        self.aided = True

    def note_known(self) -> None:
        self.known = True

    def note_driven(self) -> None:
        self.known = self.counted = self.driven = True

    def note_unkept(self) -> None:
        self.unkept = True

    def note_counted(self, is_best: bool) -> None:
        self.counted, self.is_best = True, is_best

    # Coming back from a save

    def restore(
        self,
        board: BoardState,
        history: "History | None",
        facts: list[str],
        seed: int,
        start: "Square | None",
        latest: "Square | None",
        clicks: int,
        goes_off_at: int,
    ) -> None:
        """Skip to what a snapshot holds, since applying a long history takes too long."""
        self.board, self.history, self.start, self.latest = board, history, start, latest
        self.seed, self.clicks, self.goes_off_at = seed, clicks, goes_off_at
        for name in FACTS:
            setattr(self, name, name in facts)

    def restore_presses(self, presses: int) -> None:
        self.presses = presses

    def pause_at(self, elapsed: int) -> None:
        self.pause(True)
        self.clock.set(elapsed)
        self.goes_off_at = min(self.goes_off_at, elapsed + DISARM_MS)

    def stand_at(self, board: BoardState, elapsed: int) -> None:
        """Be one moment of a replay."""
        self.board = board
        self.clock.set(elapsed)

    def start_history(self) -> None:
        """For a game that was saved without one."""
        self.history = History(self.board.copy())

    def _record(self, move: Move, ms: int) -> None:
        self.last_move = (move, ms)
        if self.history and self.history.length < MOST_MOVES:
            self.history.add(move, ms)
        else:
            self.history = None

    def _on_struck_mine(self, kind: str) -> Move:
        x, y = self.grid.places(self.board.struck)[0]
        return kind, x, y

    def _keep_time(self) -> None:
        self.clock.run(self.board.is_under_way and self._watched and not self.paused)
