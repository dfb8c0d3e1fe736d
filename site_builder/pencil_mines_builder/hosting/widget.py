"""widget.js, with this site's name, languages and frame sizes filled in, and its types."""

from pencil_mines.dealing.daily import DAILY_LEVEL
from pencil_mines.rules.levels import LEVELS
from pencil_mines.sharing.embed_code import frame_size
from pencil_mines.sharing.lesson_code import LESSON_FRAME_SIZE
from pencil_mines_builder.content import Files
from pencil_mines_builder.links import WIDGET, Links
from pencil_mines_builder.pages.minifying import script_with
from pencil_mines_builder.pages.site import Site

TYPES = "widget.d.ts"


def widget_script(site: Site) -> Files:
    links = Links.inside(site.settings, "")
    facts = {
        "name": site.settings.title,
        "defaultLanguage": site.default.language.tag,
        "defaultLevel": site.level.name,
        "names": {
            catalog.language.tag: catalog.site_name
            for catalog in site.catalogs
            if catalog.site_name != site.settings.title
        },
        "languages": {
            language.tag: {"page": links.page(language), "frame": links.embed(language)}
            for language in site.languages
        },
        "languageTable": site.language_table,
        "sizes": {level.name: frame_size(level) for level in (*LEVELS.values(), DAILY_LEVEL)},
        "lessonSize": LESSON_FRAME_SIZE,
    }
    sources = site.template_files.static
    return {
        WIDGET: script_with(sources[WIDGET], SITE=facts),
        TYPES: sources[f"pencil-mines/{TYPES}"].content,
    }
