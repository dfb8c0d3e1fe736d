"""Reads a publisher's picture of any kind, upright and in the web's colours."""

import io
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image, ImageCms, ImageOps

from pencil_mines_builder.art.svg_file import draw_svg, read_svg, svg_text
from pencil_mines_builder.config.brand_files import kind_of
from pencil_mines_builder.content import DiskFile, bytes_of
from pencil_mines_builder.errors import BuildError

LONGEST_SIDE = 1400  # more than any picture that is made from it
MAX_MEGAPIXELS = 120
LARGEST_SVG = 100_000  # bytes; a larger one, as with a photo inside, is lighter as pixels


@dataclass(frozen=True, eq=False)
class Artwork:
    """An unchanged file gives the same object again, so what is made from it can be cached."""

    image: Image.Image  # RGBA
    svg: Element | None = None  # if browsers are best sent the drawing itself


def read_artwork(path: Path) -> Artwork:
    return _artwork(bytes_of(DiskFile.at(path)), path)


@lru_cache(maxsize=4)
def _artwork(content: bytes, path: Path) -> Artwork:
    if kind_of(content) == "SVG":
        svg = read_svg(content, path)
        scales = "viewBox" in svg.attrib
        is_light = len(svg_text(svg)) <= LARGEST_SVG
        artwork = Artwork(draw_svg(svg, path, LONGEST_SIDE), svg if scales and is_light else None)
    else:
        artwork = Artwork(_decoded(content, path))
    if not artwork.image.getbbox():
        raise BuildError("this picture shows nothing: all of it is transparent.", path)
    return artwork


def _decoded(content: bytes, path: Path) -> Image.Image:
    too_large = BuildError(f"this is larger than the limit of {MAX_MEGAPIXELS} megapixels.", path)
    try:
        with warnings.catch_warnings(action="ignore"):  # of its own limit, and of odd EXIF data
            image = Image.open(io.BytesIO(content))
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_large
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            ImageOps.exif_transpose(image, in_place=True)
            plain = _in_srgb(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise BuildError("this picture is damaged or cut short. Save it again.", path) from None
    plain.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    plain.info = {}  # such as where a photo was taken
    return plain


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        return image.point(lambda grey: grey / 257).convert("RGBA")
    profile = image.info.get("icc_profile")
    if image.mode != "CMYK":
        image = image.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError):  # browsers, too, ignore a profile that does not fit
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            mode = "RGB" if image.mode == "CMYK" else "RGBA"
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert("RGBA")
