"""The links in a page's header and footer."""

from dataclasses import dataclass

from pencil_mines_builder.languages import Language
from pencil_mines_builder.links import Links
from pencil_mines_builder.own_pages import OwnPage
from pencil_mines_builder.pages.page_list import Page
from pencil_mines_builder.pages.site import Site

# With more, only the front page lists them, or a site's size would grow with its pages squared.
MOST_IN_EVERY_FOOTER = 40


@dataclass(frozen=True)
class MenuLink:
    name: str
    text: str
    href: str
    language: Language  # of the text and the page, which may be the default language


@dataclass(frozen=True)
class Translation:
    language: Language
    href: str


@dataclass(frozen=True)
class Menus:
    levels: tuple[MenuLink, ...] = ()
    header: tuple[MenuLink, ...] = ()
    footer: tuple[MenuLink, ...] = ()
    study: tuple[MenuLink, ...] = ()  # the lessons and the solver


def menus_of(site: Site, page: Page, links: Links) -> Menus:
    catalog, language = page.catalog, page.language

    def named(pages: list[Page], key_start: str) -> tuple[MenuLink, ...]:
        return tuple(
            MenuLink(it.name, catalog.t(key_start + it.name), links.folder(it.folder), language)
            for it in pages
        )

    levels = named(site.level_pages[language], "game.level.")
    study = named(site.study_pages[language], "menu.")
    header, footer = site.menu_pages[language, "header"], site.menu_pages[language, "footer"]
    if len(footer) > MOST_IN_EVERY_FOOTER and page.kind != "front":
        to_all = MenuLink("", catalog.t("menu.title"), f"{links.page(language)}#pages", language)
        return Menus(levels, _linked(header, links), (to_all,), study)
    return Menus(levels, _linked(header, links), _linked(footer, links), study)


def packed_menus(site: Site) -> Menus:
    """A packed page holds no other, so it links to the published site's, if that has an address."""
    published, language = site.settings.copy_of, site.default.language
    if published is None or published.base_url is None:
        return Menus()
    pages = site.menu_pages[language, "header"] + site.menu_pages[language, "footer"]
    return Menus(footer=_linked(pages, Links(published, published.base_url)))


def translations_of(site: Site, page: Page, links: Links) -> list[Translation]:
    """The page in each language, or the front page of a language that lacks it."""
    addresses = {each.language: each.address for each in site.versions[page.name]}
    return [
        Translation(
            other, links.folder(addresses[other]) if other in addresses else links.page(other)
        )
        for other in site.languages
    ]


def _linked(pages: list[OwnPage], links: Links) -> tuple[MenuLink, ...]:
    return tuple(
        MenuLink(page.name, page.title, links.folder(page.folder), page.language) for page in pages
    )
