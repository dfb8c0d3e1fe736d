"""Checks the arguments of the public calls, and names what is wrong with them."""

from pencil_mines.dealing.dates import BadDate, check_day, read_date
from pencil_mines.dealing.deal import check_board, check_logic
from pencil_mines.errors import BadArgument
from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.levels import DAILY, LEVELS, MODES, NO_GUESS, Level, level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PARTS = ("level", "width", "height", "mines", "layout", "start", "mode", "logic", "seed", "date")


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def read_order(order: "Any") -> "Any":
    if not isinstance(order, dict):
        raise BadArgument("the argument must be an object")
    for name in order:
        if name not in _PARTS:
            raise BadArgument(f"{name!r} is not one of {', '.join(_PARTS)}")
    if "seed" in order and not _is_whole(order["seed"]):
        raise BadArgument(f"the seed must be a whole number, not {order['seed']!r}")
    if "mode" in order and order["mode"] not in MODES:
        raise BadArgument(f"the mode must be one of {', '.join(MODES)}, not {order['mode']!r}")
    if "logic" in order:
        check_logic(order["logic"], order.get("mode", NO_GUESS))
    if order.get("date") is not None and (order.get("level") != DAILY or "layout" in order):
        raise BadArgument(f"a date needs the level {DAILY}")
    return order


def read_day(order: "Any", today: int) -> int:
    try:
        day = today if order.get("date") is None else read_date(order["date"])
        check_day(day, today)
    except BadDate as error:
        raise BadArgument(str(error)) from None  # the name that callers are promised
    return day


def read_level(order: "Any", current: Level, mode: str) -> Level:
    name = order.get("level")
    if isinstance(name, str) and name in LEVELS:
        return LEVELS[name]
    if "level" in order and name != "custom":
        raise BadArgument(f"the level must be one of {', '.join(LEVELS)}, not {name!r}")
    parts = ("width", "height", "mines")
    is_sized = "level" in order or any(part in order for part in parts)
    width, height, mines = [order.get(part) for part in parts] if is_sized else current.size
    check_board(width, height, mines, mode)
    return level_of(width, height, mines)


def read_start(order: "Any", grid: Grid) -> "Square | None":
    if "start" not in order:
        return None
    start = order["start"]
    if not isinstance(start, list) or len(start) != 2:
        raise BadArgument(f"the start must be [x, y], not {start!r}")
    return read_square(start[0], start[1], grid)


def read_square(x: "Any", y: "Any", grid: Grid) -> Square:
    if not (_is_whole(x) and _is_whole(y) and grid.contains(x, y)):
        raise BadArgument(
            f"({x!r}, {y!r}) is not a square of a {grid.width} by {grid.height} board"
        )
    return x, y
