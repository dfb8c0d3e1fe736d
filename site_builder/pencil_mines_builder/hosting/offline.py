"""The app manifests and the service worker, for installing and for offline play."""

import json

from pencil_mines_builder.art.pictures import APP_ICON_SIZES
from pencil_mines_builder.catalogs import Catalog
from pencil_mines_builder.content import Files, bytes_of, size_of
from pencil_mines_builder.hosting.named_files import FileFinder
from pencil_mines_builder.languages import Language
from pencil_mines_builder.links import (
    INDEX,
    WIDGET,
    Links,
    base_path,
    embed_folder,
    lesson_frame_folder,
    manifest_path,
    page_folder,
)
from pencil_mines_builder.pages.minifying import script_with
from pencil_mines_builder.pages.page_list import Page
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.site_paths import digest

WORKER = "sw.js"
LARGEST_KEPT_FILE = 2_000_000  # a film that a publisher links to is not every visitor's to store
MOST_KEPT_TOGETHER = 100  # pages; any more are kept as they are visited


def manifests(site: Site) -> Files:
    return {manifest_path(catalog.language): _manifest(site, catalog) for catalog in site.catalogs}


def service_worker(site: Site, files: Files) -> Files:
    """The worker for this release. Its bytes change whenever a file that it keeps does."""
    assets = site.assets
    shared = FileFinder(
        path
        for path in (
            *assets.files,
            *site.word_files,
            *site.template_files.added,
            *site.own_pages.files,
        )
        if path != assets.paths[assets.share_picture.name]
        and size_of(files[path]) <= LARGEST_KEPT_FILE
    )
    needs = {page.path: _needs_of(site, page, files, shared) for page in site.pages}
    frames = {page.path: _frame_of(page.language) for page in site.pages if page.kind != "embed"}

    source = site.template_files.static[WORKER]
    kept = sorted({*needs, *(path for paths in needs.values() for path in paths)})
    contents = "".join(path + digest(files[path]) for path in kept).encode()
    release = {
        "id": digest(source.content + contents),
        "iconPath": site.assets.paths["icon.svg"],
        "needs": needs,
        "frames": frames,
        "together": {_frame_of(each): _kept_together(site, each) for each in site.languages},
    }
    return {WORKER: script_with(source, RELEASE=release)}


def _needs_of(site: Site, page: Page, files: Files, shared: FileFinder) -> list[str]:
    needs = shared.named_in(bytes_of(files[page.path]))
    if page.kind != "embed":
        needs.append(manifest_path(page.language))
    if page.own and page.own.has_game:
        needs.append(WIDGET)
    if site.assets.font:  # only the stylesheet names it
        needs.append(site.assets.paths[site.assets.font])
    return needs


def _frame_of(language: Language) -> str:
    return embed_folder(language) + INDEX


def _kept_together(site: Site, language: Language) -> list[str]:
    """A language's pages, with those that it borrows from the default language."""
    folders = [site.front_pages[language].folder, page_folder(language)]
    folders += [page.folder for page in site.level_pages[language] + site.study_pages[language]]
    own = [it for menu in ("header", "footer", "none") for it in site.menu_pages[language, menu]]
    with_lessons = {language, *(page.language for page in own if page.has_lesson)}
    folders += sorted(map(lesson_frame_folder, with_lessons))
    folders += [page.folder for page in own]
    paths = dict.fromkeys(folder + INDEX for folder in folders[:MOST_KEPT_TOGETHER])
    return [path for path in paths if path not in site.template_files.added]


def _app_id(site: Site) -> str:
    """Browsers count an id from the origin, so no relative path can name the site's folder.

    An app without an id is known by its start URL. The base path is the default language's, so an
    app that was installed from that language stays the same app.
    """
    if site.settings.base_url:
        return base_path(site.settings)
    name = site.settings.storage_name or site.settings.title
    return f"/pencil-mines-{digest(name.encode())}"


def _manifest(site: Site, catalog: Catalog) -> bytes:
    language = catalog.language
    links = Links.inside(site.settings, page_folder(language))
    manifest = {
        "id": _app_id(site),
        "name": catalog.site_name,
        "description": site.front_pages[language].description,
        "lang": language.tag,
        "dir": language.direction,
        "start_url": links.page(language),
        "scope": links.root,
        "display": "standalone",
        "background_color": site.settings.light.paper,
        "theme_color": site.settings.light.paper,
        "categories": ["games"],
        "icons": [
            {
                "src": links.file(site.assets.paths[f"icon-{size}.png"]),
                "sizes": f"{size}x{size}",
                "type": "image/png",
            }
            for size in APP_ICON_SIZES
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()
