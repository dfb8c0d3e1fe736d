"""Hints and odds, against judges that share no code with them."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pencil_mines import BadArgument, Contradiction, Position, TooComplex, generate, hint, odds
from pencil_mines.reasoning.hints import find_hint, find_safe
from pencil_mines.reasoning.odds import count_odds
from pencil_mines.rules.levels import LEVELS
from pencil_mines.steps import finish
from tests.game.judges import Sat, Table, brute_force_odds, hidden_in, numbers_in, squares_with

LATTICE = ["#" * 61, "#3" * 30 + "#"] * 30 + ["#" * 61]


def scattered_position(seed):
    """A small board with squares opened here and there, and flags both right and wrong."""
    random = Random(seed)
    layout = generate(5, 4, random.randint(2, 7), (0, 0), "random", seed)
    safe = squares_with(layout.rows, ".")
    first, *others = random.sample(safe, random.randint(4, 9))
    table = Table(layout.rows, first)
    for square in others:
        table.open(square)
    for square in hidden_in(table.rows):
        if random.random() < (0.7 if square in table.mines else 0.1):
            table.flag(square)
    return table.rows, layout.mines


def follow(table, found):
    assert found.is_mine == (found.square in table.mines)
    (table.flag if found.is_mine else table.open)(found.square)


@cache
def hard_positions(level, games):
    """Where one number or two get no further, in safe-start games played with lucky guesses."""
    positions = []
    for seed in range(games):
        layout = generate(*LEVELS[level].size, (4, 4), "safe-start", seed)
        table = Table(layout.rows, (4, 4))
        while not table.won:
            found = finish(find_hint(Position.from_rows(table.rows, layout.mines)))
            if not found or found.reason.code in ("several", "count"):
                positions.append((table.rows, layout.mines))
            if found:
                follow(table, found)
            else:
                table.open(Random(seed).choice(sorted(set(hidden_in(table.rows)) - table.mines)))
    return positions


def judged_positions():
    return [*map(scattered_position, range(400)), *hard_positions("hard", 25)]


@pytest.mark.long
def test_hints_agree_with_sat_and_their_reasons_are_true_and_enough():
    codes = Counter()
    for rows, mines in judged_positions() + hard_positions("expert", 8):
        facts = Sat(rows, mines).provable()
        safe = {square for square, is_mine in facts.items() if not is_mine}
        flagged_mines = set(squares_with(rows, "F")) - safe
        for find, wanted in ((find_hint, set(facts) - flagged_mines), (find_safe, safe)):
            found = finish(find(Position.from_rows(rows, mines)))
            codes[found and found.reason.code] += 1
            if not wanted:
                assert found is None, rows
                continue
            reason = found.reason
            assert found.square in wanted and found.is_mine == facts[found.square], rows
            assert all(facts[square] for square in reason.mines), rows
            count = mines if reason.code == "count" else None
            judge = Sat(rows, count, reason.squares, reason.mines)
            assert judge.proves(found.square, found.is_mine), rows
            if reason.code != "count":
                assert reason.code == {1: "single", 2: "pair"}.get(len(reason.squares), "several")
    assert all(codes[code] > 20 for code in ("single", "pair", "several", "count", None))


def test_a_reason_has_no_number_to_spare():
    for rows, mines in judged_positions():
        found = hint(Position.from_rows(rows, mines))
        if found and found.reason.squares:
            reason = found.reason
            count = mines if reason.code == "count" else None
            for fewer in combinations(reason.squares, len(reason.squares) - 1):
                assert not Sat(rows, count, fewer, reason.mines).proves(found.square, found.is_mine)


def test_no_hint_is_harder_than_it_need_be():
    checked = 0
    for rows, mines in map(scattered_position, range(300)):
        rows = [row.replace("F", "#") for row in rows]
        found = hint(Position.from_rows(rows, mines))
        if found and found.reason.code != "single":
            checked += 1
            for numbers in combinations(numbers_in(rows), 1 if found.reason.code == "pair" else 2):
                assert not Sat(rows, None, numbers).provable(), rows
    assert checked > 50


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_following_hints_alone_wins_a_no_guess_game(level):
    for seed in range(3 if level.width < 50 else 1):
        table = Table(generate(*level.size, (3, 3), seed=seed).rows, (3, 3))
        while not table.won:
            follow(table, finish(find_hint(Position.from_rows(table.rows, level.mines))))


def test_odds_agree_with_brute_force():
    for rows, mines in map(scattered_position, range(250)):
        exact = brute_force_odds(rows, mines)
        assert odds(Position.from_rows(rows, mines)) == {s: float(p) for s, p in exact.items()}


def test_odds_agree_with_ms_toollib_on_expert():
    positions = hard_positions("expert", 8)
    assert len(positions) > 30
    for rows, mines in positions:
        board = [[int(mark) if mark.isdigit() else 10 for mark in row] for row in rows]
        theirs, _ = ms_toollib.cal_probability_onboard(board, mines)
        for (x, y), chance in odds(Position.from_rows(rows, mines)).items():
            assert chance == pytest.approx(theirs[y][x], abs=1e-9), rows


def test_the_safest_square_has_the_least_chance():
    for rows, mines in hard_positions("hard", 25):
        counted = finish(count_odds(Position.from_rows(rows, mines)))
        assert counted.at(*counted.safest()) == min(counted.at(*s) for s in hidden_in(rows))


@given(
    st.lists(st.text("####F01123", min_size=3, max_size=3), min_size=1, max_size=3),
    st.integers(0, 3),
)
def test_any_position_has_its_odds_or_is_a_contradiction(rows, mines):
    position = Position.from_rows(rows, mines)
    exact = brute_force_odds(rows, mines)
    if exact is None:
        for ask in (hint, odds):
            with pytest.raises(Contradiction):
                ask(position)
    else:
        assert odds(position) == {square: float(chance) for square, chance in exact.items()}


def test_the_odds_on_the_largest_board_add_up_to_its_mines():
    layout = generate(500, 500, 50_000, (250, 250), "safe-start", 1)
    table = Table(layout.rows, (250, 250))
    for square in Random(1).sample(squares_with(layout.rows, "."), 200):
        table.open(square)
    assert sum(odds(Position.from_rows(table.rows, 50_000)).values()) == pytest.approx(50_000)


@pytest.mark.parametrize("work", [find_hint, find_safe, count_odds])
def test_a_tangle_is_too_complex_and_gives_way_until_it_says_so(work):
    progress = []
    with pytest.raises(TooComplex):
        progress.extend(work(Position.from_rows(LATTICE, 1200)))
    assert len(progress) > 500
    assert progress == sorted(progress) and progress[-1] <= 1


def test_a_tangle_does_not_hide_a_simple_hint():
    found = hint(Position.from_rows([*LATTICE, "#" * 61, "0" + "#" * 60], 1200))
    assert (found.is_mine, found.reason.code) == (False, "single")


def test_a_tangle_does_not_hide_a_chain_of_numbers_elsewhere():
    chain = [row.ljust(61, "#") for row in ("1", "2", "#", "2", "1", "#", "#")]
    found = finish(find_hint(Position.from_rows(chain + LATTICE, 1200)))
    assert found.reason.code == "several"


@pytest.mark.parametrize("ask", [hint, odds])
def test_rows_are_not_mistaken_for_a_position(ask):
    with pytest.raises(BadArgument, match=r"Position\.from_rows"):
        ask(["1#"])
