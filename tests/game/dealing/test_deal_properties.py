from collections import Counter
from itertools import combinations, product

import ms_toollib
import pytest

from pencil_mines import GaveUp, Layout, generate
from pencil_mines.dealing import dealer
from pencil_mines.dealing.deal import deal
from pencil_mines.dealing.rng import Rng
from pencil_mines.dealing.solver import Solver, has_coin_toss
from pencil_mines.rules.grid import Grid
from pencil_mines.rules.levels import LEVELS
from tests.benchmarks import fairness
from tests.game.judges import Table, neighbours, sat_clears


def start_for(width, height, seed):
    rng = Rng(seed)
    return (0, 0) if seed == 0 else (rng.below(width), rng.below(height))


def solver_clears(grid, mined, start):
    solver = Solver(grid, mined, grid.square(*start))
    solver.advance(10**6)
    return solver.cleared


def every_layout(grid, mines, start):
    free = grid.places(grid.all ^ grid.around(grid.square(*start)))
    return [sum(grid.square(*place) for place in some) for some in combinations(free, mines)]


def puzzles(grid, layouts, start):
    return [mined for mined in layouts if not Table(Layout(grid, mined).rows, start).won]


def assert_even(counts, kinds):
    """Chi-squared, within four standard deviations of its mean."""
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == kinds
    assert abs(chi_squared - (kinds - 1)) < 4 * (2 * (kinds - 1)) ** 0.5


