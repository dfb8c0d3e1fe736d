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
from pencil_mines_builder.pages.template_files import TemplateFiles, read_template_files
from pencil_mines_builder.pages.template_renderer import Renderer, renderer_for
from pencil_mines_builder.pages.template_warnings import template_warnings

Report = Callable[[str], None]


@dataclass(frozen=True)
class Site:
    settings: Settings
    catalogs: list[Catalog]
    template_files: TemplateFiles
    assets: Assets

    @cached_property
    def renderer(self) -> Renderer:
        return renderer_for(self.template_files)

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


def load_site(settings: Settings, warn: Report, progress: Report = lambda stage: None) -> Site:
    progress("Reading catalogs")
    catalogs = load_catalogs(settings, warn)
    progress("Compiling the game")
    bundle = game_scripts(settings.runtime)
    progress("Drawing styles and pictures")
    template_files = read_template_files(settings.root)
    for warning in template_warnings(template_files, settings.root):
        warn(warning)
    return Site(
        settings, catalogs, template_files, collect_assets(settings, template_files, bundle)
    )
