"""Hints in two steps, the odds, and the word after a game. It works from what the player sees."""

from pencil_mines.reasoning.hints import Hint, find_hint, find_safe
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.reasoning.position import Position
from pencil_mines.rules.board_state import LOST, PLAYING, WON, Play
from pencil_mines.rules.visible_rows import picture
from pencil_mines.web.features import explanations as words
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pencil_mines.errors import GameError
    from pencil_mines.reasoning.odds import Odds
    from pencil_mines.rules.grid import Square
    from pencil_mines.steps import Steps
    from pencil_mines.web.controller import Controller

    Waiter = Callable[[GameError | None], object]


class Coach:
    def __init__(self, controller: "Controller") -> None:
        self._controller, self._session = controller, controller.session
        self._board = controller.board
        self._tasks: list[Task] = []
        self._waiters: "list[Waiter]" = []
        self._odds_for = 0  # the stamp of the game that they were asked for
        self._is_searching = False
        self.hint: "Hint | None" = None
        self.has_answered = False

    @property
    def shows_odds(self) -> bool:
        return self._odds_for == self._session.game.stamp

    def game_changed(self) -> None:
        """Whatever was worked out, or is being worked out, no longer holds."""
        for task in self._tasks:
            task.cancel()
        self._tasks, self.hint, self.has_answered, self._is_searching = [], None, False, False
        self._release(None)
        game, status = self._session.game, self._controller.status
        recounts = status == PLAYING and self.shows_odds
        # The old odds stay, dimmed, so that only those which change need writing again.
        self._board.element.toggleAttribute("data-recounting", recounts)
        if recounts:
            self._run(count_odds(self._position(game.play)), self._show_odds, self._drop_odds)
            return
        self._board.notes.show_chances(None)
        if status == WON and game.play.layout:
            self._run(game.play.layout.three_bv_steps(), self._show_score)
        elif status == LOST and game.play.opened != game.play.opened_with_strike:
            self._run(find_safe(self._position(game.play.before_strike())), self._show_verdict)

    def next_step(self) -> None:
        if self.hint:
            self._name_square(self.hint)
        elif not self.has_answered:
            self._search()

    def last_step(self, shown: "Waiter") -> None:
        if self._controller.status != PLAYING or self.has_answered:
            shown(None)
            return
        self._waiters.append(shown)
        self.next_step()

    def toggle_odds(self) -> None:
        self._odds_for = 0 if self.shows_odds else self._session.game.stamp
        self._controller.pause(False)
        self._controller.show_message()
        self.game_changed()

    def _search(self) -> None:
        if self._controller.status == PLAYING and not self._is_searching:
            self._is_searching = True
            position = self._position(self._session.game.play)
            self._run(find_hint(position), self._found, lambda: self._tell("hint.too_hard"))

    def _found(self, hint: "Hint | None") -> None:
        self._session.note_aid()
        self.hint = hint
        if hint is None:
            position = self._position(self._session.game.play)
            self._run(count_odds(position), self._name_safest, self._admit_guess)
        elif self._waiters or not hint.reason.squares:
            self._name_square(hint)
        else:
            self._mark(words.numbers_behind(hint), hint.reason.squares[0])
            look = say("hint.look" if len(hint.reason.squares) > 1 else "hint.look_at_one")
            self._controller.panel.tell(look, "", (say("hint.more"), self.next_step))

    def _name_square(self, hint: Hint) -> None:
        play = self._session.game.play
        key = (
            "mine"
            if hint.is_mine
            else "wrong_flag"
            if play.has(play.flagged, *hint.square)
            else "safe"
        )
        self._mark(words.marks_of(hint), hint.square)
        self._answer(say("hint." + key, **words.place_of(hint.square)), words.reason_for(hint))

    def _name_safest(self, odds: "Odds") -> None:
        square = odds.safest()
        self._mark({square: "safest"}, square)
        chance = words.percent(odds.at(*square) or 0)
        self._answer(say("hint.nothing"), say("hint.safest", chance=chance))

    def _admit_guess(self) -> None:
        self._answer(say("hint.nothing"), say("odds.too_hard"))

    def _answer(self, message: str, detail: str) -> None:
        self._controller.panel.tell(message, detail)
        self.has_answered = True
        self._release(None)

    def _show_odds(self, odds: "Odds") -> None:
        self._session.note_aid()
        self._board.element.removeAttribute("data-recounting")
        self._board.notes.show_chances(words.chances_from(odds))
        if not self._is_searching:
            self._controller.panel.tell("", say("odds.shown"), (say("odds.hide"), self.toggle_odds))

    def _drop_odds(self) -> None:
        self._board.element.removeAttribute("data-recounting")
        self._board.notes.show_chances(None)
        self._controller.panel.tell(say("odds.too_hard"), "", (say("odds.hide"), self.toggle_odds))

    def _show_score(self, three_bv: int) -> None:
        game = self._session.game
        self._controller.panel.add_afterword(words.score(three_bv, game.clock.elapsed, game.clicks))

    def _show_verdict(self, safe: "Hint | None") -> None:
        if safe:
            self._board.notes.mark(words.marks_of(safe))
            verdict = say("verdict.safe") + " " + words.reason_for(safe)
        else:
            verdict = say("verdict.forced")
        self._controller.panel.add_afterword(verdict)

    def _tell(self, key: str) -> None:
        self._controller.panel.tell(say(key))

    def _mark(self, marks: "dict[Square, str]", first: "Square") -> None:
        self._board.go_to(first, self._board.has_focus)
        self._board.notes.mark(marks)

    def _position(self, play: Play) -> Position:
        return Position.from_rows(picture(play), self._session.game.level.mines)

    def _run(
        self,
        steps: "Steps[Any]",
        done: "Callable[[Any], object]",
        failed: "Callable[[], object] | None" = None,
    ) -> None:
        def end() -> None:
            if task.error is None:
                done(task.result)
            elif failed:
                failed()
                self._is_searching = False
                self._release(task.error)

        task = Task(steps)
        self._tasks.append(task)
        task.run(end)

    def _release(self, error: "GameError | None") -> None:
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            waiter(error)
