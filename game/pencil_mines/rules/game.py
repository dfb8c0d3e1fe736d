"""One game: a board in play, its clock, and what decides how it counts."""

from pencil_mines.rules.board_state import DISARMING, LOST, OPEN, READY, Move, Play
from pencil_mines.rules.clock import Clock
from pencil_mines.rules.grid import Grid, Square, Squares
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import CUSTOM, Level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DISARM_MS = 3000
PAUSED = "paused"


class Game:
    def __init__(self, level: Level, mode: str, stamp: int, now: "Callable[[], float]") -> None:
        self.level = level
        self.mode = mode
        self.stamp = stamp  # random: it tells this game from any other
        self.seed = stamp
        self.play = Play(Grid.of(level.width, level.height))
        self.clock = Clock(now)
        self.start: "Square | None" = None  # the first square, whether given or chosen
        self.day: "int | None" = None  # of a daily board, counted from 1970 in UTC
        self.latest: "Square | None" = None  # where the last move was made
        self.mode_is_fixed = False  # it was asked for outright, so the option does not apply
        self.known = False  # the board could have been seen before
        self.aided = False
        self.undone = False
        self.counted = False
        self.is_best = False
        self.clicks = 0
        self.goes_off_at = 0  # on the game's clock, while disarming
        self.paused = False
        self._watched = True

    @property
    def status(self) -> str:
        return PAUSED if self.paused else self.play.status

    @property
    def mines_left(self) -> int:
        return self.level.mines - self.play.flag_count

    @property
    def can_set_a_best(self) -> bool:
        return not (self.aided or self.known or self.counted or self.level.name == CUSTOM)

    @property
    def disarm_left(self) -> int:
        return max(0, self.goes_off_at - self.clock.elapsed)

    @property
    def safe_start(self) -> "Square | None":
        """The first square, unless it is a mine: nobody should be sent back to that."""
        layout, start = self.play.layout, self.start
        return start if layout and start and not self.play.has(layout.mined, *start) else None

    def lay(self, layout: Layout, start: "Square | None") -> None:
        self.play.layout = layout
        self.start = start

    def make(self, move: Move, may_disarm: bool) -> Squares:
        """Make a move, and return the squares that changed."""
        if self.paused:
            return 0
        kind, x, y = move
        is_first = self.play.status == READY and kind == OPEN
        changed = self.play.apply(move)
        if changed:
            self.clicks += 1
            self.latest = (x, y)
            if is_first and self.start is None:
                self.start = (x, y)
            if may_disarm and self.play.status != READY:
                self.aided = True
            if self.play.status == DISARMING:
                self.goes_off_at = self.clock.elapsed + DISARM_MS
                if not may_disarm:
                    self.play.go_off()
            self._keep_time()
        return changed

    def disarm(self, x: int, y: int) -> bool:
        if self.status != DISARMING or not self.disarm_left:
            return False
        if not self.play.has(self.play.struck, x, y):
            return False
        self.play.disarm()
        return True

    def go_off_if_due(self) -> bool:
        if self.status != DISARMING or self.disarm_left:
            return False
        self.play.go_off()
        self._keep_time()
        return True

    def undo(self) -> bool:
        """Take back the move that lost."""
        if self.status != LOST:
            return False
        self.play = self.play.before_strike()
        self.aided = self.undone = True
        self._keep_time()
        return True

    def pause(self, paused: bool) -> None:
        self.paused = paused and self.play.is_under_way
        self._keep_time()

    def watch(self, watched: bool) -> None:
        """Time out of sight does not count. Nobody should come back to a ticking mine."""
        self._watched = watched
        self.pause(self.paused or (not watched and self.play.status == DISARMING))

    def _keep_time(self) -> None:
        self.clock.run(self.play.is_under_way and self._watched and not self.paused)
