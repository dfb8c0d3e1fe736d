"""Tells subscribers of a change, so that whatever changed need not know who they are."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Channel:
    """Subscribers are called in the order in which they subscribed.

    >>> moved = Channel()
    >>> moved.subscribe(print)
    >>> moved.publish(4, 7)
    4 7
    """

    def __init__(self) -> None:
        self._subscribers: "list[Callable[..., object]]" = []

    def subscribe(self, subscriber: "Callable[..., object]") -> None:
        self._subscribers.append(subscriber)

    def publish(self, *news: object) -> None:
        for subscriber in self._subscribers:
            subscriber(*news)
