"""Each diagram is a real position, and proves what its text says."""

import pytest

from pencil_mines import Position, hint, odds
from pencil_mines_builder.pages.diagrams import DIAGRAMS

PROVED_MINE, PROVED_SAFE = "m", "s"


def position(diagram):
    rows = [row.replace(PROVED_MINE, "#").replace(PROVED_SAFE, "#") for row in diagram.rows]
    return Position.from_rows(rows, diagram.mines)


@pytest.mark.parametrize("name", DIAGRAMS)
def test_just_the_marked_and_flagged_squares_are_certain(name):
    diagram = DIAGRAMS[name]
    claims = {PROVED_MINE: 1, "F": 1, PROVED_SAFE: 0}
    for (x, y), chance in odds(position(diagram)).items():
        assert claims.get(diagram.rows[y][x]) == (chance if chance in (0, 1) else None), (x, y)


def test_the_coin_toss_is_even():
    assert list(odds(position(DIAGRAMS["coin_toss"])).values()) == [0.5, 0.5]


def test_only_the_count_settles_the_diagram_about_the_count():
    assert hint(position(DIAGRAMS["count"])).reason.code == "count"
