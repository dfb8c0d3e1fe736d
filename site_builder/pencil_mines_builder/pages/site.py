"""Everything that pages are made from."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pencil_mines.rules.levels import LEVELS, Level
from pencil_mines_builder.catalogs import Catalog, load_catalogs
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import Files
from pencil_mines_builder.errors import Warn
from pencil_mines_builder.game_scripts import game_scripts
from pencil_mines_builder.language_table import language_table
from pencil_mines_builder.languages import Language
from pencil_mines_builder.own_pages import OwnPage, OwnPages, read_own_pages
from pencil_mines_builder.pages.assets import Assets, collect_assets
from pencil_mines_builder.pages.brand_warnings import brand_warnings
from pencil_mines_builder.pages.page_list import Page, list_pages
from pencil_mines_builder.pages.policy import loads_from_others
from pencil_mines_builder.pages.template_files import TemplateFiles, read_template_files
from pencil_mines_builder.pages.template_renderer import Renderer, renderer_for
from pencil_mines_builder.pages.template_warnings import template_warnings
from pencil_mines_builder.pages.words import Words, words_of

ShowStage = Callable[[str], None]


@dataclass(frozen=True)
class Site:
    settings: Settings
    catalogs: list[Catalog]
    template_files: TemplateFiles
    assets: Assets
    own_pages: OwnPages

    @cached_property
    def pages(self) -> list[Page]:
        return list_pages(self.settings, self.catalogs, self.own_pages)

    @cached_property
    def versions(self) -> dict[str, list[Page]]:
        """The canonical pages of each name, in the order of their languages."""
        versions = defaultdict(list)
        for page in sorted(self.pages, key=lambda page: self.languages.index(page.language)):
            if page.is_canonical:
                versions[page.name].append(page)
        return versions

    @cached_property
    def front_pages(self) -> dict[Language, Page]:
        return {page.language: page for page in self.versions[""]}

    @cached_property
    def level_pages(self) -> dict[Language, list[Page]]:
        return self._by_language(lambda page: page.kind == "level")

    @cached_property
    def study_pages(self) -> dict[Language, list[Page]]:
        return self._by_language(lambda page: page.kind == "own" and not page.own)

    @cached_property
    def menu_pages(self) -> dict[tuple[Language, str], list[OwnPage]]:
        """The publisher's pages that each language has or borrows, by the menu that lists them."""
        pages: dict[tuple[Language, str], list[OwnPage]] = defaultdict(list)
        for name in self.own_pages.names:
            for language in self.languages:
                if page := self.own_pages.version(name, language):
                    pages[language, page.menu].append(page)
        return pages

    @cached_property
    def words(self) -> dict[Language, Words]:
        return {catalog.language: words_of(catalog) for catalog in self.catalogs}

    @property
    def word_files(self) -> Files:
        return {words.path: words.script for words in self.words.values()}

    @cached_property
    def may_track(self) -> bool:
        """The builder cannot know what another host, or a publisher's own script, does."""
        texts = [source.content for source in self.template_files.own.values()]
        texts += [page.body.encode() for page in self.own_pages.pages]
        return loads_from_others(self.settings) or any(b"<script" in t.lower() for t in texts)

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

    def _by_language(self, is_wanted: Callable[[Page], bool]) -> dict[Language, list[Page]]:
        pages = defaultdict(list)
        for page in self.pages:
            if is_wanted(page):
                pages[page.language].append(page)
        return pages


def load_site(settings: Settings, warn: Warn, progress: ShowStage = lambda stage: None) -> Site:
    progress("Reading catalogs")
    catalogs = load_catalogs(settings, warn)
    progress("Compiling the game")
    bundle = game_scripts(settings.runtime)
    progress("Drawing styles and pictures")
    template_files = read_template_files(settings.root)
    for warning in (
        *template_warnings(template_files, settings.root),
        *brand_warnings(template_files, settings),
    ):
        warn(warning)
    assets = collect_assets(settings, template_files, bundle)
    progress("Reading pages")
    own_pages = read_own_pages(settings, [catalog.language for catalog in catalogs], warn)
    return Site(settings, catalogs, template_files, assets, own_pages)
