"""The 404 page. Most hosts have only one, so it holds every language and chooses in the browser."""

from dataclasses import replace

from pencil_mines_builder.links import Links, base_path
from pencil_mines_builder.pages.assets import missing_page_css
from pencil_mines_builder.pages.minifying import inline_script, inline_style, script_with
from pencil_mines_builder.pages.page_list import PAGE_LEVELS
from pencil_mines_builder.pages.policy import SELF, content_security_policy
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.pages.variables import common_variables


def render_missing_page(site: Site) -> bytes:
    settings = site.settings
    links = Links(settings, "").public
    facts = {
        "path": base_path(settings) if settings.base_url else None,
        "iconPath": site.assets.paths["icon.svg"],
        "languageTable": site.language_table,
        "levels": list(PAGE_LEVELS),
    }
    source = site.template_files.static["pencil-mines/404.js"]
    script = inline_script(script_with(source, SITE=facts).decode())
    style = inline_style(missing_page_css(settings, site.template_files))
    context = common_variables(site, site.front_pages[site.default.language]) | {
        "home": settings.base_url,
        "versions": [(catalog, links.page(catalog.language)) for catalog in site.catalogs],
        "policy": content_security_policy(
            replace(settings, runtime="compiled"), scripts=[script], styles=[style], own=[SELF]
        ),
        "script": script,
        "style": style,
    }
    return site.renderer.render("404.html", context)
