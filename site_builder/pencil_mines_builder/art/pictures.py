"""The site's icons, and the picture that shows when someone shares a link."""

import base64
from functools import lru_cache

import resvg_py

from pencil_mines_builder.art.drawings import board_svg, icon_svg
from pencil_mines_builder.config.settings import Colours

APP_ICON_SIZES = (192, 512)
TOUCH_ICON_SIZE = 180
SHARED_WIDTH, SHARED_HEIGHT = 1200, 630

# A position that a real layout gives, since players will check it.
SHARED_POSITION = (
    "0001F2######",
    "00012F3#####",
    "1100123#####",
    "F10001F4####",
    "2210012F3###",
    "#F100012####",
)
SQUARE = 90


@lru_cache(maxsize=2)
def draw_pictures(colours: Colours) -> dict[str, bytes]:
    icon = icon_svg(colours)
    icons = {
        f"icon-{size}.png": _png(icon, size, size, colours.paper)
        for size in (TOUCH_ICON_SIZE, *APP_ICON_SIZES)
    }
    shared = _png(_shared_svg(colours), SHARED_WIDTH, SHARED_HEIGHT, colours.paper)
    return {"icon.svg": icon.encode(), **icons, "board.png": shared}


def _shared_svg(colours: Colours) -> str:
    """A game in progress, in the middle of a sheet of squared paper."""
    width, height = SQUARE * len(SHARED_POSITION[0]), SQUARE * len(SHARED_POSITION)
    left, top = (SHARED_WIDTH - width) // 2, (SHARED_HEIGHT - height) // 2
    lines = [f"M{x} 0V{SHARED_HEIGHT}" for x in range(left, SHARED_WIDTH, SQUARE)]
    lines += [f"M0 {y}H{SHARED_WIDTH}" for y in range(top, SHARED_HEIGHT, SQUARE)]
    board = base64.b64encode(board_svg(list(SHARED_POSITION), colours).encode()).decode()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SHARED_WIDTH} {SHARED_HEIGHT}">'
        f'<path d="{"".join(lines)}" stroke="{colours.grid}" stroke-width="2"/>'
        f'<image x="{left}" y="{top}" width="{width}" height="{height}"'
        f' href="data:image/svg+xml;base64,{board}"/></svg>'
    )


def _png(svg: str, width: int, height: int, background: str) -> bytes:
    # The art has no text, and a machine's fonts must not change the bytes.
    return bytes(
        resvg_py.svg_to_bytes(
            svg, width=width, height=height, background=background, skip_system_fonts=True
        )
    )
