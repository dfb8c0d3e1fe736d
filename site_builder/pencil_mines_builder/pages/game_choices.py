"""The levels that a site offers and a new player's options, for templates and for the game."""

from collections.abc import Callable, Iterable
from functools import partial

from babel.lists import format_list

from pencil_mines.dealing.daily import DAILY_LEVEL
from pencil_mines.rules.levels import CUSTOM, LARGER_LEVELS, LEVELS, PHONE_LEVELS, Level, level_of
from pencil_mines.saving.options import default_options
from pencil_mines.screen.fitting import is_large
from pencil_mines_builder.config.settings import ALL_LEVELS, Settings
from pencil_mines_builder.languages import Language


def choices_variables(settings: Settings) -> dict[str, object]:
    presets = {name: LEVELS[name] for name in settings.levels if name in LEVELS}
    has_large_preset = any(is_large(level.width, level.height) for level in presets.values())
    return {
        "levels": settings.levels,
        "other_levels": tuple(name for name in ALL_LEVELS if name not in settings.levels),
        "presets": presets,
        "phone_levels": _among(PHONE_LEVELS, presets.values()),
        "larger_levels": _among(LARGER_LEVELS, presets.values()),
        "has_large_boards": has_large_preset or CUSTOM in settings.levels,
        "options": default_options() | dict(settings.options),
        "level_names": partial(_level_names, settings.levels),
    }


def choices_data(settings: Settings) -> dict[str, object]:
    same_size = level_of(*DAILY_LEVEL.size).name
    return {
        "options": dict(settings.options),
        "afterDaily": same_size if same_size in settings.levels else settings.default_level,
    }


def _among(group: tuple[Level, ...], offered: Iterable[Level]) -> tuple[Level, ...]:
    return tuple(level for level in offered if level in group)


def _level_names(levels: tuple[str, ...], t: Callable[[str], str], language: Language) -> str:
    """As a sentence of that language would list them."""
    return format_list([t(f"game.level.{name}") for name in levels], locale=language.babel_id)
