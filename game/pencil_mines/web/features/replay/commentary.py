"""What is said of a replay's next move: its verdict, and what could have been proved."""

from browser import window

from pencil_mines.reasoning.odds import Odds, count_odds
from pencil_mines.reasoning.position import Position
from pencil_mines.reasoning.reason import Hint
from pencil_mines.reasoning.referee import BLUNDER, FORCED, NEEDLESS, PROVED
from pencil_mines.reasoning.review import KIND_NAMES
from pencil_mines.reasoning.review_notes import provable_before, time_before
from pencil_mines.rules.board_state import LOST, WON, BoardState
from pencil_mines.rules.moves import CHORD, OPEN
from pencil_mines.web.features.odds_words import chances_from, percent
from pencil_mines.web.features.reason_line import ReasonLine
from pencil_mines.web.features.replay.judging import Judging
from pencil_mines.web.page import find
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import SPACE, exact_time, number, say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.steps import Steps

REST_MS = 120  # reasons and scrolling wait for the end of a scrub


class Commentary:
    def __init__(self, board: BoardView, line: StatusLine, reason: ReasonLine) -> None:
        self._board, self._line, self._reason = board, line, reason
        self._element = find("[data-game] [data-verdict]")
        self._timer = 0
        self._task: "Task | None" = None
        self.words = ""
        self.awaits_verdict = False

    def clear(self) -> None:
        window.clearTimeout(self._timer)
        if self._task:
            self._task.cancel()
        self._reason.clear()
        self._board.annotations.mark({})
        self._board.annotations.show_chances(None)

    def show(self, judging: Judging, place: int, board: BoardState, is_playing: bool) -> None:
        self.clear()
        self._line.tell("")
        self._element.setAttribute("aria-live", "off" if is_playing else "polite")
        moves, self.awaits_verdict = judging.replay.moves, False
        if place == len(moves):
            self._board.hold_down(None)
            self._write("", say("replay.end"), _ending(board, moves[-1][1]), "")
            return
        kind, x, y = moves[place][0]
        if is_playing and not self._board.is_in_view((x, y)):
            self._board.viewport.centre_on((x + 0.5, y + 0.5))
        self._board.hold_down((x, y))
        verdict = judging.review.verdicts[place]
        self.awaits_verdict = kind in (OPEN, CHORD) and not verdict
        column, row = self._board.viewport.turn.place_of((x, y))
        self._write(
            verdict or "",
            say("replay.move", move=number(place + 1), moves=number(len(moves))),
            self._comment(judging, place),
            say("step.place", column=column + 1, row=row + 1),
        )
        if not is_playing:
            self._timer = window.setTimeout(lambda: self._explain(judging, place, board), REST_MS)

    def _comment(self, judging: Judging, place: int) -> str:
        verdict, chance = judging.review.verdicts[place], judging.review.chances[place]
        if self.awaits_verdict:
            words = [say("replay.judging")]
        elif verdict:
            words = [say("replay.verdict." + verdict)]
        else:
            words = [say("replay.kind." + KIND_NAMES[judging.replay.moves[place][0][0]])]
        if verdict in (NEEDLESS, FORCED) and chance is not None:
            words.append(say("replay.chance", chance=percent(1 - chance)))
        if place in judging.thoughts:
            seconds = time_before(judging.replay.moves, place) // 1000
            words.append(say("replay.thought", count=seconds))
        return SPACE.join(words)

    def _write(self, verdict: str, heading: str, comment: str, square: str) -> None:
        self._element.setAttribute("data-verdict", verdict)
        for index, text in enumerate((heading, comment, square)):
            self._element.children[index].textContent = text
        self.words = f"{heading} {comment}"

    def _explain(self, judging: Judging, place: int, board: BoardState) -> None:
        verdict, replay = judging.review.verdicts[place], judging.replay
        _, x, y = replay.moves[place][0]
        if not self._board.is_in_view((x, y)):
            self._board.viewport.centre_on((x + 0.5, y + 0.5))
        is_asked = verdict in (BLUNDER, NEEDLESS) or place in judging.thoughts

        def show(found: "tuple[Hint, Position] | None") -> None:
            if found:
                (self._reason.show if is_asked else self._reason.offer)(*found)

        if verdict == FORCED:
            self._run(count_odds(judging.review.position_of(board)), self._show_odds)
        elif is_asked or verdict == PROVED:
            self._run(provable_before(place, board, judging.review), show)

    def _show_odds(self, odds: Odds) -> None:
        self._board.annotations.show_chances(chances_from(odds))
        self._line.tell("", say("odds.shown"))

    def _run(self, steps: "Steps[Any]", done: "Callable[[Any], object]") -> None:
        """A position that is too complex keeps its verdict, and goes without a reason."""
        task = self._task = Task(steps)
        task.run(lambda: task.error or done(task.result))


def _ending(board: BoardState, ms: int) -> str:
    if board.status == WON:
        return say("result.won", time=exact_time(ms))
    return say("result.lost") if board.status == LOST else ""
