"""Playing time, in milliseconds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Clock:
    """A stopwatch over `now`, which must be steady: the time of day can be changed."""

    def __init__(self, now: "Callable[[], float]") -> None:
        self._now = now
        self._banked = 0
        self._since: "float | None" = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> int:
        if self._since is None:
            return self._banked
        return self._banked + int(self._now() - self._since)

    def run(self, running: bool) -> None:
        if running != self.is_running:
            self._banked = self.elapsed
            self._since = self._now() if running else None

    def set(self, elapsed: int) -> None:
        """Stop at this time."""
        self._banked, self._since = elapsed, None


def clock_face(ms: int) -> str:
    """
    >>> clock_face(65_999), clock_face(3_600_000)
    ('01:05', '1:00:00')
    """
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    face = str(minutes).zfill(2) + ":" + str(seconds).zfill(2)
    return f"{hours}:{face}" if hours else face


def to_hundredths(ms: int) -> str:
    """
    >>> to_hundredths(65_078)
    '01:05.07'
    """
    return clock_face(ms) + "." + str(ms % 1000 // 10).zfill(2)
