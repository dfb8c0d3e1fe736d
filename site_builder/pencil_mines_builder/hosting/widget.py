"""widget.js, with what it must know about this site."""

from game.core.embed_code import frame_size
from game.core.levels import LEVELS
from site_builder.assets import script_with
from site_builder.links import WIDGET, Links
from site_builder.site import Files, Site


def widget_script(site: Site) -> Files:
    links = Links.inside(site.settings, "")
    facts = {
        "name": site.settings.title,
        "defaultLanguage": site.default.language.tag,
        "defaultLevel": site.level.name,
        "languages": {
            language.tag: {"page": links.page(language), "frame": links.embed(language)}
            for language in site.languages
        },
        "sizes": {name: frame_size(level) for name, level in LEVELS.items()},
    }
    return {WIDGET: script_with(site.overlay.static[WIDGET], SITE=facts)}
