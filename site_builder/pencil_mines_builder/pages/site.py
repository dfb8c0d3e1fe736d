"""Everything that pages are made from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.core.levels import LEVELS, Level
from site_builder.assets import Assets, collect_assets
from site_builder.bundle import bundle_game
from site_builder.catalogs import Catalog, load_catalogs
from site_builder.languages import Language
from site_builder.overlay import Overlay, read_overlay
from site_builder.overlay_slips import slips_in
from site_builder.rendering import Renderer, renderer_for
from site_builder.settings import Settings

Files = dict[str, bytes]  # by path from the site's root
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
    bundle = bundle_game()
    progress("Drawing styles and pictures")
    overlay = read_overlay(settings.root)
    for slip in slips_in(overlay, settings.root):
        warn(slip)
    return Site(settings, catalogs, overlay, collect_assets(settings, overlay, bundle))
