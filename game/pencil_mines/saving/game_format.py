"""A game as text: a snapshot with the history so far, and a log of the moves made since.

Writing all of a huge board at every move would make the move several times dearer.
"""

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.board_state import READY, BoardState
from pencil_mines.rules.game import FACTS, Game
from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.history import History
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, LOGICS, MAX_SIDE, MODES, STANDARD, Level, level_of
from pencil_mines.rules.moves import read_move
from pencil_mines.saving.board_format import hexadecimal, read_board, read_squares, write_board
from pencil_mines.saving.fields import read_fields, required, write_fields
from pencil_mines.whole_numbers import whole, wholes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = 5
LONGEST_LOG = 100  # moves
_LONGEST_SNAPSHOT = 2_500_000  # characters: the largest board with the longest history fits
_NO_HISTORY = "none"
_FIRST_BOARD = "first_"
_TOOLS = {"reveal": False, "flag": True}


def write_snapshot(game: Game, edition: int) -> str:
    """`edition` is a random number that ties a log to this very snapshot."""
    board, level, history = game.board, game.level, game.history
    fields: list[tuple[str, object]] = [
        ("edition", edition),
        ("stamp", game.stamp),
        ("seed", hex(game.seed)),
        ("size", f"{level.width} {level.height} {level.mines}"),
        ("mode", game.mode),
        ("logic", game.logic),
        ("day", game.day),
        ("start", _write_square(game.start)),
        ("latest", _write_square(game.latest)),
        ("facts", " ".join([name for name in FACTS if getattr(game, name)])),
        ("elapsed", game.clock.elapsed),
        ("goes_off_at", game.goes_off_at),
        ("clicks", game.clicks),
        ("presses", game.presses),
        ("tool", _write_tool(game)),
        ("mined", hex(board.layout.mined) if board.layout else None),
        *write_board(board, ""),
        ("history", history.text if history else _NO_HISTORY),
    ]
    if history and not history.is_whole:
        fields += write_board(history.first_board, _FIRST_BOARD)
    return write_fields("game", VERSION, [*fields, ("end", "")])


def without_history(snapshot: str) -> str:
    return snapshot.partition("\nhistory ")[0] + f"\nhistory {_NO_HISTORY}\nend \n"


def write_log(game: Game, edition: int, moves: list[str]) -> str:
    fields: list[tuple[str, object]] = [
        ("edition", edition),
        ("elapsed", game.clock.elapsed),
        ("presses", game.presses),
        ("tool", _write_tool(game)),
        ("moves", " ".join(moves)),
    ]
    return write_fields("log", VERSION, fields)


def read_game(snapshot: str, log: "str | None", now: "Callable[[], float]") -> Game:
    """The game, paused if it is under way. A damaged log costs only the moves past the damage."""
    fields = read_fields(snapshot, "game", VERSION, _LONGEST_SNAPSHOT)
    required(fields, "end")
    game = _read_snapshot(fields, now)
    elapsed = whole(required(fields, "elapsed"))
    _read_tool(fields, game)
    is_version_1 = "history" not in fields
    try:
        logged = read_fields(log or "", "log", VERSION, 40 * LONGEST_LOG)
        # Otherwise the snapshot was written after this log, and holds its moves.
        if required(logged, "edition") == required(fields, "edition"):
            elapsed = max(elapsed, whole(required(logged, "elapsed")))
            _read_tool(logged, game)
            for text in required(logged, "moves").split():
                game.apply(*read_move(text + ",0" if is_version_1 else text, game.grid))
            _read_presses(logged, game, game.presses)
    except TooNew:
        raise
    except Damaged:
        pass
    game.pause_at(elapsed)
    if is_version_1:
        game.start_history()
    return game


def _read_snapshot(fields: dict[str, str], now: "Callable[[], float]") -> Game:
    game = _read_new_game(fields, now)
    grid, layout = game.grid, None
    if "mined" in fields:
        layout = Layout(grid, read_squares(grid, fields["mined"]))
        if layout.mines != game.level.mines:
            raise Damaged("the layout holds the wrong number of mines")
    board, start = read_board(fields, "", grid, layout), _read_square(grid, fields.get("start"))
    if board.status != READY and start is None:
        raise Damaged("the first square is missing")
    seed = required(fields, "seed")
    game.restore(
        board,
        _read_history(fields, grid, layout),
        facts=required(fields, "facts").split(),
        seed=-hexadecimal(seed[1:]) if seed.startswith("-") else hexadecimal(seed),
        start=start,
        latest=_read_square(grid, fields.get("latest")),
        clicks=whole(required(fields, "clicks")),
        goes_off_at=whole(required(fields, "goes_off_at")),
    )
    _read_presses(fields, game, game.clicks)
    return game


def _read_new_game(fields: dict[str, str], now: "Callable[[], float]") -> Game:
    width, height, mines = wholes(required(fields, "size"), 3)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and mines < width * height):
        raise Damaged(f"no board is {width} by {height} with {mines} mines")
    mode = required(fields, "mode")
    if mode not in MODES:
        raise Damaged(f"{mode[:20]!r} is not a way to deal")
    logic = fields.get("logic", STANDARD)
    if logic not in LOGICS:
        raise Damaged(f"{logic[:20]!r} is not a logic")
    day = whole(fields["day"]) if "day" in fields else None
    level = level_of(width, height, mines) if day is None else Level(DAILY, width, height, mines)
    game = Game(level, mode, whole(required(fields, "stamp")), now, day)
    game.set_mode(mode, logic if day is None else STANDARD, is_fixed=False)
    return game


def _read_history(fields: dict[str, str], grid: Grid, layout: "Layout | None") -> "History | None":
    """A damaged history never costs the game."""
    text = fields.get("history", _NO_HISTORY)
    if text == _NO_HISTORY:
        return None
    if _FIRST_BOARD + "status" not in fields:
        return History(BoardState(grid), text)
    try:
        return History(read_board(fields, _FIRST_BOARD, grid, layout), text)
    except Damaged:
        return None


def _read_presses(fields: dict[str, str], game: Game, before_version_5: int) -> None:
    game.restore_presses(whole(fields["presses"]) if "presses" in fields else before_version_5)


def _write_tool(game: Game) -> "str | None":
    return None if game.flags_on_tap is None else "flag" if game.flags_on_tap else "reveal"


def _read_tool(fields: dict[str, str], game: Game) -> None:
    if fields.get("tool") in _TOOLS:
        game.choose_tool(_TOOLS[fields["tool"]])


def _write_square(square: "Square | None") -> "str | None":
    return f"{square[0]} {square[1]}" if square else None


def _read_square(grid: Grid, text: "str | None") -> "Square | None":
    if text is None:
        return None
    x, y = wholes(text, 2)
    if not grid.contains(x, y):
        raise Damaged(f"the square {text} is off the board")
    return x, y
