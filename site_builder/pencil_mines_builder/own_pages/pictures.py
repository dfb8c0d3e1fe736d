"""What a page needs to know of a picture. A preview works it out once for each saved file."""

import re
import warnings
from dataclasses import dataclass
from functools import lru_cache
from xml.etree import ElementTree

from PIL import ExifTags, Image

from pencil_mines_builder.content import DiskFile, open_content
from pencil_mines_builder.site_paths import asset_path

SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
BITMAPS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "ICO")  # Pillow reads more than browsers do
ON_ITS_SIDE = (5, 6, 7, 8)  # Exif orientations, as a phone held upright writes them

Size = tuple[int, int]


@dataclass(frozen=True)
class Picture:
    file: DiskFile
    size: Size | None

    @property
    def can_be_shown(self) -> bool:
        return self.size is not None or self.file.path.suffix.lower() in (".svg", ".avif")

    @property
    def site_path(self) -> str:
        """Named as the builder's own assets are, since the service worker checks the hash."""
        stem = "-".join(re.findall("[a-z0-9]+", self.file.path.stem.lower()))[:60] or "picture"
        ending = re.sub("[^a-z0-9]", "", self.file.path.suffix.lower()) or "img"
        return asset_path(f"{stem}.{ending}", self.file)


@lru_cache(maxsize=16384)
def picture_in(file: DiskFile) -> Picture:
    measure = _svg_size if file.path.suffix.lower() == ".svg" else _bitmap_size
    return Picture(file, measure(file))


def size_attributes(size: Size, given: dict[str, str]) -> dict[str, str]:
    """Those that the writer left out. One that they gave decides the other."""
    width, height = size
    match [given.get(side) for side in ("width", "height")]:
        case [None, None]:
            return {"width": str(width), "height": str(height)}
        case [str(chosen), None] if re.fullmatch("[0-9]{1,5}", chosen):
            return {"height": str(round(int(chosen) * height / width))}
        case [None, str(chosen)] if re.fullmatch("[0-9]{1,5}", chosen):
            return {"width": str(round(int(chosen) * width / height))}
    return {}


def _bitmap_size(file: DiskFile) -> Size | None:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            open_content(file) as data,
            Image.open(data, formats=BITMAPS) as image,
        ):
            width, height = image.size
            # To look for Exif data that a PNG's header lacks, Pillow would decode all of it.
            exif = image.getexif() if "exif" in image.info else {}
            is_turned = exif.get(ExifTags.Base.Orientation) in ON_ITS_SIDE
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return (height, width) if is_turned else (width, height)


def _svg_size(file: DiskFile) -> Size | None:
    try:
        with open_content(file) as data:
            _, root = next(ElementTree.iterparse(data, events=["start"]))
    except (ElementTree.ParseError, ValueError, LookupError):
        return None
    width, height = (
        re.fullmatch(r"([1-9][0-9]{0,4})(\.[0-9]+)?(px)?", root.get(side, ""))
        for side in ("width", "height")
    )
    return (int(width[1]), int(height[1])) if width and height else None
