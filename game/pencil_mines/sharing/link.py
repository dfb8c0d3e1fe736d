"""What a page's address asks for."""

from pencil_mines.dealing.dates import BadDate, check_day, read_date
from pencil_mines.dealing.deal import check_board
from pencil_mines.errors import BadArgument, Damaged, GameError
from pencil_mines.rules.grid import Square
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.levels import CUSTOM, DAILY, LEVELS, NO_GUESS, Level, level_of
from pencil_mines.saving.names import board_name, daily_name, digest, level_name
from pencil_mines.saving.options import CHOICES, Options
from pencil_mines.sharing.board_code import ALPHABET, decode_board
from pencil_mines.sharing.number_input import read_number

LONGEST_LINK = 50_000  # characters in all its names and values; the largest board takes 41,685
_SIZE = ("width", "height", "mines")
GAME_PARAMETERS = ("board", "level", "replay", *_SIZE)
# What the sentence around a link can leave on its end.
_PUNCTUATION = " .,;:!?)]}>'\"*_~…»”’。、，！？）」،؟।"


class Link:
    """The parameters, checked. What is unusable is left out, and `fault` says why."""

    def __init__(self, parameters: dict[str, str], usual_mode: str) -> None:
        self.fault: "GameError | None" = None
        if sum([len(name) + len(value) for name, value in parameters.items()]) > LONGEST_LINK:
            self.fault = Damaged("This link is too long.")
            parameters = {}
        words = {
            name: value.strip().rstrip(_PUNCTUATION).lower()
            for name, value in parameters.items()
            if name not in ("board", "replay")
        }
        self.slot = _plain_slot(parameters.get("slot", ""))
        # Where the embed saved before its post could be told from others.
        self.earlier_slot = _plain_slot(parameters.get("earlier-slot", ""))
        self.options: Options = {
            name: words[name]
            for name in ("mode", "logic", "theme")
            if words.get(name) in CHOICES[name]
        }
        if "logic" in self.options:
            self.options.setdefault("mode", NO_GUESS)
        self.level: "Level | None" = None
        self.board: "tuple[Layout, Square] | None" = None
        self.is_daily = False
        self.day: "int | None" = None  # of a daily board, unless it is today's
        self.replay = parameters.get("replay", "").strip()  # its code, which late code reads
        try:
            if "board" in parameters:
                self.board = decode_board(leading_code(parameters["board"].strip()))
            else:
                self._read_level(words, self.options.get("mode", usual_mode))
        except GameError as error:
            self.fault = error

    @property
    def asks_for(self) -> str:
        """The game that it asks for, in a word. Empty if it asks for none."""
        if self.board:
            return board_name(*self.board)
        if self.level:
            return level_name(self.level)
        if self.day is not None:
            return daily_name(self.day)
        return DAILY if self.is_daily else ""

    def check_date(self, today: int) -> None:
        """A date that has no board yet, or never had one, gives way to today."""
        try:
            check_day(today if self.day is None else self.day, today)
        except BadDate as error:
            self.fault, self.day = error, None

    def leads_to(self, name: str) -> bool:
        """Whether it asks for the game that is saved under a name. A daily's name ends in a day."""
        return name.startswith(DAILY) if self.asks_for == DAILY else name == self.asks_for

    def _read_level(self, words: dict[str, str], mode: str) -> None:
        name = words.get("level", "")
        if name in LEVELS:
            self.level = LEVELS[name]
        elif name == DAILY:
            self.is_daily, date = True, words.get("date", "")
            if date:
                # Some languages put no space after a link.
                self.day = read_date(date if date[10:11].isascii() else date[:10])
        elif name and name != CUSTOM:
            raise BadArgument(f"there is no level {name!r}")
        elif name or any(words.get(part) for part in _SIZE):
            width, height, mines = [read_number(words.get(part, "")) for part in _SIZE]
            if width is None or height is None or mines is None:
                raise BadArgument("width, height and mines must all be whole numbers")
            check_board(width, height, mines, mode)
            self.level = level_of(width, height, mines)


def leading_code(text: str) -> str:
    """Without what follows it: some languages put no space after a link. A code ends in hex."""
    return text[: len(text) - len(text.lstrip(ALPHABET))].rstrip("-_")


def _plain_slot(slot: str) -> str:
    return "~" + digest(slot) if len(slot) > 64 or slot.strip(ALPHABET) else slot
