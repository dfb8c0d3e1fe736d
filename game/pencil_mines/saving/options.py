"""The player's options. Each is one of a few words, and the first is the shipped default.

Only what the player chose is stored, so that the rest can follow the site's own defaults.
"""

from pencil_mines.rules.levels import GENTLE, MODES, STANDARD, TOUGH
from pencil_mines.saving.fields import salvage_fields, write_fields

VERSION = 5
ON = "on"
OFF = "off"

CHOICES = {
    "mode": MODES,
    "logic": (STANDARD, GENTLE, TOUGH),
    "flip": (OFF, ON),
    "questions": (OFF, ON),
    "disarm": (OFF, ON),
    "score": (OFF, ON),
    "figures": (OFF, ON),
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
    return write_fields("options", VERSION, list(options.items()))


def read_options(text: str) -> Options:
    """The player's choices. An unreadable one is left out, and costs no other."""
    fields = salvage_fields(text, "options", VERSION, 10_000)
    return {name: fields[name] for name, words in CHOICES.items() if fields.get(name) in words}
