"""Renders the HTML pages, and sets the variables of their templates."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from pencil_mines.rules.hatching import hatching_at
from pencil_mines.sharing.embed_code import Embed
from pencil_mines_builder.art.pictures import SHARED_HEIGHT, SHARED_WIDTH
from pencil_mines_builder.catalogs import Catalog
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import Files
from pencil_mines_builder.languages import Language
from pencil_mines_builder.pages.assets import NOTICES, missing_page_css
from pencil_mines_builder.pages.diagrams import DIAGRAMS
from pencil_mines_builder.pages.game_choices import choices_data, choices_variables
from pencil_mines_builder.pages.links import (
    INDEX,
    WIDGET,
    Links,
    embed_folder,
    manifest_path,
    oembed_path,
    page_folder,
)
from pencil_mines_builder.pages.policy import content_security_policy, own_sources
from pencil_mines_builder.pages.site import Site

Context = dict[str, object]


@dataclass(frozen=True)
class Translation:
    language: Language
    href: str


def render_pages(site: Site) -> Files:
    places = [(site.default, "", False)]
    for catalog in site.catalogs:
        places.append((catalog, page_folder(catalog.language), False))
        places.append((catalog, embed_folder(catalog.language), True))

    # After an edit to one catalog, the preview renders only that language again.
    rendered = _pages_made_from(_common_inputs(site))
    for catalog, folder, embed in places:
        if folder not in rendered or rendered[folder][0] != catalog.fingerprint:
            rendered[folder] = catalog.fingerprint, _linked_page(site, catalog, folder, embed=embed)
    return {folder + INDEX: rendered[folder][1] for _, folder, _ in places}


def render_packed_page(site: Site, catalog: Catalog) -> bytes:
    """A page that holds all it needs, and links to nothing."""
    style = _inline_style(site.assets.text("site.css"))
    boot = _inline_script(site.assets.boot)
    scripts = [
        _inline_script(site.assets.text(f"{name}.js")) for name in ("runtime", "extras", "game")
    ]
    context = _context(site, catalog, embed=False) | {
        "packed": True,
        "home": "#",
        "translations": [],
        "notices": None,
        "policy": content_security_policy(site.settings, scripts=[boot, *scripts], styles=[style]),
        "boot": boot,
        "style": style,
        "scripts": scripts,
        "icon": site.assets.text("icon.svg"),
        "notices_text": _inline_script(site.assets.notices),
        "data": _data(site, catalog, embed=False)
        | {"root": "./", "pageUrl": "", "extras": None, "offers": []},
    }
    return site.renderer.render("page.html", context)


def render_missing_page(site: Site) -> bytes:
    """A host shows this page at any depth, where no relative link would hold."""
    style = _inline_style(missing_page_css(site.settings, site.template_files))
    context = _context(site, site.default, embed=False) | {
        "home": site.settings.base_url,
        "policy": content_security_policy(site.settings, styles=[style]),
        "style": style,
    }
    return site.renderer.render("404.html", context)


def default_embed(site: Site, language: Language, links: Links) -> Embed:
    """The embed that is offered before a blogger has chosen anything."""
    return Embed(
        site_name=site.settings.title,
        language=language.tag,
        page_url=links.public.page(language),
        frame_url=links.public.embed(language),
        widget_url=links.public.file(WIDGET),
        level=site.level,
        slot="embed",
    )


@lru_cache(maxsize=4)
def _pages_made_from(common_inputs: Hashable) -> dict[str, tuple[str, bytes]]:
    """A place to keep each folder's page, with the fingerprint of its catalog."""
    return {}


def _common_inputs(site: Site) -> Hashable:
    """Everything that a page depends on, apart from its own catalog."""
    offers = [_offer(catalog, Links.inside(site.settings, "")) for catalog in site.catalogs]
    assets = site.assets
    return site.renderer, repr((site.settings, offers, assets.paths, assets.boot))


def _linked_page(site: Site, catalog: Catalog, folder: str, *, embed: bool) -> bytes:
    language = catalog.language
    links = Links.inside(site.settings, folder)
    assets = {name: links.file(path) for name, path in site.assets.paths.items()}
    boot = _inline_script(site.assets.boot)
    context = _context(site, catalog, embed=embed) | {
        "packed": False,
        "root": links.root,
        "home": links.page(language),
        "translations": [Translation(other, links.page(other)) for other in site.languages],
        "notices": links.file(NOTICES),
        "policy": content_security_policy(
            site.settings, scripts=[boot], own=own_sources(site.settings, embed=embed)
        ),
        "boot": boot,
        "assets": assets,
        "manifest": links.file(manifest_path(language)),
        "published": _published(site, language, links.public) if site.settings.base_url else None,
        "embedding": default_embed(site, language, links),
        "preview": links.embed(language),
        "data": _data(site, catalog, embed=embed)
        | {
            "root": links.root,
            "pageUrl": links.public.page(language),
            "extras": assets["extras.js"],
            "offers": [] if embed else [_offer(other, links) for other in site.catalogs],
            "languageTable": {} if embed else site.language_table,
        },
    }
    return site.renderer.render("embed.html" if embed else "page.html", context)


def _context(site: Site, catalog: Catalog, *, embed: bool) -> Context:
    return {
        "t": catalog.t,
        "tn": catalog.tn,
        "language": catalog.language,
        "site_name": site.settings.title,
        "embed": embed,
        "level": site.level,
        **choices_variables(site.settings),
        "diagrams": DIAGRAMS,
        "hatching_at": hatching_at,
        "light": site.settings.light,
        "dark": site.settings.dark,
        "root": "./",
        "published": None,
    }


def _data(site: Site, catalog: Catalog, *, embed: bool) -> Context:
    """What the game reads from its page."""
    return {
        "language": catalog.language.tag,
        "siteName": site.settings.title,
        "defaultLevel": site.level.name,
        "embed": embed,
        "text": catalog.patterns("game."),
        **choices_data(site.settings),
    } | _share_url(site.settings.copy_of, catalog.language)


def _share_url(published: Settings | None, language: Language) -> Context:
    """Where a packed file's share links lead, if the site that it copies has an address."""
    if published is None or published.base_url is None:
        return {}
    links = Links(published, published.base_url)
    has_page = published.languages is None or language.tag in published.languages
    return {"shareUrl": links.page(language) if has_page else links.root}


def _offer(catalog: Catalog, links: Links) -> Context:
    language = catalog.language
    return {
        "tag": language.tag,
        "name": language.name,
        "direction": language.direction,
        "href": links.page(language),
        "line": catalog.t("offer.line"),
        "dismiss": catalog.t("offer.dismiss"),
    }


def _published(site: Site, language: Language, links: Links) -> Context:
    """The absolute URLs that search engines and link previews need."""
    return {
        "url": links.page(language),
        "default_url": links.root,
        "translations": [Translation(other, links.page(other)) for other in site.languages],
        "oembed": links.file(oembed_path(language)),
        "picture": links.file(site.assets.paths["board.png"]),
        "picture_size": (SHARED_WIDTH, SHARED_HEIGHT),
    }


def _inline_script(code: str) -> Markup:
    """Code that cannot end its own element, and whose hash survives the HTML parser."""
    return Markup(re.sub(r"(?i)<(?=/script|!--)", r"\\x3C", code))


def _inline_style(css: str) -> Markup:
    return Markup(re.sub(r"(?i)<(?=/style)", r"\\3C ", css))
