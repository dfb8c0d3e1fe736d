"""A pretend browser for sessions: storage that can fill up, a steady clock and seeded chance."""

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.saving.storage import Storage
from pencil_mines.session import Session
from pencil_mines.sharing.link import Link

TODAY = 20_800


class Device:
    def __init__(self, stored=None):
        self.stored = dict(stored or {})
        self.refuses = lambda key: False
        self.longest = None  # text that it has room for
        self.time = 0
        self.draws = 0

    def write(self, key, text):
        if text is None:
            self.stored.pop(key, None)
        elif self.refuses(key) or (self.longest and len(text) > self.longest):
            return False
        else:
            self.stored[key] = text
        return True

    def chance(self):
        self.draws += 1
        return self.draws

    def visit(self, reloaded=False, today=TODAY, **parameters):
        """A new tab's session, which for convenience carries its `switcher`."""
        storage = Storage(self.stored.get, self.write)
        session = Session(storage, LEVELS["easy"], lambda: self.time, self.chance)
        session.switcher = GameSwitcher(session, LEVELS["easy"])
        session.switcher.open_link(Link(parameters, "no-guess"), reloaded, today)
        return session


# Opened at (0, 0), this Easy board leaves only the bottom row's safe squares to open.
EASY = ["........"] * 8 + ["********", "*.*....."]


def start_easy(session):
    """Start a timed game, as if the dealer had chosen EASY."""
    session.switcher.new_game(LEVELS["easy"])
    session.game.lay(Layout.from_rows(EASY), None)
    session.reveal(0, 0)
    return session


def win(session):
    for y, row in enumerate(session.game.board.layout.rows):
        for x, sign in enumerate(row):
            if sign == "." and not session.game.board.has(session.game.board.opened, x, y):
                session.reveal(x, y)
    assert session.game.status == "won"


def seen(session):
    return visible_rows(session.game.board)


def record(session, level="easy"):
    return session.profile.records().levels[level]
