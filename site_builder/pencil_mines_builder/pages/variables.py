"""The variables that every template has, and the data that the game reads from its page."""

import unicodedata

from pencil_mines.lessons.course import LESSONS, grid_of
from pencil_mines.screen.hatching import hatching_at
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.languages import Language
from pencil_mines_builder.links import Links
from pencil_mines_builder.pages.diagrams import DIAGRAMS
from pencil_mines_builder.pages.empty_board import empty_rows
from pencil_mines_builder.pages.game_choices import choices_data, choices_variables
from pencil_mines_builder.pages.page_list import Page
from pencil_mines_builder.pages.site import Site

Context = dict[str, object]

SHORT_TITLE = 16  # letters that fit between the menus of a 320 px phone, at full size
LOGO_ROOM = 4  # letters


def common_variables(site: Site, page: Page) -> Context:
    catalog, settings = page.catalog, site.settings
    title_width = _width_of(catalog.site_name) + (LOGO_ROOM if site.assets.logo else 0)
    return {
        "t": catalog.t,
        "tn": catalog.tn,
        "language": page.language,
        "site_name": catalog.site_name,
        "has_long_name": title_width > SHORT_TITLE,
        "page": page,
        "extra": settings.extra,
        "embed": page.kind == "embed",
        "level": page.level or site.level,
        **choices_variables(settings),
        "diagrams": DIAGRAMS,
        "lessons": {lesson: grid_of(lesson) for lesson in LESSONS},
        "hatching_at": hatching_at,
        "empty_rows": empty_rows,
        "light": settings.light,
        "dark": settings.dark,
        "logo": site.assets.logo,
        # A publisher's own wording of a promise is theirs to keep true.
        "may_track": lambda promise: site.may_track and not catalog.is_reworded(promise),
        "root": "./",
        "published": None,
    }


def game_data(site: Site, page: Page, words_url: str | None) -> Context:
    """With no script to load them from, the late messages are in the page too."""
    words = site.words[page.language]
    text = words.early | ({} if words_url else words.late)
    if page.study:
        own = page.catalog.patterns(f"{page.study}.")
        text |= {f"{page.study}.{key}": pattern for key, pattern in own.items()}
    return {
        "language": page.language.tag,
        "siteName": page.catalog.site_name,
        "defaultLevel": site.level.name,
        "pageLevel": page.level.name if page.level else "",
        "embed": page.kind == "embed",
        "text": text,
        "words": words_url,
        **choices_data(site.settings),
        **_share_url(site.settings.copy_of, page.language),
    }


def _share_url(published: Settings | None, language: Language) -> Context:
    """Where a packed file's share links lead, if the site that it copies has an address."""
    if published is None or published.base_url is None:
        return {}
    links = Links(published, published.base_url)
    has_page = published.languages is None or language.tag in published.languages
    return {"shareUrl": links.page(language) if has_page else links.root}


def _width_of(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
