"""Warns of what a publisher has added that will not work, or not show, in the rendered pages."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from pencil_mines_builder.errors import located
from pencil_mines_builder.own_pages import OwnPage
from pencil_mines_builder.pages.policy_warnings import policy_warnings
from pencil_mines_builder.pages.render import policy_of
from pencil_mines_builder.pages.site import Site


def page_warnings(site: Site, rendered: Mapping[str, bytes]) -> Iterator[str]:
    """One page of each kind shows what the templates add. A page's own text is read by itself."""
    url = urlsplit(site.settings.base_url or "")
    origin = f"{url.scheme}://{url.netloc}" if url.netloc else None
    own = site.template_files.own
    templates = {
        own[name].path: own[name].text for name in own if name.endswith((".html", ".jinja"))
    }
    for page in {(page.kind, page.study): page for page in reversed(site.pages)}.values():
        html = rendered[page.path].decode()
        if page.own:
            if page.own.body not in html:
                advice = 'Start it with {% extends "shipped/page.html" %}, and fill its blocks.'
                yield located(f"your page.html leaves this text out. {advice}", page.own.path)
            html = html.replace(page.own.body, "")
        if page.study and _has_old_parts(html, site.assets.paths[f"{page.study}.js"]):
            yield (
                f"{page.path} will not work, since a template of yours replaces the part that "
                'holds it. Extend "shipped/page.html" or "shipped/embed.html", and fill its blocks.'
            )
        if templates and (policy := policy_of(site, page)):
            yield from policy_warnings(html, policy, origin, templates)
    for page in site.pages:
        if page.own and (policy := policy_of(site, page)):
            yield from _blocked_in(page.own, policy, origin)


def _has_old_parts(html: str, script: str) -> bool:
    """A copy of an earlier release's template gives such a page the game, or not its script."""
    return "data-game " in html or ('class="prose study"' in html and script not in html)


@lru_cache(maxsize=1024)
def _blocked_in(page: OwnPage, policy: str, origin: str | None) -> list[str]:
    return list(policy_warnings(page.body, policy, origin, {page.path: page.text}))
