"""A game's score, put into words."""

from pencil_mines.rules.figures import Figures
from pencil_mines.web.text import number, say


def rate(figures: Figures) -> str:
    return "–" if figures.rate is None else number(figures.rate, 2)


def efficiency(figures: Figures) -> str:
    return number(figures.efficiency, 0, "percent")


def score(figures: Figures) -> str:
    three_bv = number(figures.three_bv)
    return say(
        "result.score", three_bv=three_bv, rate=rate(figures), efficiency=efficiency(figures)
    )
