"""Long work is a generator, so that a page can give way to the player between steps.

Each step yields how far along the work is, from 0 to 1. The generator returns the result.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    Steps: TypeAlias = Generator[float, None, T]


def finish(steps: "Steps[T]") -> "T":
    """Do all the steps without a break."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
