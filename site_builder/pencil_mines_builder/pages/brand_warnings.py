"""Warns of an icon, a logo or a font that is put among the static files, and has no effect."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import webencodings

from pencil_mines_builder.config.brand_files import KINDS
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import DiskFile, bytes_of
from pencil_mines_builder.errors import located
from pencil_mines_builder.pages.template_files import TemplateFiles

PICTURE = r"\.(svg|png|jpe?g|webp|gif)"
# The usual names, by the setting that was meant. Browsers ask for favicon.ico by themselves.
USUAL_NAMES = {
    "icon": r"(icon|favicon|apple-touch-icon)(-[\dx]+)?\.(svg|png)",
    "logo": "logo" + PICTURE,
    "share_picture": "(board|share|share[-_]picture|social|og|og[-_]image)" + PICTURE,
    "font": r"(fonts/)?[^/]+\.(woff2?|ttf|otf)",
}
CAN_NAME_FILES = (
    ".html",
    ".htm",
    ".jinja",
    ".md",
    ".markdown",
    ".css",
    ".js",
    ".json",
    ".xml",
    ".webmanifest",
)
LARGEST_SEARCHED = 2_000_000
BUILT_ASSET = re.compile(r"assets\[[^]]*\]")  # assets["icon.svg"] is not the publisher's icon.svg


def brand_warnings(template_files: TemplateFiles, settings: Settings) -> Iterator[str]:
    named = {os.path.realpath(path) for name in KINDS if (path := getattr(settings, name))}
    suspects = [
        (setting, file.path)
        for name, file in template_files.added.items()
        for setting, usual in USUAL_NAMES.items()
        if re.fullmatch(usual, name, re.IGNORECASE) and os.path.realpath(file.path) not in named
    ]
    for text in _own_texts(settings.root) if suspects else ():
        suspects = [(setting, path) for setting, path in suspects if path.name not in text]
    for setting, path in suspects:
        line = f'{setting} = "{path.relative_to(settings.root).as_posix()}"'
        yield located(f"no page uses this file. To use it, add to the settings: {line}", path)


def _own_texts(root: Path) -> Iterator[str]:
    for path in (*root.glob("templates/**/*"), *root.glob("pages/**/*")):
        if path.suffix.lower() in CAN_NAME_FILES and path.is_file():
            file = DiskFile.at(path)
            if file.size <= LARGEST_SEARCHED:
                text, _ = webencodings.decode(bytes_of(file), "utf-8")
                yield BUILT_ASSET.sub("", unquote(text))
