"""The logo, the icons and the link preview, made from a publisher's pictures."""

import base64
import io
import math
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from pencil_mines_builder.art.artwork import Artwork
from pencil_mines_builder.art.pictures import (
    APP_ICON_SIZES,
    SHARED_HEIGHT,
    SHARED_WIDTH,
    SQUARE,
    TOUCH_ICON_SIZE,
    draw_pictures,
)
from pencil_mines_builder.art.svg_file import SVG, svg_text
from pencil_mines_builder.config.settings import Colours

Size = tuple[int, int]

LOGO_BOX = (1152, 144)  # four times the header's height, for the densest screens
TAB_ICON_SIZE = 96
SHARED_SIZE = (SHARED_WIDTH, SHARED_HEIGHT)
MARK_BOX = (7 * SQUARE, 3 * SQUARE)
MOST_CROPPED = 0.1  # of a share picture's width or height; a 16:9 picture loses 7%
# In bytes. A picture that is larger as a PNG is a photo, and is saved as a JPEG.
LARGEST_LOGO_PNG = 40_000
LARGEST_SHARED_PNG = 300_000
CLEAR = "#0000"


@dataclass(frozen=True)
class PictureFile:
    name: str
    content: bytes
    size: Size


@lru_cache(maxsize=2)
def draw_logo(logo: Artwork) -> PictureFile:
    width, height = size = _fitted(logo.image.size, LOGO_BOX)
    if logo.svg is not None:
        svg = svg_text(logo.svg, width=width, height=height)
        return PictureFile("logo.svg", svg.encode(), size)
    image = _resized(logo.image, LOGO_BOX) if height < logo.image.height else logo.image
    return _saved("logo", image, LARGEST_LOGO_PNG)


@lru_cache(maxsize=2)
def draw_icons(icon: Artwork, paper: str) -> dict[str, bytes]:
    # iOS shows black wherever an icon is transparent.
    backgrounds = {TOUCH_ICON_SIZE: paper} | dict.fromkeys(APP_ICON_SIZES, CLEAR)
    return {"icon.svg": _square_svg(icon).encode()} | {
        f"icon-{side}.png": _png(_padded(icon.image, (side, side), background))
        for side, background in backgrounds.items()
    }


@lru_cache(maxsize=2)
def draw_share_picture(picture: Artwork, paper: str) -> PictureFile:
    """In the shape of a link preview, since each service would crop any other in its own way."""
    image = picture.image
    width, height = _fitted(SHARED_SIZE, image.size)
    if width * height >= (1 - MOST_CROPPED) * image.width * image.height:
        left, top = (image.width - width) // 2, (image.height - height) // 2
        middle = (left, top, left + width, top + height)
        image = image.resize(SHARED_SIZE, Image.Resampling.LANCZOS, middle)
    return _saved("share", _padded(image, SHARED_SIZE, paper), LARGEST_SHARED_PNG)


@lru_cache(maxsize=2)
def draw_marked_board(mark: Artwork, colours: Colours) -> PictureFile:
    """The mark is on a label in the middle, which a square preview keeps too."""
    board = Image.open(io.BytesIO(draw_pictures(colours)["board.png"])).convert("RGBA")
    image = _resized(mark.image, MARK_BOX)
    step = 2 * SQUARE  # so that the label covers whole squares
    width, height = (math.ceil((side + SQUARE / 2) / step) * step for side in image.size)
    label = Image.new("RGBA", (width, height), colours.paper)
    edge = (0, 0, width - 1, height - 1)
    ImageDraw.Draw(label).rectangle(edge, outline=colours.ink, width=4)
    return _saved("share", _centred(_centred(image, label), board), LARGEST_SHARED_PNG)


def _square_svg(icon: Artwork) -> str:
    side = TAB_ICON_SIZE
    if icon.svg is None:
        png = base64.b64encode(_png(_padded(icon.image, (side, side), CLEAR))).decode()
        inner = f'<image width="{side}" height="{side}" href="data:image/png;base64,{png}"/>'
    else:  # nested, so that whatever lies off the drawing's page stays out of the padding
        width, height = _fitted(icon.image.size, (side, side))
        x, y = (side - width) / 2, (side - height) / 2
        inner = svg_text(icon.svg, x=x, y=y, width=width, height=height)
    return f'<svg xmlns="{SVG}" viewBox="0 0 {side} {side}">{inner}</svg>'


def _fitted(size: Size, box: Size) -> Size:
    """
    >>> _fitted((40, 10), (100, 100)), _fitted((4000, 1), (100, 100))
    ((100, 25), (100, 1))
    """
    scale = min(box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _resized(image: Image.Image, box: Size) -> Image.Image:
    return image.resize(_fitted(image.size, box), Image.Resampling.LANCZOS)


def _padded(image: Image.Image, size: Size, background: str) -> Image.Image:
    return _centred(_resized(image, size), Image.new("RGBA", size, background))


def _centred(image: Image.Image, ground: Image.Image) -> Image.Image:
    corner = (ground.width - image.width) // 2, (ground.height - image.height) // 2
    ground.alpha_composite(image, corner)
    return ground


def _saved(stem: str, image: Image.Image, largest_png: int) -> PictureFile:
    png = _png(image)
    if len(png) <= largest_png or not _is_opaque(image):
        return PictureFile(f"{stem}.png", png, image.size)
    jpeg = io.BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=85, optimize=True)
    return PictureFile(f"{stem}.jpg", jpeg.getvalue(), image.size)


def _png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    (image.convert("RGB") if _is_opaque(image) else image).save(png, "PNG")
    return png.getvalue()


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema() == (255, 255)
