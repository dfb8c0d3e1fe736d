"""Every action, from any control: change the session, then show what changed."""

from browser import document

from pencil_mines.rules.board_state import DISARMING, LOST, PLAYING, READY, WON
from pencil_mines.rules.game import PAUSED
from pencil_mines.rules.grid import Square, Squares
from pencil_mines.rules.levels import LEVELS, SAFE_START
from pencil_mines.session import Session
from pencil_mines.web.background_deal import Dealing
from pencil_mines.web.feature_loader import Late
from pencil_mines.web.frame_messages import Frame
from pencil_mines.web.local_storage import browser_store
from pencil_mines.web.page import DATA, chance, find, focus, now
from pencil_mines.web.text import say
from pencil_mines.web.timekeeper import Timekeeper
from pencil_mines.web.view.board import Board
from pencil_mines.web.view.status_line import Panel
from pencil_mines.web.view.status_text import complaint_about_save, message_for, standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pencil_mines.web.tasks import Task

DEALING = "dealing"
QUIET_DEALING_MS = 250  # a shorter wait is not worth a message


class Controller:
    def __init__(self) -> None:
        self.session = Session(browser_store(), LEVELS[DATA["defaultLevel"]], now, chance)
        self.board = Board(self.session.game.play)
        self.panel = Panel()
        self.dealing = Dealing()
        self.late = Late(self)
        self._timekeeper = Timekeeper(self)
        self._frame = Frame() if DATA["embed"] else None
        self._shown = ""  # the status that the message line speaks of
        self._drawn = 0  # the stamp of the game on the board
        self._flipped = False

    @property
    def status(self) -> str:
        return DEALING if self.dealing.is_under_way else self.session.game.status

    def is_open(self, square: Square) -> bool:
        play = self.session.game.play
        return play.has(play.opened, *square)

    # Actions

    def press(self, square: Square, take_focus: bool = True) -> bool:
        """A button or finger goes down. Returns whether that has used the press up."""
        self.board.show_cursor(False)
        self.board.move_cursor(square, take_focus or self.board.has_focus)
        if self.status != DISARMING:
            return False
        self.mark(square)
        return True

    def prepare(self, square: Square) -> None:
        if self.status == READY and self.session.needs_dealing(*square):
            self.dealing.prepare(self.session.game, *square).work()

    def use_tool(self, square: Square, other: bool) -> None:
        flags = self.panel.flags_on_tap != other
        (self.mark if flags and not self.is_open(square) else self.reveal)(square)

    def reveal(self, square: Square) -> None:
        if not self._may_move(square):
            return
        if self.session.needs_dealing(*square):
            self._deal(square)
        else:
            self._move(square, self.session.reveal)

    def mark(self, square: Square) -> None:
        if self._may_move(square):
            self._move(square, self.session.mark)

    def pause(self, paused: bool) -> None:
        if not self.catch_up():
            self.session.pause(paused)
            self.show_status()

    def choose(self, option: str, word: str) -> None:
        self.session.choose(option, word)
        self.show_options()
        self.show_saving()
        if option == "mode" and self.session.game.play.layout is None:
            self.change_game(lambda: None)

    def change_game(self, change: "Callable[[], object]") -> None:
        """Do something after which the whole board may be different."""
        self.dealing.cancel()
        change()
        self._show_game()
        self.dealing.drop_waiters()

    def catch_up(self) -> bool:
        """If another tab has played this game on, show that rather than undo it."""
        changed = self.session.catch_up()
        if changed:
            self.change_game(lambda: None)
        return changed

    def _may_move(self, square: Square) -> bool:
        """The board can change under a finger that is still down."""
        is_there = self.session.game.play.grid.contains(*square)
        return is_there and not self.dealing.is_under_way and not self.catch_up()

    def _move(self, square: Square, move: "Callable[[int, int], Squares]") -> None:
        play = self.session.game.play
        status, opened = play.status, play.opened_count
        changed = move(*square)
        if not changed:
            return
        if status == READY and play.status != READY:
            self._tell_host("start")
        self.show_move(changed)
        count = play.opened_count - opened
        self.panel.speak(say("opened", count=count) if count > 1 else self.board.name_of(square))

    def _deal(self, square: Square) -> None:
        game, began = self.session.game, now()
        task = self.dealing.prepare(game, *square)

        def dealt() -> None:
            self.board.press([])
            if task.error:
                self._offer_safe_start(square)
            else:
                game.lay(task.result, None)
                self._move(square, self.session.reveal)
                if find("dialog[open]"):
                    self.pause(True)

        self.dealing.start(task, dealt, lambda: self._show_dealing(task, square, now() - began))

    def _offer_safe_start(self, square: Square) -> None:
        def accept() -> None:
            self.session.game.mode, self.session.game.mode_is_fixed = SAFE_START, True
            self.reveal(square)

        self.show_status()
        self.panel.tell(say("dealing.gave_up"), "", (say("dealing.safe_start"), accept))

    # Showing

    def show_move(self, changed: Squares) -> None:
        play = self.session.game.play
        self.board.redraw(changed)
        self.panel.show_counts(self.session.game)
        self._show_afresh()
        if play.is_over:
            self._tell_host("win" if play.status == WON else "loss")

    def show_press(self, square: "Square | None", with_neighbours: bool) -> None:
        """Squares look pressed if letting go could open them."""
        squares = []
        if square and self.status in (READY, PLAYING):
            x, y = square
            is_chord = with_neighbours or self.is_open(square)
            reach = (-1, 0, 1) if is_chord else (0,)
            if not is_chord or self.session.profile.is_on("chording"):
                squares = [(x + dx, y + dy) for dy in reach for dx in reach]
        self.board.press(squares)

    def show_status(self) -> None:
        if self.status != self._shown:
            self._show_afresh()

    def show_saving(self) -> None:
        self.panel.element.toggleAttribute("data-unsaved", self.session.has_unsaved)

    def show_options(self) -> None:
        profile = self.session.profile
        document.documentElement.setAttribute("data-theme", profile.options["theme"])
        self.panel.element.toggleAttribute("data-score", profile.is_on("score"))
        if profile.is_on("flip") != self._flipped:
            self._flipped = not self._flipped
            self.panel.choose_tool(self._flipped)

    def show_message(self) -> None:
        session, game = self.session, self.session.game
        offer = (say("take_back"), lambda: self.change_game(session.take_back))
        self.panel.tell(
            message_for(session), standing(session), offer if session.abandoned else None
        )
        start = game.start if game.status == READY else None
        self.board.notes.mark({start: "start"} if start else {})

    def _show_game(self) -> None:
        session, game = self.session, self.session.game
        self.show_options()
        is_same = game.stamp == self._drawn  # as after an undo, which must not move the view
        self._drawn = game.stamp
        self.board.show(game.play, None if is_same else game.latest or game.start)
        self.panel.show_level(game)
        self.panel.show_counts(game)
        self._show_afresh()
        if session.unreadable:
            self.panel.tell(complaint_about_save(session.unreadable))
            session.unreadable = None

    def _show_afresh(self) -> None:
        status = self.status
        if status != PLAYING or status != self._shown:
            self._timekeeper.wind()
        self._shown = status
        self.show_message()
        self.show_saving()
        loses_focus = status == PAUSED and self.board.has_focus and document.hasFocus()
        self.panel.show_status(status)
        if loses_focus:
            focus(find(".cover button"))
        if self.late.extras:
            self.late.extras.game_changed()
        elif status in (LOST, WON):
            self.late.load()

    def _show_dealing(self, task: "Task", square: Square, waited: float) -> None:
        self._shown = DEALING
        self.panel.show_status(DEALING)
        self.board.press([square])
        if waited > QUIET_DEALING_MS:
            cancel = (say("dealing.cancel"), lambda: self.change_game(lambda: None))
            self.panel.tell(say("dealing.busy"), "", cancel)
            self.panel.show_progress(task.progress)

    def _tell_host(self, event: str) -> None:
        game = self.session.game
        if self._frame:
            detail = {
                "level": game.level.name,
                "elapsedMs": game.clock.elapsed,
                "aided": game.aided,
            }
            self._frame.tell(event, detail)
