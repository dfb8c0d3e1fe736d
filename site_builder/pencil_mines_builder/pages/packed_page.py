"""The page that holds all it needs."""

from pencil_mines_builder.pages.minifying import inline_script, inline_style
from pencil_mines_builder.pages.navigation import packed_menus
from pencil_mines_builder.pages.policy import content_security_policy
from pencil_mines_builder.pages.site import Site
from pencil_mines_builder.pages.variables import common_variables, game_data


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
        | {"root": "./", "pageUrl": "", "extras": None, "offers": []},
    }
    return site.renderer.render("page.html", context)
