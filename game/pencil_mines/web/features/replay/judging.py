"""Reads one replay and judges its moves, in slices, and tells how far it has come."""

from browser import window

from pencil_mines.channel import Channel
from pencil_mines.errors import GameError
from pencil_mines.reasoning.review import KIND_NAMES, Review
from pencil_mines.reasoning.review_notes import lessons_for, longest_thoughts, notes_of
from pencil_mines.rules.playback import Playback
from pencil_mines.rules.replay import Replay
from pencil_mines.sharing.replay_code import write_replay
from pencil_mines.web.tasks import Task
from pencil_mines.web.waiters import Waiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps
    from pencil_mines.web.waiters import Waiter

SHOWING_MS = 80


class NoMoves(GameError):
    """The game was saved without them."""


class Judging:
    """`replay`, `playback`, `review` and `thoughts` exist from the moment that `read` tells."""

    replay: Replay
    playback: Playback
    review: Review

    def __init__(self, source: "Steps[Replay | None]", code: str = "") -> None:
        self.code = code
        self.thoughts: list[int] = []
        self.lessons: list[str] = []
        self.read = Channel()
        self.advanced = Channel()  # after each slice, the last one too
        self.failed = Channel()  # with the error
        self.is_done = False
        self._task = Task(self._read(source))
        self._timer = 0
        self._waiters = Waiters()

    @property
    def moves(self) -> list[dict[str, object]]:
        return [
            {"kind": KIND_NAMES[kind], "x": x, "y": y, "ms": ms, "verdict": verdict}
            for ((kind, x, y), ms), verdict in zip(self.replay.moves, self.review.verdicts)
        ]

    def start(self) -> None:
        self._task.run(self._have_read)

    def when_done(self, waiter: "Waiter") -> None:
        if self.is_done:
            waiter(self._task.error)
        else:
            self._waiters.add(waiter)

    def drop(self) -> None:
        """A program that waits for the verdicts still gets them."""
        self.read, self.advanced, self.failed = Channel(), Channel(), Channel()
        if self._waiters.is_empty:
            self._task.cancel()
            window.clearTimeout(self._timer)

    def _read(self, source: "Steps[Replay | None]") -> "Steps[None]":
        replay = yield from source
        if replay is None:
            raise NoMoves("this game's moves were not kept")
        self.replay, self.playback, self.review = replay, Playback(replay), Review(replay)
        self.thoughts = longest_thoughts(replay.moves)

    def _have_read(self) -> None:
        if self._task.error:
            self._end()
        else:
            self._timer = window.setTimeout(self._begin, 0)

    def _begin(self) -> None:
        """Showing the replay takes a whole frame, so no slice may run just before or after it."""
        task = self._task = Task(self._judge())
        self._timer = window.setTimeout(
            lambda: task.run(self._end, lambda: self.advanced.publish()), SHOWING_MS
        )
        self.read.publish()

    def _judge(self) -> "Steps[None]":
        replay = self.replay
        yield from self.playback.prepare()
        self.code = self.code or (yield from write_replay(replay))
        yield from self.review.run()
        notes = notes_of(self.review, self.thoughts)
        self.lessons = yield from lessons_for(notes, self.playback, self.review)

    def _end(self) -> None:
        self.is_done = True
        if self._task.error:
            self.failed.publish(self._task.error)
        else:
            self.advanced.publish()
        self._waiters.release(self._task.error)
