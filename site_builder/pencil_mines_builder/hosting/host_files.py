"""The files for web hosts and crawlers: 404.html, _headers, robots.txt and the sitemap."""

from pencil_mines_builder.content import Files
from pencil_mines_builder.hosting.offline import WORKER
from pencil_mines_builder.links import INDEX, WIDGET, Links, base_path, page_folder
from pencil_mines_builder.pages.missing_page import render_missing_page
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.site_paths import ASSETS

SITEMAP = "sitemap.xml"
FOR_EVER = "public, max-age=31536000, immutable"
REVALIDATED = "no-cache"
MOST_RULES = 100  # that Cloudflare reads


def host_files(site: Site) -> Files:
    files: Files = {
        "404.html": render_missing_page(site),
        "_headers": _headers(site).encode(),
        "robots.txt": _robots(site).encode(),
    }
    return files | _sitemap(site)


def _headers(site: Site) -> str:
    """Some hosts join every rule that matches, so no two may set Cache-Control for one path."""
    changing = ["", INDEX, WORKER, WIDGET, *(f"{page_folder(each)}*" for each in site.languages)]
    # A sandboxed frame has no origin, so to it even the site's own font is another's.
    fonts = [site.assets.paths[site.assets.font]] if site.assets.font else []
    rules = [
        ("*", "X-Content-Type-Options: nosniff"),
        (f"{ASSETS}*", f"Cache-Control: {FOR_EVER}"),
        *((path, "Access-Control-Allow-Origin: *") for path in fonts),
        *((path, f"Cache-Control: {REVALIDATED}") for path in changing),
    ][:MOST_RULES]  # a language past the last rule is left to the host, which also revalidates
    return "".join(f"{base_path(site.settings)}{path}\n  {header}\n" for path, header in rules)


def _robots(site: Site) -> str:
    # Embed pages are not barred here: a crawler must be able to read their noindex.
    base_url = site.settings.base_url
    return "User-agent: *\nAllow: /\n" + (f"\nSitemap: {base_url}{SITEMAP}\n" if base_url else "")


def _sitemap(site: Site) -> Files:
    if site.settings.base_url is None:
        return {}
    links = Links(site.settings, site.settings.base_url)
    urls = [
        links.folder(page.folder) for page in site.pages if page.is_listed and page.is_canonical
    ]
    return {SITEMAP: site.renderer.render(SITEMAP, {"urls": urls})}
