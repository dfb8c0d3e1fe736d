"""``window.pencilMines``: the controls, for programs."""

from browser import window

from pencil_mines.dealing.dates import write_date
from pencil_mines.dealing.deal import deal
from pencil_mines.errors import BadArgument, GameError
from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.grid import Grid
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import DAILY, NO_GUESS, STANDARD, level_of
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.session import Session
from pencil_mines.web.background_deal import BackgroundDeal
from pencil_mines.web.call_arguments import (
    read_day,
    read_level,
    read_order,
    read_square,
    read_start,
)
from pencil_mines.web.feature_loader import FeatureLoader
from pencil_mines.web.input.promises import Answer, promising
from pencil_mines.web.page import chance, to_js, today
from pencil_mines.web.tasks import Task
from pencil_mines.web.view.board import BoardView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pencil_mines.dealing.dealer import Dealer


class PublicCalls:
    def __init__(
        self,
        session: Session,
        switcher: GameSwitcher,
        background_deal: BackgroundDeal,
        board: BoardView,
        loader: FeatureLoader,
    ) -> None:
        self._session, self._switcher, self._background_deal = session, switcher, background_deal
        self._board, self._loader = board, loader
        api = window.Object.new()
        api.newGame = promising(self._new_game, 1)
        api.reveal = promising(self._reveal, 2)
        api.flag = promising(self._flag, 2)
        api.pause = promising(lambda answer: self._pause(answer, True), 0)
        api.resume = promising(lambda answer: self._pause(answer, False), 0)
        api.hint = promising(self._hint, 0)
        api.deal = promising(self._deal, 1)
        api.replay = promising(self._replay, 0)
        api.state = lambda *unused: to_js(self._state())
        window.pencilMines = api

    def _state(self) -> dict[str, object]:
        game, features = self._session.shown, self._loader.features
        state: dict[str, object] = {
            "status": self._session.status,
            "level": game.level.name,
            "date": None if game.day is None else write_date(game.day),
            "width": game.level.width,
            "height": game.level.height,
            "mines": game.level.mines,
            "minesLeft": game.mines_left,
            "opened": game.board.opened_count,
            "elapsedMs": game.clock.elapsed,
            "mode": game.mode,
            "logic": game.logic,
            "aided": game.aided,
            "rows": None if game.paused else visible_rows(game.board),
        }
        if features and features.hints.has_answered:
            hint = features.hints.hint
            state["hint"] = hint and {
                "x": hint.square[0],
                "y": hint.square[1],
                "isMine": hint.is_mine,
            }
        return state

    def _settle(self, answer: Answer, error: "GameError | None" = None) -> None:
        if error:
            answer.refuse(error)
        else:
            answer.give(self._state())

    def _new_game(self, answer: Answer, order: "Any") -> None:
        session, start = self._session, None
        order = read_order({} if order is None else order)
        is_given = "layout" in order or order.get("level") == DAILY
        if is_given and order.get("logic", STANDARD) != STANDARD:
            raise BadArgument("a layout and the daily board cannot be given a logic")
        if "layout" in order:
            layout = Layout.from_rows(order["layout"])
            start = read_start(order, layout.grid)
            self._switcher.new_game_from(layout)
        elif order.get("level") == DAILY:
            self._switcher.switch_to_daily(read_day(order, today()))
        else:
            logic = order.get("logic")
            mode = order.get("mode", NO_GUESS if logic else session.profile.options["mode"])
            level = read_level(order, level_of(*session.game.level.size), mode)
            start = read_start(order, Grid.of(level.width, level.height))
            self._switcher.new_game(level, order.get("mode"), order.get("seed"), logic)
        if start:
            self._board.show(session.game.board, start)
            self._reveal(answer, *start)
        else:
            self._settle(answer)

    def _reveal(self, answer: Answer, x: "Any", y: "Any") -> None:
        square = read_square(x, y, self._session.shown.grid)
        if self._session.needs_dealing(*square):
            self._background_deal.start(square, lambda error: self._settle(answer, error))
        else:
            self._session.reveal(*square)
            self._settle(answer)

    def _flag(self, answer: Answer, x: "Any", y: "Any") -> None:
        self._session.mark(*read_square(x, y, self._session.shown.grid))
        self._settle(answer)

    def _pause(self, answer: Answer, paused: bool) -> None:
        self._session.pause(paused)
        self._settle(answer)

    def _hint(self, answer: Answer) -> None:
        if self._session.is_replaying:
            self._settle(answer)
            return
        self._loader.use(
            lambda features: features.hints.last_step(lambda error: self._settle(answer, error)),
            answer.refuse,
        )

    def _replay(self, answer: Answer) -> None:
        self._loader.use(lambda features: features.replays.tell(answer.give), answer.refuse)

    def _deal(self, answer: Answer, order: "Any") -> None:
        order = read_order(order)
        mode, seed = order.get("mode", NO_GUESS), order.get("seed", chance())
        width, height, mines = [order.get(name) for name in ("width", "height", "mines")]
        start = order.get("start")
        start = tuple(start) if isinstance(start, list) else start

        def run(dealer: "type[Dealer]") -> None:
            try:
                task = Task(deal(width, height, mines, start, mode, seed, dealer))
            except GameError as error:  # after a wait for code, nobody else would catch it
                answer.refuse(error)
                return
            task.run(
                lambda: answer.refuse(task.error) if task.error else answer.give(task.result.rows)
            )

        self._background_deal.with_dealer(order.get("logic", STANDARD), run, answer.refuse)
