"""Deals a game's layout once its first square is chosen, and then opens that square."""

from pencil_mines.channel import Channel
from pencil_mines.dealing.deal import DEALERS, deal
from pencil_mines.errors import GameError
from pencil_mines.rules.game import Game
from pencil_mines.rules.grid import Square
from pencil_mines.rules.levels import NO_GUESS, SAFE_START, STANDARD
from pencil_mines.session import Session
from pencil_mines.web.page import find, now
from pencil_mines.web.tasks import Task
from pencil_mines.web.waiters import Waiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.dealing.dealer import Dealer
    from pencil_mines.web.waiters import Waiter

    Use = Callable[[type[Dealer]], object]
    Failed = Callable[[GameError], object]

LONG_WAIT_MS = 1_000  # what a download is taken for, since it reports no progress


class BackgroundDeal:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._task: "Task | None" = None
        self._order: "tuple[object, ...]" = ()
        self._waiters = Waiters()
        self._dealers = dict(DEALERS)
        # Gets the dealer of tough boards, which comes with the code that loads late.
        self.load_dealer: "Callable[[Use, Failed], object] | None" = None
        self._cancelled = 0  # how often, by which a wait for code knows that it is not wanted
        self.progressed = Channel()  # with the share that is done, and the milliseconds so far
        self.gave_up = Channel()  # with the first square
        self.could_not_load = Channel()  # the same
        session.replaced.subscribe(self.cancel)
        session.moment_shown.subscribe(self.cancel)

    @property
    def game(self) -> Game:
        return self._session.game

    def with_dealer(self, logic: str, use: "Use", failed: "Failed") -> None:
        def keep(dealer: "type[Dealer]") -> None:
            self._dealers[logic] = dealer
            use(dealer)

        if logic in self._dealers:
            use(self._dealers[logic])
        elif self.load_dealer:
            self.load_dealer(keep, failed)

    def prepare(self, square: Square) -> None:
        """Begun on the press, the work is mostly over by the release."""
        dealer = self._dealers.get(self.game.logic)
        if dealer:
            self._task_for(square, dealer).work()

    def start(self, square: Square, waiter: "Waiter" = lambda error: None) -> None:
        """The waiter is told when the square is open, or when it will not be."""
        session, began, cancelled = self._session, now(), self._cancelled
        if session.dealing_at or session.catch_up():
            waiter(None)
            return
        self._waiters.add(waiter)

        def report(progress: float) -> None:
            session.note_dealing(square)
            self.progressed.publish(progress, now() - began)

        def run(dealer: "type[Dealer]") -> None:
            if cancelled == self._cancelled:
                task = self._task_for(square, dealer)
                task.run(lambda: self._finish(task, square), lambda: report(task.progress))

        def fail(error: GameError) -> None:
            if cancelled == self._cancelled:
                self.cancel(error)
                self.could_not_load.publish(square)

        logic = self.game.logic
        self.with_dealer(logic, run, fail)
        if logic not in self._dealers and cancelled == self._cancelled:
            session.note_dealing(square)
            self.progressed.publish(0, LONG_WAIT_MS)

    def settle_for_less(self, square: Square) -> None:
        """The standard logic in place of another, or else a safe start."""
        self._session.fix_mode(SAFE_START if self.game.logic == STANDARD else NO_GUESS, STANDARD)
        self.start(square)

    def cancel(self, error: "GameError | None" = None) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._cancelled = None, self._cancelled + 1
        self._session.note_dealing(None)
        self._waiters.release(error)

    def _task_for(self, square: Square, dealer: "type[Dealer]") -> Task:
        game = self.game
        order = (game.stamp, game.mode, game.logic, square)
        if self._task is None or order != self._order:
            self._order = order
            self._task = Task(deal(*game.level.size, square, game.mode, game.seed, dealer))
        return self._task

    def _finish(self, task: Task, square: Square) -> None:
        self._task = None
        if task.error:
            self._session.note_dealing(None)
            self.gave_up.publish(square)
        else:
            self._session.start_on(task.result, square)
            if find("dialog[open]"):
                self._session.pause(True)
        self._waiters.release(task.error)
