"""The stylesheet, scripts and pictures that every page shares."""

import base64
import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from pencil_mines_builder.art import branding
from pencil_mines_builder.art.artwork import read_artwork
from pencil_mines_builder.art.drawings import theme_css
from pencil_mines_builder.art.font import read_font, with_font
from pencil_mines_builder.art.pictures import SHARED_HEIGHT, SHARED_WIDTH, draw_pictures
from pencil_mines_builder.compiler import Bundle
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import Files
from pencil_mines_builder.game_scripts import STUDY_ENTRIES
from pencil_mines_builder.pages.minifying import minified_css, minified_script, minified_stylesheet
from pencil_mines_builder.pages.template_files import TemplateFiles
from pencil_mines_builder.site_paths import ASSETS, asset_path

NOTICES = "third-party-notices.txt"
# A new source goes in pencil-mines/, where no file that a publisher has added can replace it.
STYLESHEETS = (
    "site.css",
    "game.css",
    "pencil-mines/board.css",
    "embedding.css",
    "pencil-mines/pages.css",
    "pencil-mines/replay.css",
    "pencil-mines/history.css",
    "pencil-mines/daily.css",
    "pencil-mines/exchange.css",
)
STUDY_STYLESHEETS = ("pencil-mines/study.css", "pencil-mines/learn.css", "pencil-mines/solver.css")
# The system's table differs from one machine to the next.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    **{f".{kind}": f"font/{kind}" for kind in ("woff2", "woff", "ttf", "otf")},
}


@dataclass(frozen=True)
class Picture:
    name: str  # its plain name among the assets
    width: int
    height: int


@dataclass(frozen=True)
class Assets:
    contents: dict[str, bytes]  # by plain name, such as "game.js"
    boot: str  # runs inline, before anything else
    notices: str
    share_picture: Picture = Picture("board.png", SHARED_WIDTH, SHARED_HEIGHT)
    logo: Picture | None = None
    font: str | None = None  # its plain name

    @cached_property
    def paths(self) -> dict[str, str]:
        """Each plain name's path in the site. A path never holds other bytes."""
        return {name: asset_path(name, content) for name, content in self.contents.items()}

    @property
    def files(self) -> Files:
        hashed: Files = {self.paths[name]: content for name, content in self.contents.items()}
        return hashed | {NOTICES: self.notices.encode()}

    def text(self, name: str) -> str:
        return self.contents[name].decode()

    def data_url(self, name: str) -> str:
        kind = MEDIA_TYPES[PurePosixPath(name).suffix]
        return f"data:{kind};base64,{base64.b64encode(self.contents[name]).decode()}"

    @property
    def packed_css(self) -> str:
        """The stylesheet of a page that can load no other file."""
        css = self.text("site.css")
        if self.font is None:
            return css
        return css.replace(self.paths[self.font].removeprefix(ASSETS), self.data_url(self.font))


def collect_assets(settings: Settings, template_files: TemplateFiles, bundle: Bundle) -> Assets:
    def joined(names: tuple[str, ...]) -> str:
        return "".join(minified_stylesheet(template_files.static[name]) for name in names)

    code = {
        "site.css": minified_css(theme_css(settings)) + joined(STYLESHEETS),
        "runtime.js": bundle.runtime,
        "game.js": bundle.game,
        "extras.js": bundle.extras,
        "study.css": joined(STUDY_STYLESHEETS),
        **{f"{name}.js": bundle.others[entry] for name, entry in STUDY_ENTRIES.items()},
    }
    assets = Assets(
        contents={name: text.encode() for name, text in code.items()}
        | draw_pictures(settings.light),
        boot=_storage_naming(settings) + minified_script(template_files.static["boot.js"]),
        notices=bundle.notices,
    )
    return _with_own_font(_with_own_pictures(assets, settings), settings)


def missing_page_css(settings: Settings, template_files: TemplateFiles) -> str:
    light, dark = (
        "".join(f"--{name}:{colour};" for name, colour in asdict(colours).items())
        for colours in (settings.light, settings.dark)
    )
    themes = f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"
    return themes + minified_stylesheet(template_files.static["404.css"])


def _with_own_pictures(assets: Assets, settings: Settings) -> Assets:
    contents, colours = dict(assets.contents), settings.light

    def added(file: branding.PictureFile) -> Picture:
        contents[file.name] = file.content
        return Picture(file.name, *file.size)

    logo, shared = None, assets.share_picture
    if settings.logo:
        logo = added(branding.draw_logo(read_artwork(settings.logo)))
    if settings.icon:
        contents |= branding.draw_icons(read_artwork(settings.icon), colours.paper)
    if picture := settings.share_picture:
        shared = added(branding.draw_share_picture(read_artwork(picture), colours.paper))
    elif mark := settings.logo or settings.icon:
        shared = added(branding.draw_marked_board(read_artwork(mark), colours))
    return replace(assets, contents=contents, logo=logo, share_picture=shared)


def _with_own_font(assets: Assets, settings: Settings) -> Assets:
    if settings.font is None:
        return assets
    name, content = read_font(settings.font)
    css = with_font(assets.text("site.css"), asset_path(name, content).removeprefix(ASSETS))
    contents = assets.contents | {name: content, "site.css": css.encode()}
    return replace(assets, contents=contents, font=name)


def _storage_naming(settings: Settings) -> str:
    """In the boot script, it reaches the game whichever templates a publisher has replaced."""
    if settings.storage_name is None:
        return ""
    return f"document.documentElement.dataset.storageName={json.dumps(settings.storage_name)};"
