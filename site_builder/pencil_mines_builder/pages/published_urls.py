"""The absolute URLs that search engines, link previews and blogs are told."""

from collections.abc import Sequence

from pencil_mines_builder.languages import Language
from pencil_mines_builder.links import Links, page_folder
from pencil_mines_builder.pages.navigation import Translation
from pencil_mines_builder.pages.page_list import Page
from pencil_mines_builder.pages.site import Site


def published_urls(site: Site, page: Page) -> dict[str, object] | None:
    if site.settings.base_url is None:
        return None
    links, picture = Links(site.settings, site.settings.base_url), site.assets.share_picture
    versions = [each for each in site.versions[page.name] if each.is_listed and page.is_listed]
    urls = {each.language: links.folder(each.address) for each in versions}
    alternates = {code: urls[language] for code, language in hreflangs(list(urls)).items()}
    if site.default.language in urls:
        alternates["x-default"] = urls[site.default.language]
    return {
        "url": links.page(page.language) if page.kind == "embed" else links.folder(page.address),
        "alternates": alternates,
        # These two are for a publisher's copy of partials/search.html from an earlier release.
        "default_url": alternates.get("x-default", links.root),
        "translations": [Translation(language, url) for language, url in urls.items()],
        "oembed": links.file(oembed_path(page)) if page.has_game else None,
        "picture": links.file(site.assets.paths[picture.name]),
        "picture_size": (picture.width, picture.height),
        "is_own_picture": site.settings.share_picture is not None,
    }


def oembed_path(page: Page) -> str:
    return f"{page.folder if page.kind == 'level' else page_folder(page.language)}oembed.json"


def hreflangs(languages: Sequence[Language]) -> dict[str, Language]:
    """A region's page also stands for its language, where no other page does.

    Google ignores a region in digits, so that gives way to the language if it can.

    >>> from pencil_mines_builder.languages import language_of
    >>> list(hreflangs([language_of(tag) for tag in ("es-419", "pt-BR", "zh-Hant")]))
    ['es', 'pt-BR', 'pt', 'zh-Hant']
    """
    taken = {language.hreflang for language in languages}
    codes: dict[str, Language] = {}
    for language in languages:
        wider, _, region = language.hreflang.rpartition("-")
        stands_in = wider and len(region) < 4 and wider not in taken and wider not in codes
        if not (stands_in and region.isdigit()):
            codes[language.hreflang] = language
        if stands_in:
            codes[wider] = language
    return codes
