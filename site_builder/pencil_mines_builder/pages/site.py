"""Everything that pages are made from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pencil_mines.rules.levels import LEVELS, Level
from pencil_mines_builder.catalogs import Catalog, load_catalogs
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.game_scripts import game_scripts
from pencil_mines_builder.language_table import language_table
from pencil_mines_builder.languages import Language
from pencil_mines_builder.pages.assets import Assets, collect_assets
from pencil_mines_builder.pages.overlay import Overlay, read_overlay
from pencil_mines_builder.pages.overlay_warnings import slips_in
from pencil_mines_builder.pages.template_renderer import Renderer, renderer_for

Report = Callable[[str], None]


@dataclass(frozen=True)
class Site:
    settings: Settings
    catalogs: list[Catalog]
    overlay: Overlay
    assets: Assets

    @cached_property
    def renderer(self) -> Renderer:
        return renderer_for(self.overlay)

    @cached_property
    def languages(self) -> list[Language]:
        return [catalog.language for catalog in self.catalogs]

    @property
    def language_table(self) -> dict[str, str]:
        return language_table(tuple(language.tag for language in self.languages))

    @cached_property
    def default(self) -> Catalog:
        tag = self.settings.default_language
        return next(catalog for catalog in self.catalogs if catalog.language.tag == tag)

    @property
    def level(self) -> Level:
        return LEVELS[self.settings.default_level]


def gather(settings: Settings, warn: Report, progress: Report = lambda stage: None) -> Site:
    progress("Reading catalogs")
    catalogs = load_catalogs(settings, warn)
    progress("Compiling the game")
    bundle = game_scripts(settings.runtime)
    progress("Drawing styles and pictures")
    overlay = read_overlay(settings.root)
    for slip in slips_in(overlay, settings.root):
        warn(slip)
    return Site(settings, catalogs, overlay, collect_assets(settings, overlay, bundle))
