"""The levels that a site offers and a new player's options, for templates and for the game."""

from pencil_mines.rules.levels import LARGER_LEVELS, PHONE_LEVELS
from pencil_mines_builder.config.settings import Settings


def choices_variables(settings: Settings) -> dict[str, object]:
    return {"phone_levels": PHONE_LEVELS, "larger_levels": LARGER_LEVELS}


def choices_data(settings: Settings) -> dict[str, object]:
    return {}