@pytest.mark.parametrize(
    "size",
    [level.size for level in LEVELS.values()]
    + [(30, 16, 170), (30, 30, 240), (9, 9, 60), (16, 16, 247), (1, 40, 1), (60, 3, 20)],
    ids=str,
)
def test_a_sat_solver_clears_every_no_guess_board(size):
    width, height, mines = size
    for seed in range(max(1, min(12, 2500 // (width * height)))):
        start = start_for(width, height, seed)
        layout = generate(*size, start, seed=seed)
        assert "".join(layout.rows).count("*") == mines
        assert sat_clears(layout.rows, start)


def test_the_same_sat_solver_fails_some_safe_start_boards():
    boards = [generate(12, 16, 40, (6, 8), "safe-start", seed) for seed in range(15)]
    assert {sat_clears(layout.rows, (6, 8)) for layout in boards} == {True, False}


def test_the_early_rejection_drops_only_layouts_that_need_a_guess():
    boards = [generate(6, 5, 7, (0, 0), "safe-start", seed) for seed in range(300)]
    dropped = [layout for layout in boards if has_coin_toss(layout.grid, layout.mined)]
    assert len(dropped) > 30
    assert not any(sat_clears(layout.rows, (0, 0)) for layout in dropped)


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (2, 2), (5, 2), (3, 3), (3, 4), (4, 4)], ids=str)
def test_a_tiny_board_is_dealt_unless_every_layout_needs_a_guess(size):
    grid = Grid.of(*size)
    for start in {(0, 0), (size[0] // 2, size[1] // 2)}:
        for mines in range((grid.all ^ grid.around(grid.square(*start))).bit_count() + 1):
            layouts = every_layout(grid, mines, start)
            solvable = [mined for mined in layouts if solver_clears(grid, mined, start)]
            wanted = puzzles(grid, solvable, start)
            if not wanted and (mines <= 2 or len(layouts) == 1):
                wanted = solvable
            if wanted:
                assert generate(*size, mines, start, seed=1).mined in wanted
            else:
                with pytest.raises(GaveUp):
                    generate(*size, mines, start, seed=1)


@pytest.mark.parametrize("size", [(30, 16), (3, 100), (50, 50)], ids=str)
def test_boards_of_any_density_are_dealt(size):
    area = size[0] * size[1]
    for mines, start in product((0, area // 4, area // 2, area - 9), ((0, 0), (1, 8))):
        layout = generate(*size, mines, start, seed=mines)
        assert layout.mines == mines
        assert solver_clears(layout.grid, layout.mined, start)


def test_the_largest_board_is_dealt_in_many_small_steps():
    assert len(list(deal(500, 500, 50_000, (250, 250), "no-guess", 1))) > 100
    assert len(list(deal(500, 500, 50_000, (250, 250), "random", 1))) > 0


def test_every_layout_is_as_likely_as_any_other():
    assert_even(Counter(generate(3, 3, 3, (0, 0), "random", seed) for seed in range(8400)), 84)


def test_every_solvable_layout_is_as_likely_as_any_other():
    grid = Grid.of(4, 4)
    layouts = puzzles(grid, every_layout(grid, 3, (0, 0)), (0, 0))
    solvable = sum(solver_clears(grid, mined, (0, 0)) for mined in layouts)
    assert_even(Counter(generate(4, 4, 3, (0, 0), seed=seed) for seed in range(8000)), solvable)


@pytest.mark.parametrize("size", [(9, 9, 3), (9, 9, 1), (2, 30, 2), (120, 120, 3)], ids=str)
def test_the_first_square_never_wins(size):
    for seed in range(max(2, 4000 // (size[0] * size[1]))):
        start = start_for(size[0], size[1], seed)
        assert not Table(generate(*size, start, seed=seed).rows, start).won


def test_dealing_gives_up_where_only_the_first_square_could_win():
    with pytest.raises(GaveUp):
        generate(2, 30, 10, (0, 0), seed=1)


def test_mixing_spreads_the_mines_that_repairs_drove_to_the_far_end(monkeypatch):
    def excess_at_the_far_end():
        rows = [row for seed in range(4) for row in generate(30, 16, 170, (0, 0), seed=seed).rows]
        return sum(row[-6:].count("*") - row[2:8].count("*") for row in rows)

    mixed = excess_at_the_far_end()
    monkeypatch.setattr(dealer, "MIXING_STEPS", 0)
    assert mixed < excess_at_the_far_end() / 2


def test_the_far_corner_of_a_crowded_board_is_little_denser_than_the_near_one():
    outward = sorted(product(range(30), range(16)), key=lambda at: at[0] ** 2 + at[1] ** 2)
    boards = [generate(30, 16, 200, (0, 0), seed=seed).rows for seed in range(4)]
    nearest, farthest = (
        sum(rows[y][x] == "*" for rows in boards for x, y in tenth)
        for tenth in (outward[4:52], outward[-48:])  # the first four squares are always safe
    )
    assert farthest < 1.4 * nearest


def test_no_square_of_a_large_board_is_favoured():
    counts = Counter()
    for seed in range(400):
        layout = generate(50, 50, 100, (0, 0), "random", seed)
        counts.update(layout.grid.places(layout.mined))
    assert_even(counts, 2500)


@pytest.mark.parametrize("start", [(0, 0), (15, 8)], ids=str)
def test_mines_fall_where_redrawing_puts_them(start):
    assert all(band.fair for band in fairness.measure(LEVELS["expert"], start, 400))


def test_that_measure_notices_a_bias():
    def unfiltered(level, start, seed):
        return generate(*level.size, start, "safe-start", seed).mined

    assert not all(band.fair for band in fairness.measure(LEVELS["hard"], (0, 0), 1500, unfiltered))


def numbers_of(rows):
    return [
        [
            -1 if mark == "*" else sum(rows[j][i] == "*" for i, j in neighbours(rows, x, y))
            for x, mark in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]


@pytest.mark.parametrize("size", [(8, 10, 10), (30, 16, 40), (30, 16, 99), (80, 80, 700)], ids=str)
def test_three_bv_agrees_with_ms_toollib(size):
    for seed in range(10):
        layout = generate(*size, (0, 0), "random", seed)
        assert layout.three_bv == ms_toollib.cal_bbbv(numbers_of(layout.rows))


def test_three_bv_of_the_largest_board_gives_way_to_the_page():
    specks = Layout.from_rows(["...*" * 125, "...." * 125] * 250)
    assert len(list(specks.three_bv_steps())) > 20
    assert specks.three_bv == 125 + specks.mines  # the stripes, and the square under each mine


def test_without_a_seed_each_board_is_new():
    assert generate(30, 16, 99, (0, 0)) != generate(30, 16, 99, (0, 0))
