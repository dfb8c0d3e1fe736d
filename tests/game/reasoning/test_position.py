from pencil_mines.errors import BadArgument, ImpossibleBoard
from pencil_mines.reasoning.position import Position
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True


def test_every_number_is_read():
    position = Position.from_rows(["012345678"], 0)
    planes = position.numbers
    assert position.opened == position.grid.all
    for x in range(9):
        assert sum((planes[bit] >> x & 1) << bit for bit in range(4)) == x


def test_what_the_end_of_a_game_shows_is_not_taken_in():
    shown = Position.from_rows(["1*!", "?X#"], 2)
    plain = Position.from_rows(["1##", "#F#"], 2)
    assert shown.__dict__ == plain.__dict__
    assert plain.grid.places(plain.opened) == [(0, 0)]
    assert plain.grid.places(plain.flagged) == [(1, 1)]


def test_bad_positions_are_refused():
    for stray in "9c.e ":
        with refused(BadArgument, "Square (1, 0)"):
            Position.from_rows(["1" + stray], 1)
    with refused(BadArgument, "whole number"):
        Position.from_rows(["1#"], "1")
    for mines in (-1, 3):
        with refused(ImpossibleBoard, "from 0 to 2"):
            Position.from_rows(["1#"], mines)
