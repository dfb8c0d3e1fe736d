"""``window.pencilMines``: the controls, for programs."""

from browser import window

from pencil_mines.dealing.deal import check_board, deal
from pencil_mines.errors import BadArgument, GameError
from pencil_mines.rules.grid import Grid, Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, LEVELS, MODES, NO_GUESS, Level, level_of
from pencil_mines.rules.visible_rows import picture
from pencil_mines.web.page import chance, from_js, to_js, today
from pencil_mines.web.tasks import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.web.controller import Controller

_PARTS = ("level", "width", "height", "mines", "layout", "start", "mode", "seed")


class Answer:
    """The two ends of a promise."""

    def __init__(self, resolve: "Any", reject: "Any") -> None:
        self._resolve, self._reject = resolve, reject

    def give(self, value: object) -> None:
        self._resolve(to_js(value))

    def refuse(self, error: Exception) -> None:
        # A Python exception is not an `Error`.
        refusal = window.Error.new(str(error))
        refusal.name = type(error).__name__
        self._reject(refusal)


def _promising(action: "Callable[..., None]", count: int) -> "Callable[..., Any]":
    """A function for JavaScript, which may pass any number of arguments."""

    def call(*given: "Any") -> "Any":
        def begin(resolve: "Any", reject: "Any") -> None:
            answer = Answer(resolve, reject)
            try:
                action(answer, *[_argument(given, index) for index in range(count)])
            except GameError as error:
                answer.refuse(error)

        return window.Promise.new(begin)

    return call


def _argument(given: "tuple[Any, ...]", index: int) -> "Any":
    try:
        return from_js(given[index]) if index < len(given) else None
    except Exception:
        raise BadArgument(f"argument {index + 1} must be plain data") from None


class Host:
    def __init__(self, controller: "Controller") -> None:
        self._controller, self._session = controller, controller.session

    def publish(self) -> None:
        api = window.Object.new()
        api.newGame = _promising(self._new_game, 1)
        api.reveal = _promising(self._reveal, 2)
        api.flag = _promising(self._flag, 2)
        api.pause = _promising(lambda answer: self._pause(answer, True), 0)
        api.resume = _promising(lambda answer: self._pause(answer, False), 0)
        api.hint = _promising(self._hint, 0)
        api.deal = _promising(_deal, 1)
        api.state = lambda *unused: to_js(self._state())
        window.pencilMines = api

    def _state(self) -> dict[str, object]:
        game, extras = self._session.game, self._controller.late.extras
        state: dict[str, object] = {
            "status": self._controller.status,
            "level": game.level.name,
            "width": game.level.width,
            "height": game.level.height,
            "mines": game.level.mines,
            "minesLeft": game.mines_left,
            "opened": game.play.opened_count,
            "elapsedMs": game.clock.elapsed,
            "mode": game.mode,
            "aided": game.aided,
            "rows": None if game.paused else picture(game.play),
        }
        if extras and extras.coach.has_answered:
            hint = extras.coach.hint
            state["hint"] = hint and {
                "x": hint.square[0],
                "y": hint.square[1],
                "isMine": hint.is_mine,
            }
        return state

    def _settle(self, answer: Answer, error: "GameError | None") -> None:
        if error:
            answer.refuse(error)
        else:
            answer.give(self._state())

    def _new_game(self, answer: Answer, order: "Any") -> None:
        controller, session = self._controller, self._session
        order = _order({} if order is None else order)
        start = None
        if "layout" in order:
            layout = Layout.from_rows(order["layout"])
            start = _start(order, layout.grid) if "start" in order else None
            controller.change_game(lambda: session.new_game_from(layout))
        elif order.get("level") == DAILY:
            controller.change_game(lambda: session.switch_to_daily(today()))
        else:
            mode = order.get("mode", session.profile.options["mode"])
            level = _level(order, level_of(*session.game.level.size), mode)
            start = _start(order, Grid.of(level.width, level.height)) if "start" in order else None
            controller.change_game(
                lambda: session.new_game(level, order.get("mode"), order.get("seed"))
            )
        if start:
            controller.board.show(session.game.play, start)
            self._reveal(answer, *start)
        else:
            answer.give(self._state())

    def _reveal(self, answer: Answer, x: "Any", y: "Any") -> None:
        controller, dealing = self._controller, self._controller.dealing
        square = _square(x, y, self._session.game.play.grid)
        if dealing.is_under_way:
            answer.give(self._state())
            return
        dealing.wait(lambda error: self._settle(answer, error))
        controller.reveal(square)
        if not dealing.is_under_way:
            dealing.drop_waiters()

    def _flag(self, answer: Answer, x: "Any", y: "Any") -> None:
        self._controller.mark(_square(x, y, self._session.game.play.grid))
        answer.give(self._state())

    def _pause(self, answer: Answer, paused: bool) -> None:
        self._controller.pause(paused)
        answer.give(self._state())

    def _hint(self, answer: Answer) -> None:
        self._controller.late.use(
            lambda extras: extras.coach.last_step(lambda error: self._settle(answer, error)),
            lambda: answer.refuse(GameError("the code for hints could not be loaded")),
        )


def _deal(answer: Answer, order: "Any") -> None:
    order = _order(order)
    mode = order.get("mode", NO_GUESS)
    width, height, mines = [order.get(name) for name in ("width", "height", "mines")]
    start = order.get("start")
    start = tuple(start) if isinstance(start, list) else start
    task = Task(deal(width, height, mines, start, mode, order.get("seed", chance())))
    task.run(lambda: answer.refuse(task.error) if task.error else answer.give(task.result.rows))


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _order(order: "Any") -> "Any":
    if not isinstance(order, dict):
        raise BadArgument("the argument must be an object")
    for name in order:
        if name not in _PARTS:
            raise BadArgument(f"{name!r} is not one of {', '.join(_PARTS)}")
    if "seed" in order and not _is_whole(order["seed"]):
        raise BadArgument(f"the seed must be a whole number, not {order['seed']!r}")
    if "mode" in order and order["mode"] not in MODES:
        raise BadArgument(f"the mode must be one of {', '.join(MODES)}, not {order['mode']!r}")
    return order


def _level(order: "Any", current: Level, mode: str) -> Level:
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


def _start(order: "Any", grid: Grid) -> Square:
    start = order["start"]
    if not isinstance(start, list) or len(start) != 2:
        raise BadArgument(f"the start must be [x, y], not {start!r}")
    return _square(start[0], start[1], grid)


def _square(x: "Any", y: "Any", grid: Grid) -> Square:
    if not (_is_whole(x) and _is_whole(y) and grid.contains(x, y)):
        raise BadArgument(
            f"({x!r}, {y!r}) is not a square of a {grid.width} by {grid.height} board"
        )
    return x, y
