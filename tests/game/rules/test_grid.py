from pencil_mines.dealing.rng import Rng
from pencil_mines.rules.grid import CACHED_GRIDS, Grid, indices, join, split
from pencil_mines.rules.layout import Layout

RUNS_IN_BROWSER_TOO = True


def test_neighbours_never_wrap_round_an_edge():
    grid = Grid.of(4, 3)
    assert grid.places(grid.around(grid.square(3, 0))) == [(2, 0), (3, 0), (2, 1), (3, 1)]
    assert grid.places(grid.around(grid.square(0, 2))) == [(0, 1), (1, 1), (0, 2), (1, 2)]


def test_only_squares_on_the_board_are_contained():
    grid = Grid.of(4, 3)
    assert grid.contains(0, 0) and grid.contains(3, 2)
    assert not any(grid.contains(x, y) for x, y in [(-1, 0), (0, -1), (4, 0), (0, 3)])


def test_places_come_in_reading_order_on_the_largest_board():
    grid = Grid.of(500, 500)
    places = [(0, 0), (499, 0), (7, 250), (8, 250), (0, 499), (499, 499)]
    assert grid.places(sum(grid.square(x, y) for x, y in places)) == places
    assert grid.places(0) == []


def test_spreading_crosses_corners_but_not_gaps():
    shape = Layout.from_rows(["*...*", ".*..*", "*...."])
    grid = shape.grid
    assert grid.places(grid.spread(grid.square(0, 0), shape.mined)) == [(0, 0), (1, 1), (0, 2)]


def test_a_seed_outside_the_region_stays_alone():
    shape = Layout.from_rows([".**"])
    assert shape.grid.spread(1, shape.mined) == 1


def test_spreading_on_a_large_board_matches_growing_ring_by_ring():
    grid, rng = Grid.of(150, 120), Rng(1)
    for _ in range(4):
        through = grid.all & rng.tosses(grid.bits)
        seeds = rng.pick(through, grid.bits) | rng.pick(through, grid.bits)
        grown = seeds
        while grid.around(grown) & through != grown:
            grown = grid.around(grown) & through
        assert grid.spread(seeds, through) == grown


def test_only_recent_grids_are_kept():
    grid = Grid.of(17, 1)
    assert Grid.of(17, 1) is grid
    for width in range(1, CACHED_GRIDS + 1):
        Grid.of(width, 333)
    assert Grid.of(17, 1) is not grid


def test_bits_survive_splitting_and_listing():
    bits = Rng(2).tosses(9000) & (1 << 9000) - 1
    assert join(split(bits, 9, 1000), 9) == bits
    assert indices(bits) == [index for index in range(9000) if bits >> index & 1]
