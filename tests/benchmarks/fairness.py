"""Where mines fall on No guessing boards, against plain redrawing, which has no bias.

    python -m tests.benchmarks.fairness [--boards N] [LEVEL ...]

Squares are put in bands, by distance from the first square and from the edge. A band passes if
its mines are within 5% of what redrawing gives, plus two standard errors.
"""

import argparse
import sys
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, stdev

from pencil_mines.dealing.deal import deal
from pencil_mines.dealing.dealer import Dealer
from pencil_mines.dealing.rng import Rng
from pencil_mines.rules.grid import Grid
from pencil_mines.rules.levels import LEVELS, NO_GUESS
from pencil_mines.steps import finish

TOLERANCE = 0.05
FROM_START = (2, 3, 4, 6, 10, 20)  # where each band begins
FROM_EDGE = (0, 1, 2, 4)
UP_TO_50_BY_50 = [name for name, level in LEVELS.items() if level.width <= 50]


@dataclass
class Band:
    name: str
    bias: float
    standard_error: float

    @property
    def fair(self):
        return abs(self.bias) <= TOLERANCE + 2 * self.standard_error


def bands(grid, start):
    """{name: squares}, of the squares that can hold a mine."""
    found = {}
    for x, y in grid.places(grid.all ^ grid.around(grid.square(*start))):
        from_start = max(abs(x - start[0]), abs(y - start[1]))
        from_edge = min(x, y, grid.width - 1 - x, grid.height - 1 - y)
        for origin, distance, begins in (
            ("start", from_start, FROM_START),
            ("edge", from_edge, FROM_EDGE),
        ):
            name = f"{max(begin for begin in begins if begin <= distance)}+ from the {origin}"
            found[name] = found.get(name, 0) | grid.square(x, y)
    return found


def redrawn(level, start, seed):
    grid = Grid.of(level.width, level.height)
    first = grid.square(*start)
    return finish(Dealer(grid, level.mines, first, grid.around(first), Rng(seed)).redraw(10**6))


def dealt(level, start, seed):
    return finish(deal(*level.size, start, NO_GUESS, seed)).mined


def measure(level, start, boards, dealer=dealt):
    """Each band's bias. The two samples have different seeds, so they are independent."""
    ours = [dealer(level, start, seed) for seed in range(boards)]
    fair = [redrawn(level, start, -1 - seed) for seed in range(boards)]
    results = []
    for name, squares in bands(Grid.of(level.width, level.height), start).items():
        got, expected = ([(mined & squares).bit_count() for mined in run] for run in (ours, fair))
        error = hypot(stdev(got), stdev(expected)) / sqrt(boards)
        results.append(Band(name, fmean(got) / fmean(expected) - 1, error / fmean(expected)))
    return results


def main(words=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", metavar="LEVEL", default=UP_TO_50_BY_50)
    parser.add_argument("--boards", type=int, default=2000)
    arguments = parser.parse_args(words)
    for name in set(arguments.levels) - set(LEVELS):
        parser.error(f"{name} is not one of {', '.join(LEVELS)}")

    unfair = 0
    for level in (LEVELS[name] for name in arguments.levels):
        starts = {"centre": (level.width // 2, level.height // 2), "corner": (0, 0)}
        for place, start in starts.items():
            results = measure(level, start, arguments.boards)
            worst = max(results, key=lambda band: abs(band.bias))
            misses = [band.name for band in results if not band.fair]
            unfair += len(misses)
            print(
                f"{level.name:17}{place:8}largest bias {worst.bias:+.1%} "
                f"± {worst.standard_error:.1%} at {worst.name:20}",
                f"UNFAIR at {', '.join(misses)}" if misses else "fair",
                flush=True,
            )
    return 1 if unfair else 0


if __name__ == "__main__":
    sys.exit(main())
