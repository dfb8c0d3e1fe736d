"""A player's actions on the game in hand, with the saving and counting that follow each."""

from pencil_mines.game_switcher import Desk
from pencil_mines.rules.board_state import (
    CHORD,
    DISARMING,
    FLAG,
    OPEN,
    QUESTION,
    READY,
    UNMARK,
    Move,
)
from pencil_mines.rules.grid import Squares


class Session(Desk):
    def needs_dealing(self, x: int, y: int) -> bool:
        play = self.game.play
        return play.layout is None and not play.has(play.flagged, x, y)

    def reveal(self, x: int, y: int) -> Squares:
        """Open a square or chord on a number. Returns the squares that changed."""
        game, play = self.game, self.game.play
        if play.has(play.opened, x, y):
            return self._make((CHORD, x, y)) if self.profile.is_on("chording") else 0
        if play.status == READY and game.start and game.start != (x, y):
            return 0  # a given board keeps its promises only from its own first square
        return self._make((OPEN, x, y))

    def mark(self, x: int, y: int) -> Squares:
        play = self.game.play
        kind = UNMARK if play.has(play.questioned, x, y) else FLAG
        if play.has(play.flagged, x, y):
            kind = QUESTION if self.profile.is_on("questions") else UNMARK
        return self._make((kind, x, y))

    def pause(self, paused: bool) -> None:
        self.game.pause(paused)
        if self.game.clock.is_running:
            self._note_disarm()
        self.save_time()

    def watch(self, watched: bool) -> None:
        was_running = self.game.clock.is_running
        self._watched = watched
        self.game.watch(watched)
        if was_running:
            self.save_time()

    def go_off_if_due(self) -> bool:
        went_off = self.game.go_off_if_due()
        if went_off:
            self.profile.note_ending(self.game)
            self._save()
        return went_off

    def take_back(self) -> None:
        if self.abandoned:
            self._hold(self.abandoned)
            self._save()
            self.pause(False)
            self._shelf.set_aside(None)

    def undo(self) -> None:
        if self.game.undo():
            self._save()

    def note_aid(self) -> None:
        if self.game.play.is_under_way and not self.game.aided:
            self.game.aided = True
            self._save()

    def note_shared(self) -> None:
        """A link gives the layout away, so a game shared before its end sets no best time."""
        if not self.game.play.is_over and not self.game.known:
            self.game.known = True
            self._save()

    def choose(self, option: str, word: str) -> None:
        self.profile.choose(option, word)
        if option == "mode" and self.game.mode_is_fixed:
            self.game.mode_is_fixed = False
            self._save()
        if option == "disarm":
            self._note_disarm()
        self._follow_mode()

    def reload_options(self) -> None:
        """Take over what another tab chose."""
        self.profile.reload_options()
        self._follow_mode()
        if self.game.clock.is_running:
            self._note_disarm()

    def _make(self, move: Move) -> Squares:
        game, play = self.game, self.game.play
        before = (play.status, game.aided)
        if play.status == DISARMING:
            changed = play.struck if self.go_off_if_due() else 0
            if game.disarm(move[1], move[2]):
                changed = play.grid.square(move[1], move[2])
        else:
            changed = game.make(move, self.profile.is_on("disarm"))
        if not changed:
            return 0
        if before == (play.status, game.aided):
            self._shelf.save_move(game, move)
            self._shelf.remember(self.name, self._link)
            return changed
        if before[0] == READY:
            self._note_start()
        if play.is_over:
            self.profile.note_ending(game)
        self._save()
        return changed

    def _note_disarm(self) -> None:
        if self.profile.is_on("disarm"):
            self.note_aid()

    def _note_start(self) -> None:
        self.profile.note_start(self.game)
        if self.abandoned:
            self.profile.note_abandoned(self.abandoned)
            self.abandoned = None
            self._shelf.set_aside(None)
