"""Which hatching each hidden square gets, for the builder and the page alike."""

HATCHINGS = 4


def hatching_at(x: int, y: int) -> int:
    """Mixed well enough that no pattern shows."""
    return (x * x + 3 * y + x * y * y + x // 2) % HATCHINGS
