"""A publisher's font, and the styles that put it to use."""

import io
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

from pencil_mines_builder.config.brand_files import kind_of
from pencil_mines_builder.content import DiskFile, bytes_of
from pencil_mines_builder.errors import BuildError

FAMILY = "site-font"
HEADING_FAMILY = "ui-rounded"


def read_font(path: Path) -> tuple[str, bytes]:
    """Its plain name, by what it holds, and its bytes."""
    content = bytes_of(DiskFile.at(path))
    return _checked_name(content, path), content


def with_font(css: str, url: str) -> str:
    """The system's fonts show until it has loaded, and for letters that it lacks."""
    return css.replace(HEADING_FAMILY, f"{FAMILY},{HEADING_FAMILY}") + (
        f"@font-face{{font-family:{FAMILY};src:url({url});font-display:swap}}"
        f"html{{font-family:{FAMILY},system-ui,sans-serif}}"
    )


@lru_cache(maxsize=1)
def _checked_name(content: bytes, path: Path) -> str:
    try:
        ImageFont.truetype(io.BytesIO(content))
    except OSError as error:
        raise BuildError(f"this font is damaged or cut short: {error}.", path) from None
    return f"font.{kind_of(content)}".lower()
