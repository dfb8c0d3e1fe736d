"""A pretend browser for sessions: storage that can fill up, a steady clock and seeded chance."""

from pencil_mines.game_switcher import GameSwitcher
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import LEVELS
from pencil_mines.rules.moves import read_move
from pencil_mines.rules.visible_rows import visible_rows
from pencil_mines.saving.eviction import Eviction
from pencil_mines.saving.storage import Storage
from pencil_mines.session import Session
from pencil_mines.sharing.link import Link

TODAY = 20_800


class Killed(Exception):
    """The tab died, just before a write."""


class Device:
    def __init__(self, stored=None):
        self.stored = dict(stored or {})
        self.refuses = lambda key: False
        self.longest = None  # text that it has room for
        self.room = None  # for all keys and texts together
        self.writes_left = None  # until the tab that writes is killed
        self.time = 0
        self.draws = 0
        self.site_options = {}

    @property
    def used(self):
        return sum([len(key) + len(text) for key, text in self.stored.items()])

    def fill(self):
        self.room = self.used

    def write(self, key, text):
        if self.writes_left == 0:
            self.writes_left = None
            raise Killed()
        if self.writes_left:
            self.writes_left -= 1
        if text is None:
            self.stored.pop(key, None)
        elif self._has_room(key, text) and not self.refuses(key):
            self.stored[key] = text
        else:
            return False
        return True

    def _has_room(self, key, text):
        """As in a browser, a value can always be replaced by one that is no longer."""
        if self.longest and len(text) > self.longest:
            return False
        growth = len(text) - len(self.stored[key]) if key in self.stored else len(key + text)
        return self.room is None or growth <= 0 or self.used + growth <= self.room

    def chance(self):
        self.draws += 1
        return self.draws

    def visit(self, reloaded=False, today=TODAY, **parameters):
        """A new tab's session, which for convenience carries its `switcher`."""
        storage = Storage(self.stored.get, self.write)
        session = Session(
            storage, LEVELS["easy"], lambda: self.time, self.chance, self.site_options
        )
        session.profile.today = lambda: today
        session.switcher = GameSwitcher(session, LEVELS["easy"])
        session.switcher.open_link(Link(parameters, "no-guess"), reloaded, today)
        Eviction(session.saved_games)
        return session


# Opened at (0, 0), this Easy board leaves only the bottom row's safe squares to open.
EASY = ["........"] * 8 + ["********", "*.*....."]


def start_easy(session):
    """Start a timed game, as if the dealer had chosen EASY."""
    session.switcher.new_game(LEVELS["easy"])
    session.game.lay(Layout.from_rows(EASY), None)
    session.reveal(0, 0)
    return session


def start_custom(device, number, **link):
    """A game in progress, under a name of its own for each number."""
    session = open_custom(device, number, **link)
    session.game.lay(one_mine(session.game.level), None)
    session.reveal(0, 0)
    assert session.game.status == "playing"
    return session


def open_custom(device, number, **link):
    return device.visit(width=str(5 + number % 12), height=str(5 + number // 12), mines="1", **link)


def one_mine(level):
    width, height, _ = level.size
    return Layout.from_rows([".*".ljust(width, ".")] + ["." * width] * (height - 1))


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


def moves_of(history):
    return [read_move(text, history.first_board.grid) for text in history.text.split()]
