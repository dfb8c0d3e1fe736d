"""How far repairing a board drives mines from a start in a corner."""

from unittest.mock import patch

from pencil_mines import generate
from pencil_mines.dealing import dealer

BOARDS = 50
ORDERS = (
    ((30, 16, 99), "standard"),  # redrawn, and so the yardstick
    ((30, 16, 99), "gentle"),
    ((100, 100, 2000), "gentle"),
    ((100, 100, 2000), "standard"),
    ((100, 100, 2000), "tough"),
    ((30, 16, 150), "standard"),
    ((30, 16, 170), "standard"),
    ((30, 16, 200), "standard"),
    ((50, 50, 875), "standard"),
    ((100, 100, 3500), "standard"),
)


def shares(size, logic):
    """Of the nearest and the farthest tenth of the squares that can hold a mine."""
    squares = [(x, y) for x in range(size[0]) for y in range(size[1]) if max(x, y) > 1]
    squares.sort(key=lambda square: square[0] ** 2 + square[1] ** 2)
    tenth = len(squares) // 10
    boards = [generate(*size, (0, 0), seed=seed, logic=logic).rows for seed in range(BOARDS)]
    return " and ".join(
        f"{sum(rows[y][x] == '*' for rows in boards for x, y in part) / tenth / BOARDS:.0%}"
        for part in (squares[:tenth], squares[-tenth:])
    )


def main():
    for size, logic in ORDERS:
        with patch.object(dealer, "MIXING_STEPS", 0):
            unmixed = shares(size, logic)
        print(f"{size!s:18}{logic:10}{shares(size, logic)}; unmixed {unmixed}", flush=True)
