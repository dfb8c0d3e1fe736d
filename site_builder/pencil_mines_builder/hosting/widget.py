"""widget.js, with this site's name, languages and frame sizes filled in."""

from pencil_mines.rules.levels import LEVELS
from pencil_mines.sharing.embed_code import frame_size
from pencil_mines_builder.content import Files
from pencil_mines_builder.pages.assets import script_with
from pencil_mines_builder.pages.links import WIDGET, Links
from pencil_mines_builder.pages.site import Site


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
        "languageTable": site.language_table,
        "sizes": {name: frame_size(level) for name, level in LEVELS.items()},
    }
    return {WIDGET: script_with(site.template_files.static[WIDGET], SITE=facts)}
