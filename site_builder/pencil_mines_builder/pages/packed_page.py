"""The page that holds all it needs."""

from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.languages import Language
from pencil_mines_builder.links import Links
from pencil_mines_builder.pages.navigation import packed_menus
from pencil_mines_builder.pages.policy import content_security_policy
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.pages.variables import (
    Context,
    common_variables,
    game_data,
    inline_script,
    inline_style,
)


def render_packed_page(site: Site) -> bytes:
    assets, page = site.assets, site.front_pages[site.default.language]
    style, boot = inline_style(assets.packed_css), inline_script(assets.boot)
    scripts = [inline_script(assets.text(f"{name}.js")) for name in ("runtime", "extras", "game")]
    context = common_variables(site, page) | {
        "packed": True,
        "home": "#",
        "menus": packed_menus(site),
        "translations": [],
        "notices": None,
        "policy": content_security_policy(site.settings, scripts=[boot, *scripts], styles=[style]),
        "boot": boot,
        "style": style,
        "scripts": scripts,
        "icon": assets.text("icon.svg"),
        "logo_url": assets.logo and assets.data_url(assets.logo.name),
        "notices_text": inline_script(assets.notices),
        "data": game_data(site, page, words_url=None)
        | share_url(site.settings.copy_of, page.language)
        | {"root": "./", "pageUrl": "", "extras": None, "offers": []},
    }
    return site.renderer.render("page.html", context)


def share_url(published: Settings | None, language: Language) -> Context:
    """Where a packed file's share links lead, if the site that it copies has an address."""
    if published is None or published.base_url is None:
        return {}
    links = Links(published, published.base_url)
    has_page = published.languages is None or language.tag in published.languages
    return {"shareUrl": links.page(language) if has_page else links.root}
