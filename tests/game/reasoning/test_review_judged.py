"""Every verdict against python-sat, and every chance against brute force."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from pencil_mines.reasoning.review import KIND_NAMES, Review
from pencil_mines.rules.playback import Playback
from pencil_mines.steps import finish
from tests.game.judges import Sat, hidden_in, neighbours, numbers_in, squares_with
from tests.game.played import careful_game, wild_game

VERDICTS = {"first", "proved", "blunder", "needless", "forced"}


def openings(replay):
    """Each move that opens: its index, the board and its rows before it, and what it asks for."""
    layout, playback = replay.layout.rows, Playback(replay)
    mines = set(squares_with(layout, "*"))
    for index, ((kind, x, y), _) in enumerate(replay.moves):
        if kind in "oc":
            board = playback.board_at(index)
            marks = [["#"] * len(row) for row in layout]
            for i, j in board.grid.places(board.opened):
                marks[j][i] = str(len(mines.intersection(neighbours(layout, i, j))))
            for i, j in board.grid.places(board.flagged):
                marks[j][i] = "F"
            asked = [(x, y)] if kind == "o" else neighbours(layout, x, y)
            rows = ["".join(row) for row in marks]
            yield index, board, rows, [(i, j) for i, j in asked if rows[j][i] == "#"]


def sat_verdict(rows, mines, asked):
    by_numbers, sat = Sat(rows), Sat(rows, mines)  # the count is slow, so it is the last resort
    if all(by_numbers.proves(square, False) or sat.proves(square, False) for square in asked):
        return "proved"
    if any(sat.proves(square, True) for square in asked):
        return "blunder"
    is_needless = False in by_numbers.provable().values() or False in sat.provable().values()
    return "needless" if is_needless else "forced"


def reviewed(replay, *limit):
    review = Review(replay, *limit)
    finish(review.run())
    return review


def check_verdicts(replay):
    """Returns how often each kind of move got each verdict."""
    expected = [None] * len(replay.moves)
    for number, (index, _, rows, asked) in enumerate(openings(replay)):
        expected[index] = sat_verdict(rows, replay.layout.mines, asked) if number else "first"
    assert reviewed(replay).verdicts == expected
    return Counter(zip([move[0] for move, _ in replay.moves], expected, strict=True))


def test_every_verdict_of_wild_games_agrees_with_sat():
    seen = Counter()
    for size, games in (((4, 4, 4), 100), ((6, 5, 8), 100), ((9, 9, 16), 40), ((12, 1, 3), 20)):
        for seed in range(games):
            seen += check_verdicts(wild_game(size, seed))
    assert {kind for kind, _ in seen} == set(KIND_NAMES)
    assert all(seen["o", verdict] >= 20 for verdict in VERDICTS)
    assert all(seen["c", verdict] >= 20 for verdict in VERDICTS - {"first"})


@pytest.mark.parametrize(
    ("size", "seed"), [((12, 16, 40), 1), ((12, 16, 40), 2), ((16, 16, 40), 3), ((30, 16, 99), 1)]
)
def test_every_verdict_of_a_whole_game_agrees_with_sat(size, seed):
    seen = check_verdicts(careful_game(size, seed, slips=10))
    assert seen["o", "proved"] and seen["c", "proved"] and seen["o", "needless"]


def brute_force_chance(rows, mines, asked):
    numbers = [(int(rows[y][x]), set(neighbours(rows, x, y))) for x, y in numbers_in(rows)]
    fitting = [
        layout
        for layout in combinations(hidden_in(rows), mines)
        if all(len(near.intersection(layout)) == number for number, near in numbers)
    ]
    return Fraction(sum(set(asked).isdisjoint(layout) for layout in fitting), len(fitting))


def test_every_chance_agrees_with_brute_force():
    joint = 0
    for seed in range(150):
        replay = wild_game((5, 3, 3) if seed % 2 else (4, 4, 4), seed)
        review = reviewed(replay)
        expected = [None] * len(replay.moves)
        for index, _, rows, asked in openings(replay):
            if review.verdicts[index] not in ("first", "proved"):
                chance = brute_force_chance(rows, replay.layout.mines, asked)
                expected[index] = pytest.approx(float(chance), rel=1e-12, abs=0)
                joint += len(asked) > 1 and chance > 0
        assert review.chances == expected
    assert joint >= 30


def test_what_was_missed_is_true_and_fits_the_verdict():
    shown = Counter()
    for seed in range(40):
        replay = wild_game((7, 6, 9), seed)
        review = reviewed(replay)
        for index, board, rows, asked in openings(replay):
            verdict, missed = review.verdicts[index], finish(review.missed(index, board))
            assert (missed is None) == (verdict in ("first", "forced"))
            if missed:
                hint, position = missed
                count = position.mines if hint.reason.code == "count" else None
                reason = Sat(rows, count, hint.reason.squares, hint.reason.mines)
                assert reason.proves(hint.square, hint.is_mine) and hint.reason.steps
                assert Sat(rows, position.mines).proves(hint.square, hint.is_mine)
                assert hint.is_mine == (verdict == "blunder")
                assert hint.square in asked or verdict == "needless"
                assert position.opened == board.opened
                shown[verdict] += 1
    assert min(shown[verdict] for verdict in ("proved", "blunder", "needless")) >= 20
