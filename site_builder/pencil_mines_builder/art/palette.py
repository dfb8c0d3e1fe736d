"""A theme's four colours, and the others that are mixed or chosen to go with them."""

from dataclasses import dataclass

from pencil_mines_builder.config.settings import Colours

_ON_PAPER = ("#1c56b8", "#1f7a35", "#c52a25", "#5a34a3", "#8f4a12", "#0b7480", "#2e2c2a", "#6a655e")
_ON_SLATE = ("#8cc2ff", "#8fdc96", "#ff9a8c", "#cdb0ff", "#f2bd76", "#74dbdb", "#f2f0e8", "#bdbab0")


@dataclass(frozen=True)
class Palette:
    paper: str
    grid: str
    ink: str
    accent: str
    soft_ink: str
    line: str
    shade: str
    red: str
    green: str
    highlighter: str
    digits: tuple[str, ...]
    is_dark: bool


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def mix(base: str, other: str, share: float) -> str:
    pairs = zip(_channels(base), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def palette_of(colours: Colours) -> Palette:
    """Pencils or chalks, whichever shows on this paper: a publisher's light theme may be dark."""
    is_dark = sum(_channels(colours.paper)) < sum(_channels(colours.ink))
    digits = _ON_SLATE if is_dark else _ON_PAPER
    return Palette(
        paper=colours.paper,
        grid=colours.grid,
        ink=colours.ink,
        accent=colours.accent,
        soft_ink=mix(colours.ink, colours.paper, 0.24),
        line=mix(colours.ink, colours.paper, 0.45),
        shade=mix(colours.paper, colours.ink, 0.11),
        red=digits[2],
        green=digits[1],
        highlighter=mix(colours.paper, "#ffd93b", 0.24 if is_dark else 0.55),
        digits=digits,
        is_dark=is_dark,
    )
