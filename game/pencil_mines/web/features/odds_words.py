"""Odds, put into words."""

from pencil_mines.reasoning.odds import Odds
from pencil_mines.rules.grid import Square
from pencil_mines.web.text import number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.web.view.annotations import Chance, Chances


def _whole_percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return int(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)


def percent(chance: float) -> str:
    return number(_whole_percent(chance) / 100, 0, "percent")


def chances_from(odds: Odds) -> "Chances":
    written: "dict[int, Chance]" = {}

    def chance_at(square: Square) -> "Chance | None":
        chance = odds.at(*square)
        if chance is None:
            return None
        figure = _whole_percent(chance)
        if figure not in written:
            sure = {0: "safe", 100: "mine"}.get(figure, "unsure")
            written[figure] = (str(figure), say("odds.square", chance=percent(chance)), sure)
        return written[figure]

    return chance_at
