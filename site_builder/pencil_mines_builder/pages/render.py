"""Renders each page in the site's list."""

from collections.abc import Iterator, Mapping

from pencil_mines.rules.levels import Level
from pencil_mines.sharing.embed_code import Embed
from pencil_mines_builder.catalogs import Catalog
from pencil_mines_builder.links import WIDGET, Links, manifest_path, page_folder
from pencil_mines_builder.pages.assets import NOTICES
from pencil_mines_builder.pages.minifying import inline_script, minified_script, script_with
from pencil_mines_builder.pages.navigation import menus_of, translations_of
from pencil_mines_builder.pages.page_list import Page
from pencil_mines_builder.pages.policy import content_security_policy, own_sources
from pencil_mines_builder.pages.published_urls import published_urls
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.pages.variables import Context, common_variables, game_data

_TEXT_PAGE_BOOT = "pencil-mines/text-page.js"
_GAME_PAGE_BOOT = "pencil-mines/to-lesson.js"
_LESSONS_BOOT = "pencil-mines/lessons-loading.js"


class RenderedPages(Mapping[str, bytes]):
    """By path. Each is rendered when it is first asked for, so a preview waits for no other."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._pages = {page.path: page for page in site.pages}
        self._rendered: dict[str, bytes] = {}

    def __getitem__(self, path: str) -> bytes:
        if path not in self._rendered:
            self._rendered[path] = _render(self._site, self._pages[path])
        return self._rendered[path]

    def __contains__(self, path: object) -> bool:
        return path in self._pages

    def __iter__(self) -> Iterator[str]:
        return iter(self._pages)

    def __len__(self) -> int:
        return len(self._pages)


def default_embed(catalog: Catalog, level: Level, links: Links) -> Embed:
    """The embed that is offered before a blogger has chosen anything."""
    return Embed(
        site_name=catalog.site_name,
        language=catalog.language.tag,
        page_url=links.public.page(catalog.language),
        frame_url=links.public.embed(catalog.language),
        widget_url=links.public.file(WIDGET),
        level=level,
        slot="embed",
    )


def policy_of(site: Site, page: Page) -> str | None:
    own = own_sources(site.settings, embed=page.kind == "embed")
    return content_security_policy(site.settings, scripts=[_boot(site, page)], own=own)


def _boot(site: Site, page: Page) -> str:
    sources, script = site.template_files.static, site.assets.boot
    if page.has_game:
        return inline_script(f"{script};{minified_script(sources[_GAME_PAGE_BOOT])}")
    if page.kind != "embed":
        script += script_with(sources[_TEXT_PAGE_BOOT]).decode()
    if page.study == "learn":
        script += f";{minified_script(sources[_LESSONS_BOOT])}"
    return inline_script(script)


def _render(site: Site, page: Page) -> bytes:
    language, logo, is_frame = page.language, site.assets.logo, page.kind == "embed"
    links = Links.inside(site.settings, page.folder)
    assets = {name: links.file(path) for name, path in site.assets.paths.items()}
    translations = translations_of(site, page, links)
    offers = (_offer(site.catalogs[index], each.href) for index, each in enumerate(translations))
    data: Context = {"root": links.root}
    if not page.own:
        offers_language = page.has_game and not is_frame
        # The lessons and the solver start with the late code, so they need its words at once.
        words_url = None if page.study else links.file(site.words[language].path)
        data |= game_data(site, page, words_url)
        data |= {
            "pageUrl": links.public.page(language),
            "frameUrl": links.public.embed(language),
            "extras": assets["extras.js"],
            "lessonsUrl": links.folder(f"{page_folder(language)}learn/"),
            "offers": list(offers) if offers_language else [],
            "languageTable": site.language_table if offers_language else {},
        }
    context = common_variables(site, page) | {
        "packed": False,
        "root": links.root,
        "home": links.page(language),
        "menus": menus_of(site, page, links),
        "translations": translations,
        "notices": links.file(NOTICES),
        "policy": policy_of(site, page),
        "boot": _boot(site, page),
        "assets": assets,
        "logo_url": logo and assets[logo.name],
        "manifest": links.file(manifest_path(language)),
        "published": published_urls(site, page),
        "embedding": default_embed(page.catalog, page.level or site.level, links),
        "preview": links.embed(language),
        "data": data,
    }
    frame = "lesson_frame.html" if page.study else "embed.html"
    return site.renderer.render(frame if is_frame else "page.html", context)


def _offer(catalog: Catalog, href: str) -> Context:
    language = catalog.language
    return {
        "tag": language.tag,
        "name": language.name,
        "direction": language.direction,
        "href": href,
        "line": catalog.t("offer.line"),
        "dismiss": catalog.t("offer.dismiss"),
    }
