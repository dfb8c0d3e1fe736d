"""Deals a game's layout once its first square is chosen, and then opens that square."""

from pencil_mines.channel import Channel
from pencil_mines.dealing.deal import deal
from pencil_mines.rules.grid import Square
from pencil_mines.rules.levels import SAFE_START
from pencil_mines.session import Session
from pencil_mines.web.page import find, now
from pencil_mines.web.tasks import Task
from pencil_mines.web.waiters import Waiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.waiters import Waiter


class BackgroundDeal:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._task: "Task | None" = None
        self._order: "tuple[object, ...]" = ()
        self._waiters = Waiters()
        self.progressed = Channel()  # with the share that is done, and the milliseconds so far
        self.gave_up = Channel()  # with the first square
        session.replaced.subscribe(self.cancel)

    def prepare(self, square: Square) -> None:
        """Begun on the press, the work is mostly over by the release."""
        self._task_for(square).work()

    def start(self, square: Square, waiter: "Waiter" = lambda error: None) -> None:
        """The waiter is told when the square is open, or when it will not be."""
        session, began = self._session, now()
        if session.dealing_at or session.catch_up():
            waiter(None)
            return
        self._waiters.add(waiter)
        task = self._task_for(square)

        def report() -> None:
            session.note_dealing(square)
            self.progressed.publish(task.progress, now() - began)

        task.run(lambda: self._finish(task, square), report)

    def settle_for_safe_start(self, square: Square) -> None:
        self._session.fix_mode(SAFE_START)
        self.start(square)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._session.note_dealing(None)
        self._waiters.release()

    def _task_for(self, square: Square) -> Task:
        game = self._session.game
        order = (game.stamp, game.mode, square)
        if self._task is None or order != self._order:
            self._order = order
            self._task = Task(deal(*game.level.size, square, game.mode, game.seed))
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
