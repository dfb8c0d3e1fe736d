"""Every square's drawing, as SVG strokes on a square of 40 units.

The drawings reach the page as CSS backgrounds, one set for each theme, because a background
costs the browser far less than inline SVG or a mask on thousands of squares.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import asdict
from urllib.parse import quote

from pencil_mines.dealing.daily import DAILY_LEVEL
from pencil_mines.rules.levels import LEVELS
from pencil_mines.screen.hatching import HATCHINGS, hatching_at
from pencil_mines.screen.palette import Palette
from pencil_mines_builder.config.settings import Colours, Settings

SIDE = 40

DIGITS = (
    "M15.5 15l5.5-5-.4 20M15.8 30.3l9.4-.4",
    "M14 15c1-7 12-7 12 0 0 5-8 9-12 15l13-.6",
    "M14.5 12.5c4-4 11-3 10.5 2-.3 3-3 4.5-6 5 4-.3 7.5 2 7 5.5-.6 6-9 6.5-12.5 2.5",
    "M22.5 10l-10 14 15.5-.4M23.3 10.5l-.3 20",
    "M26 10.3l-10 .2-1.2 8.5c5-3 11.5-1 11.2 5-.3 7-9 7.5-12.5 3.5",
    "M24.5 10.3c-7 0-11 7-10.5 13 .5 9 12 9 12 1 0-7-9-7.5-11.7-1.5",
    "M13.5 10.8l13-.4c-4 6-7 12-8.5 20M16.5 21l9-.3",
    "M20 19c-8-3-6-9 .3-9 6 0 7 6-.3 9-9 3-7 11.3 0 11.3 8 0 8-8.3 0-11.3",
)


def _stroke(path: str, colour: str, width: float, opacity: float = 1, fill: str = "none") -> str:
    faint = f" opacity='{opacity}'" if opacity < 1 else ""
    return f"<path d='{path}' stroke='{colour}' stroke-width='{width}' fill='{fill}'{faint}/>"


def _pencilled(path: str, colour: str) -> str:
    """A firm line, gone over once more by a hand that does not quite find it."""
    again = _stroke(path, colour, 1.2, 0.45)
    return _stroke(path, colour, 2.9) + f"<g transform='rotate(3 30 34)'>{again}</g>"


def _hatching(variant: int, palette: Palette) -> str:
    """Shading done without lifting the pencil, inside a quickly drawn box."""
    chance = random.Random(variant)

    def near(value: float, shake: float = 1.0) -> str:
        return f"{value + (chance.random() * 2 - 1) * shake:.1f}"

    low, high = 5, SIDE - 4
    turns = []
    for turn, across in enumerate(range(2 * low + 4, 2 * high - 1, 4)):
        ends = min(across - low, high), max(across - high, low)
        x, y = ends if turn % 2 else ends[::-1]
        turns.append(f"{near(x, 1.2)} {near(y, 1.2)}")
    corners = ((3.2, 3.2), (37.8, 3.2), (37.8, 37.8), (3.2, 37.8))
    box = "M" + " ".join(f"{near(x, 0.6)} {near(y, 0.6)}" for x, y in corners) + "z"
    return _stroke(box, palette.line, 1.4, fill=palette.shade) + _stroke(
        "M" + " ".join(turns), palette.ink, 1.2, round(0.32 + 0.025 * variant, 2)
    )


def _flag(palette: Palette) -> str:
    cloth = "M15.5 8c5 1 10 3.5 16 7-6 2.5-11 4.5-16 6.5z"
    pole = "M15.3 7.5l-.3 24M10 32.2l12-.6"
    halo = _stroke(cloth + pole, palette.paper, 7, 0.85)
    return halo + _stroke(cloth, palette.red, 2, fill=palette.red) + _stroke(pole, palette.ink, 2.4)


def _mine(colour: str) -> str:
    """A ball of scribble with spikes."""
    angles = [turn * 2.45 for turn in range(19)]
    points = " ".join(f"{20 + 8 * math.cos(a):.1f} {20 + 8 * math.sin(a):.1f}" for a in angles)
    ball = "M20 11c12 0 12 18 0 18s-12-17.5 1-17.5"
    spikes = "M20 6.5l.3 27M6.5 20.3l27-.5M10.5 10.3l19 19.4M29.7 10.5l-19.2 19"
    return _stroke(f"M{points}", colour, 1.15) + _stroke(ball + spikes, colour, 1.8)


def drawings(palette: Palette) -> dict[str, str]:
    """What is drawn on top of the paper or the hatching, by name."""
    burst = "M20 2l5 7 9-3-2 9 6 5-7 5 3 9-9-2-5 6-5-7-9 3 2-9-6-5 7-5-3-9 9 2z"
    question = "M14.5 15c0-7 11.5-7 11.5-.5 0 4.5-6 4.5-6 9.5M20 30v.3"
    cross = "M8 8.5l24.5 23.5M32 8l-23.5 24.5"
    proved = "M12 12.5l16.5 15.5M28 12l-15.5 16.5"
    digits = zip(DIGITS, palette.digits, strict=True)
    return {f"digit-{n}": _pencilled(*digit) for n, digit in enumerate(digits, 1)} | {
        "flag": _flag(palette),
        "question": _stroke(question, palette.paper, 8, 0.85) + _pencilled(question, palette.ink),
        "mine": _mine(palette.ink),
        "struck": _stroke(burst, palette.red, 2, fill=palette.red) + _mine(palette.paper),
        "cross": _stroke(proved, palette.paper, 7, 0.85) + _stroke(proved, palette.red, 3.4),
        "wrong": f"<g opacity='.6'>{_flag(palette)}</g>" + _stroke(cross, palette.ink, 2.6),
    }


def _svg(body: str, width: int = SIDE, height: int = SIDE) -> str:
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'"
        f" width='{width}' height='{height}'"  # without which Firefox draws nothing on a canvas
        f" stroke-linecap='round' stroke-linejoin='round'>{body}</svg>"
    )


def _properties(colours: Colours) -> str:
    palette = Palette(**asdict(colours))
    values = palette.properties()
    art = drawings(palette) | {f"hatching-{n}": _hatching(n, palette) for n in range(HATCHINGS)}
    for name, body in art.items():
        values["--" + name] = 'url("data:image/svg+xml,' + quote(_svg(body), safe=" /:='") + '")'
    return "".join(f"{name}:{value};" for name, value in values.items())


def theme_css(settings: Settings) -> str:
    """Colours and drawings as custom properties, and the size of the board drawn at first."""
    sizes = {".table": LEVELS[settings.default_level]}
    sizes |= {f"[data-drawn={each.name}]": each for each in (*LEVELS.values(), DAILY_LEVEL)}
    light, dark = _properties(settings.light), _properties(settings.dark)
    return (
        f":root{{{light}}}:root[data-theme=dark]{{{dark}}}"
        f"@media (prefers-color-scheme:dark){{:root:not([data-theme=light]){{{dark}}}}}"
    ) + "".join(
        f"{selector}{{--columns:{each.width};--rows:{each.height}}}"
        for selector, each in sizes.items()
    )


def board_svg(rows: Sequence[str], colours: Colours) -> str:
    """A position in the state's notation, on its squared paper."""
    palette = Palette(**asdict(colours))
    art = drawings(palette)
    names = {"F": "flag", "?": "question", "*": "mine", "!": "struck", "X": "wrong"}
    width, height = len(rows[0]) * SIDE, len(rows) * SIDE
    lines = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, SIDE))
    lines += "".join(f"M0 {y}H{width}" for y in range(0, height + 1, SIDE))
    body = f"<rect width='{width}' height='{height}' fill='{palette.paper}'/>"
    body += _stroke(lines, palette.grid, 1)
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            under = _hatching(hatching_at(x, y), palette) if sign in "#F?" else ""
            over = art.get(names.get(sign, f"digit-{sign}"), "")
            body += f"<g transform='translate({x * SIDE} {y * SIDE})'>{under}{over}</g>"
    return _svg(body, width, height)


def icon_svg(colours: Colours) -> str:
    """A flagged square, far enough from the edges to survive a round mask."""
    palette = Palette(**asdict(colours))
    paper = f"<rect width='60' height='60' fill='{palette.paper}'/>"
    lines = _stroke("M10 0v60M50 0v60M0 10h60M0 50h60", palette.grid, 1.2)
    square = f"<g transform='translate(9.5 9.5)'>{_hatching(1, palette)}{_flag(palette)}</g>"
    return _svg(paper + lines + square, 60, 60)
