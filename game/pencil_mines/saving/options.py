"""The player's options. Each is one of a few words, and the first is its default."""

from pencil_mines.rules.levels import MODES
from pencil_mines.saving.fields import salvage_fields, write_fields

VERSION = 2
ON = "on"
OFF = "off"

CHOICES = {
    "mode": MODES,
    "flip": (OFF, ON),
    "questions": (OFF, ON),
    "disarm": (OFF, ON),
    "score": (OFF, ON),
    "chording": (ON, OFF),
    "quick_flags": (OFF, ON),
    "fade": (OFF, ON),
    "turn": (ON, OFF),
    "sound": (OFF, ON),
    "vibration": (ON, OFF),
    "hold": ("350", "120", "160", "200", "250", "500", "800"),
    "theme": ("auto", "light", "dark"),
    "language_offer": (ON, OFF),
}

Options = dict[str, str]


def default_options() -> Options:
    return {name: words[0] for name, words in CHOICES.items()}


def write_options(options: Options) -> str:
    return write_fields("options", VERSION, [(name, word) for name, word in options.items()])


def read_options(text: str) -> Options:
    """An unreadable option has its default, and costs no other."""
    fields = salvage_fields(text, "options", VERSION, 10_000)
    return {
        name: fields[name] if fields.get(name) in words else words[0]
        for name, words in CHOICES.items()
    }
