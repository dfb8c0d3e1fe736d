"""The files that speak to hosts and crawlers, and the ones that a publisher adds."""

from pathlib import PurePosixPath

from pencil_mines_builder.content import Files
from pencil_mines_builder.errors import BuildError, located
from pencil_mines_builder.hosting.offline import WORKER
from pencil_mines_builder.pages.assets import FOLDER
from pencil_mines_builder.pages.links import INDEX, WIDGET, Links, base_path, page_folder
from pencil_mines_builder.pages.render import render_missing_page
from pencil_mines_builder.pages.site import Report, Site

SITEMAP = "sitemap.xml"
FOR_EVER = "public, max-age=31536000, immutable"
REVALIDATED = "no-cache"


def hosting_files(site: Site) -> Files:
    files: Files = {
        "404.html": render_missing_page(site),
        "_headers": _headers(site).encode(),
        "robots.txt": _robots(site).encode(),
    }
    return files | _sitemap(site)


def publishers_files(site: Site, warn: Report) -> Files:
    """These win over the builder's own, so a publisher can supply their own robots.txt."""
    for path, file in site.overlay.added.items():
        if path.startswith(FOLDER):
            cause = f"browsers keep files in {FOLDER} for a year; move this one if it may change"
            warn(located(cause, file.path))
    return dict(site.overlay.added)


def check_no_clash(site: Site, built: Files) -> None:
    """One name cannot be both a file and a folder."""
    folders = {folder for path in built for folder in _folders_of(path)}
    for path, file in site.overlay.added.items():
        if path in folders:
            raise BuildError("the site has a folder of this name; rename the file", file.path)
        if not built.keys().isdisjoint(_folders_of(path)):
            raise BuildError("the site has a file of this name; rename the folder", file.path)


def _folders_of(path: str) -> list[str]:
    return [str(folder) for folder in PurePosixPath(path).parents]


def _headers(site: Site) -> str:
    """Some hosts join every rule that matches, so no two may set Cache-Control for one path."""
    changing = ["", INDEX, WORKER, WIDGET, *(f"{page_folder(each)}*" for each in site.languages)]
    rules = [
        ("*", "X-Content-Type-Options: nosniff"),
        (f"{FOLDER}*", f"Cache-Control: {FOR_EVER}"),
        *((path, f"Cache-Control: {REVALIDATED}") for path in changing),
    ]
    return "".join(f"{base_path(site.settings)}{path}\n  {header}\n" for path, header in rules)


def _robots(site: Site) -> str:
    # Embed pages are not barred here: a crawler must be able to read their noindex.
    base_url = site.settings.base_url
    return "User-agent: *\nAllow: /\n" + (f"\nSitemap: {base_url}{SITEMAP}\n" if base_url else "")


def _sitemap(site: Site) -> Files:
    if site.settings.base_url is None:
        return {}
    links = Links(site.settings, site.settings.base_url)
    urls = [links.page(language) for language in site.languages]
    return {SITEMAP: site.renderer.render(SITEMAP, {"urls": urls})}
