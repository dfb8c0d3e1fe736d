"""The one list of a site's pages. Rendering, search, oEmbed and the offline cache all read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pencil_mines.dealing.daily import DAILY_LEVEL
from pencil_mines.rules.levels import DAILY, LEVELS, NO_GUESS, Level
from pencil_mines_builder.catalogs import Catalog
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.game_scripts import STUDY_ENTRIES
from pencil_mines_builder.languages import Language
from pencil_mines_builder.links import INDEX, embed_folder, lesson_frame_folder, page_folder
from pencil_mines_builder.own_pages import OwnPage, OwnPages

PAGE_LEVELS = LEVELS | {DAILY: DAILY_LEVEL}
# How the keys of the front page's own text begin. The rest are the game's, or every page's.
FRONT_TEXT = ("page.", "intro.", "rules.", "how.", "controls.", "fair.", "tips.", "faq.")
LESSON_FRAME = "embed/lesson"  # the name of the page that shows one lesson in a frame


@dataclass(frozen=True)
class Page:
    kind: Literal["front", "level", "own", "embed"]  # templates are promised that there is no other
    name: str  # the same in every language: "expert", "about", or "" for the front page
    catalog: Catalog
    folder: str  # where it is written, such as "de/expert/"
    address: str  # the folder of its canonical copy
    title: str
    description: str
    is_listed: bool  # for search engines
    level: Level | None = None  # the one that it asks the game for
    own: OwnPage | None = None
    study: str | None = None  # whose script and messages it has: "learn" or "solver"

    @property
    def language(self) -> Language:
        return self.catalog.language

    @property
    def path(self) -> str:
        return self.folder + INDEX

    @property
    def is_canonical(self) -> bool:
        return self.folder == self.address

    @property
    def has_game(self) -> bool:
        return self.kind in ("front", "level", "embed") and not self.study


def list_pages(settings: Settings, catalogs: Sequence[Catalog], own_pages: OwnPages) -> list[Page]:
    pages = [page for catalog in catalogs for page in _game_pages(settings, catalog)]
    by_tag = {catalog.language.tag: catalog for catalog in catalogs}
    return pages + [_own_page(own, by_tag[own.language.tag]) for own in own_pages.pages]


def _game_pages(settings: Settings, catalog: Catalog) -> Iterator[Page]:
    language = catalog.language
    levels = [PAGE_LEVELS[name] for name in settings.levels if name in PAGE_LEVELS]
    folder = page_folder(language)
    needs_no_guess = settings.options.get("mode", NO_GUESS) == NO_GUESS
    front = Page(
        kind="front",
        name="",
        catalog=catalog,
        folder=folder,
        address="" if language.tag == settings.default_language else folder,
        title=catalog.t("page.title" if needs_no_guess else "page.title.plain"),
        description=catalog.t("page.description" if needs_no_guess else "intro.what"),
        is_listed=_is_mostly_translated(catalog, FRONT_TEXT),
        level=DAILY_LEVEL if levels == [DAILY_LEVEL] else None,
    )
    if not front.is_canonical:
        yield replace(front, folder=front.address)
    yield front
    frame = embed_folder(language)
    yield replace(front, kind="embed", name="embed", folder=frame, address=frame, is_listed=False)
    yield from (_level_page(catalog, level) for level in levels)
    yield from (_study_page(catalog, name) for name in STUDY_ENTRIES)
    yield _lesson_frame(catalog)


def _level_page(catalog: Catalog, level: Level) -> Page:
    size = f"{level.width} × {level.height}"
    if catalog.language.direction == "rtl":
        size = f"\u2066{size}\u2069"  # the width still comes first
    if level.name == DAILY:
        keys: tuple[str, ...] = ()
        title = catalog.t("level_page.daily.title")
        description = catalog.t("level_page.daily.description")
    else:
        keys, name = ("level_page.title", "level_page.description"), f"game.level.{level.name}"
        title = catalog.t(keys[0], level=catalog.t(name), size=size)
        description = catalog.tn(keys[1], count=level.mines, level=catalog.t(name), size=size)
    folder = f"{page_folder(catalog.language)}{level.name}/"
    is_listed = _is_mostly_translated(catalog, (*keys, f"level_page.{level.name}."))
    return Page("level", level.name, catalog, folder, folder, title, description, is_listed, level)


def _study_page(catalog: Catalog, name: str) -> Page:
    title, description = catalog.t(f"{name}_page.title"), catalog.t(f"{name}_page.description")
    folder = f"{page_folder(catalog.language)}{name}/"
    is_listed = _is_mostly_translated(catalog, (f"{name}_page.",))
    return Page("own", name, catalog, folder, folder, title, description, is_listed, study=name)


def _lesson_frame(catalog: Catalog) -> Page:
    """A page of its own, so that an embedded game carries no lessons."""
    learn, folder = _study_page(catalog, "learn"), lesson_frame_folder(catalog.language)
    return replace(
        learn, kind="embed", name=LESSON_FRAME, folder=folder, address=folder, is_listed=False
    )


def _own_page(own: OwnPage, catalog: Catalog) -> Page:
    return Page(
        "own", own.name, catalog, own.folder, own.folder, own.title, own.description, True, own=own
    )


def _is_mostly_translated(catalog: Catalog, key_starts: tuple[str, ...]) -> bool:
    """By length, so that translated headings over English paragraphs do not count as most."""
    lengths = {
        key: len(message.english[0])
        for key, message in catalog.messages.items()
        if key.startswith(key_starts)
    }
    translated = sum(length for key, length in lengths.items() if catalog.is_translated(key))
    return 2 * translated > sum(lengths.values())
