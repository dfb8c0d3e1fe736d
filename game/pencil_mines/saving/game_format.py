"""A game as text: a snapshot, and a log of the moves made since.

Writing all of a huge board at every move would make the move several times dearer.
"""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.board_state import (
    CHORD,
    DISARMING,
    FLAG,
    LOST,
    OPEN,
    PLAYING,
    QUESTION,
    READY,
    UNMARK,
    WON,
    Move,
    Play,
)
from pencil_mines.rules.clock import Clock
from pencil_mines.rules.game import DISARM_MS, Game
from pencil_mines.rules.grid import Grid, Square, Squares
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, MAX_SIDE, MODES, Level, level_of
from pencil_mines.saving.fields import read_fields, required, whole, wholes, write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = 1
LONGEST_LOG = 100  # moves
_LONGEST_SNAPSHOT = 500_000
_FACTS = ("mode_is_fixed", "known", "aided", "undone", "counted", "is_best")
_SETS = ("opened", "flagged", "questioned", "struck", "opened_with_strike")


def write_snapshot(game: Game, edition: int) -> str:
    """`edition` is a random number that ties a log to this very snapshot."""
    play, level = game.play, game.level
    fields: list[tuple[str, object]] = [
        ("edition", edition),
        ("stamp", game.stamp),
        ("seed", hex(game.seed)),
        ("size", f"{level.width} {level.height} {level.mines}"),
        ("mode", game.mode),
        ("day", game.day),
        ("start", _write_square(game.start)),
        ("latest", _write_square(game.latest)),
        ("status", play.status),
        ("facts", " ".join([name for name in _FACTS if getattr(game, name)])),
        ("elapsed", game.clock.elapsed),
        ("goes_off_at", game.goes_off_at),
        ("clicks", game.clicks),
        ("mined", hex(play.layout.mined) if play.layout else None),
    ]
    fields += [(name, hex(getattr(play, name))) for name in _SETS]
    return write_fields("game", VERSION, [*fields, ("end", "")])


def write_move(move: Move) -> str:
    return f"{move[0]},{move[1]},{move[2]}"


def write_log(game: Game, edition: int, moves: list[str]) -> str:
    fields: list[tuple[str, object]] = [
        ("edition", edition),
        ("elapsed", game.clock.elapsed),
        ("moves", " ".join(moves)),
    ]
    return write_fields("log", VERSION, fields)


def read_game(snapshot: str, log: "str | None", now: "Callable[[], float]") -> Game:
    """The game, paused if it is under way. A damaged log costs only the moves past the damage."""
    fields = read_fields(snapshot, "game", VERSION, _LONGEST_SNAPSHOT)
    required(fields, "end")
    game = _read_facts(fields, now)
    _read_board(fields, game)
    if log is not None:
        try:
            _replay(read_fields(log, "log", VERSION, 20 * LONGEST_LOG), fields, game, now)
        except TooNew:
            raise
        except Damaged:
            pass
    game.goes_off_at = min(game.goes_off_at, game.clock.elapsed + DISARM_MS)
    game.pause(True)
    return game


def _read_facts(fields: dict[str, str], now: "Callable[[], float]") -> Game:
    width, height, mines = wholes(required(fields, "size"), 3)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and mines < width * height):
        raise Damaged(f"no board is {width} by {height} with {mines} mines")
    mode = required(fields, "mode")
    if mode not in MODES:
        raise Damaged(f"{mode[:20]!r} is not a way to deal")
    is_daily = "day" in fields
    level = Level(DAILY, width, height, mines) if is_daily else level_of(width, height, mines)
    game = Game(level, mode, whole(required(fields, "stamp")), now)
    seed = required(fields, "seed")
    game.seed = -_hexadecimal(seed[1:]) if seed.startswith("-") else _hexadecimal(seed)
    game.day = whole(fields["day"]) if is_daily else None
    game.clock = Clock(now, whole(required(fields, "elapsed")))
    game.goes_off_at = whole(required(fields, "goes_off_at"))
    game.clicks = whole(required(fields, "clicks"))
    facts = required(fields, "facts").split()
    for name in _FACTS:
        setattr(game, name, name in facts)
    game.start = _read_square(game.play.grid, fields.get("start"))
    game.latest = _read_square(game.play.grid, fields.get("latest"))
    return game


def _read_board(fields: dict[str, str], game: Game) -> None:
    play = game.play
    if "mined" in fields:
        play.layout = Layout(play.grid, _squares(play.grid, fields["mined"]))
        if play.layout.mines != game.level.mines:
            raise Damaged("the layout holds the wrong number of mines")
    for name in _SETS:
        setattr(play, name, _squares(play.grid, required(fields, name)))
    play.status = required(fields, "status")
    play.recount()
    if not _could_arise(play) or (play.status != READY and game.start is None):
        raise Damaged("no moves lead to this board")


def _could_arise(play: Play) -> bool:
    marked = play.flagged | play.questioned
    if play.flagged & play.questioned or marked & play.opened:
        return False
    if play.opened_with_strike & ~(play.opened if play.struck else 0):
        return False
    if play.status == READY:
        return not play.opened and not play.struck
    if play.layout is None or play.opened & play.layout.mined:
        return False
    if play.opened | play.layout.mined == play.grid.all:
        return play.status == WON and not play.struck
    if play.status == DISARMING or play.status == LOST:
        return play.struck.bit_count() == 1 and bool(
            play.struck & play.layout.mined & ~play.flagged
        )
    return play.status == PLAYING and not play.struck


def _replay(
    log: dict[str, str], snapshot: dict[str, str], game: Game, now: "Callable[[], float]"
) -> None:
    if required(log, "edition") != required(snapshot, "edition"):
        return  # the snapshot was written after this log, and holds its moves
    game.clock = Clock(now, max(game.clock.elapsed, whole(required(log, "elapsed"))))
    for written in required(log, "moves").split():
        kind, *place = written.split(",")
        x, y = wholes(" ".join(place), 2)
        if kind not in (OPEN, CHORD, FLAG, QUESTION, UNMARK) or not game.play.grid.contains(x, y):
            raise Damaged(f"{written!r} is not a move")
        # A move that starts or ends a game is always saved by a snapshot.
        if kind == OPEN and game.play.status == READY:
            raise Damaged("the log starts the game")
        if game.play.apply((kind, x, y)):
            game.clicks += 1
            game.latest = (x, y)


def _write_square(square: "Square | None") -> "str | None":
    return f"{square[0]} {square[1]}" if square else None


def _read_square(grid: Grid, text: "str | None") -> "Square | None":
    if text is None:
        return None
    x, y = wholes(text, 2)
    if not grid.contains(x, y):
        raise Damaged(f"the square {text} is off the board")
    return x, y


def _hexadecimal(text: str) -> int:
    if len(text) < 3 or not text.startswith("0x") or text[2:].strip("0123456789abcdef"):
        raise Damaged(f"{text[:20]!r} is not a hexadecimal number")
    return int(text[2:], 16)


def _squares(grid: Grid, text: str) -> Squares:
    squares = _hexadecimal(text)
    if squares & grid.all != squares:
        raise Damaged("a square is off the board")
    return squares
