"""A game's figures, each with what it means."""

from pencil_mines.rules.figures import Figures
from pencil_mines.web.features.elements import add
from pencil_mines.web.features.score_words import efficiency, rate
from pencil_mines.web.text import exact_time, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def show_figures(element: "Any", figures: Figures) -> None:
    """They replace whatever the element holds."""
    rows = [("three_bv", number(figures.three_bv))]
    if figures.done < figures.three_bv:
        rows.append(("done", number(figures.done)))
    rows += [
        ("rate", rate(figures)),
        ("clicks", number(figures.presses)),
        ("efficiency", efficiency(figures)),
    ]
    element.textContent = ""
    listing = add(element, "dl", "", "figures")
    _add_row(listing, "time", exact_time(figures.ms))
    for name, value in rows:
        add(_add_row(listing, name, value), "dd", say(f"figures.{name}.about"), "note")
    if figures.is_flagless_win:
        row = _add_row(listing, "no_flags", "")
        add(row, "dd", say("figures.no_flags.about"), "note")


def _add_row(listing: "Any", name: str, value: str) -> "Any":
    row = add(listing, "div")
    row.setAttribute("data-figure", name)
    add(row, "dt", say("figures." + name))
    if value:
        add(row, "dd", value)
    return row
