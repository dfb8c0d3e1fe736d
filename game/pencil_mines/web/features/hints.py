"""Each press of Hint says more: the numbers to look at, each step of the reason, what to do."""

from browser import window

from pencil_mines.errors import GameError
from pencil_mines.reasoning.hints import find_hint
from pencil_mines.reasoning.odds import Odds, count_odds
from pencil_mines.reasoning.position import Position, number_at
from pencil_mines.reasoning.reason import Hint
from pencil_mines.rules.board_state import PLAYING, READY
from pencil_mines.rules.game import PAUSED
from pencil_mines.session import Session
from pencil_mines.web.features.board_work import BoardWork
from pencil_mines.web.features.odds_words import percent
from pencil_mines.web.features.reason_line import ReasonLine
from pencil_mines.web.features.shown_step import show_marks
from pencil_mines.web.text import say
from pencil_mines.web.view.board import BoardView
from pencil_mines.web.view.status_line import StatusLine
from pencil_mines.web.waiters import Waiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.waiters import Waiter

NOT_YET = {READY: "hint.too_early", PAUSED: "hint.paused"}


class Hints:
    def __init__(
        self,
        session: Session,
        work: BoardWork,
        board: BoardView,
        line: StatusLine,
        reason: ReasonLine,
    ) -> None:
        self._session, self._work, self._board = session, work, board
        self._line, self._reason = line, reason
        self._waiters = Waiters()
        self.was_asked = False  # about this position
        self.hint: "Hint | None" = None
        self._has_ended = False  # with no square to name, or after the reason's last step
        self._has_safest = False
        session.changed.subscribe(self._forget)

    @property
    def has_answered(self) -> bool:
        step = self._reason.step
        return self._has_ended or bool(self.hint and step and step.is_last)

    def next_step(self) -> None:
        status, step = self._session.status, self._reason.step
        if step and not step.is_last:
            self._reason.next()
        elif status in NOT_YET:
            self._line.add_afterword(say(NOT_YET[status]))
        elif self.hint and step:
            self._say_what_to_do(self.hint)
        elif self.hint:
            self._reason.show(self.hint, self._work.position())
        elif self._has_safest:
            self._line.tell(say("hint.do.guess"))
        elif status == PLAYING and not self.was_asked:
            self.was_asked, position = True, self._work.position()
            self._work.run(find_hint(position), lambda it: self._found(it, position), self._give_up)

    def last_step(self, shown: "Waiter") -> None:
        if self._session.status != PLAYING or self.has_answered:
            shown(None)
            return
        self._waiters.add(shown)
        if self.hint:
            self._show_last_step(self.hint, self._work.position())
        else:
            self.next_step()

    def _forget(self) -> None:
        self.hint, self.was_asked = None, False
        self._has_ended = self._has_safest = False
        self._waiters.release()

    def _found(self, hint: "Hint | None", position: Position) -> None:
        game = self._session.game
        self._session.note_aid()
        if self._session.game is not game:  # another tab had moved
            return
        self.hint = hint
        if hint is None:
            self._work.run(count_odds(position), self._name_safest, self._admit_guess)
            return
        numbers = hint.reason.squares
        if not self._waiters.is_empty:
            self._show_last_step(hint, position)
        elif numbers and number_at(position, numbers[0]):
            show_marks(self._board, dict.fromkeys(numbers, "look"), numbers[0])
            look = say("hint.look" if len(numbers) > 1 else "hint.look_at_one")
            self._line.tell(look, "", (say("hint.more"), self.next_step))
        else:  # a blank square, or the count alone, leaves no number to think about
            self._reason.show(hint, position)

    def _give_up(self, error: GameError) -> None:
        self.was_asked = False
        self._line.tell(say("hint.too_hard"))
        self._waiters.release(error)

    def _show_last_step(self, hint: Hint, position: Position) -> None:
        self._reason.show(hint, position, len(hint.reason.steps) - 1)
        self._waiters.release()

    def _say_what_to_do(self, hint: Hint) -> None:
        board = self._session.game.board
        if not hint.is_mine:
            key = "unflag" if board.has(board.flagged, *hint.square) else "open"
        elif self._session.flags_on_tap:
            key = "flag"
        else:
            key = "flag_hold" if window.matchMedia("(pointer: coarse)").matches else "flag_right"
        self._has_ended = True
        self._reason.clear()
        show_marks(self._board, {hint.square: "mine" if hint.is_mine else "safe"}, hint.square)
        self._line.tell(say("hint.do." + key), "", (say("hint.why"), self.next_step))

    def _name_safest(self, odds: Odds) -> None:
        square = odds.safest()
        show_marks(self._board, {square: "safest"}, square)
        self._has_safest = True
        self._end(say("hint.safest", chance=percent(odds.at(*square) or 0)))

    def _admit_guess(self, error: GameError) -> None:
        self._end(say("odds.too_hard"))

    def _end(self, detail: str) -> None:
        self._line.tell(say("hint.nothing"), detail)
        self._has_ended = True
        self._waiters.release()
