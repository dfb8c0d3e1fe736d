"""What fingers mean. It is told what they do, and answers with what to do to the board.

- A finger acts on the square that it landed on, whatever other fingers rest or tap meanwhile.
- A hold may mark while the finger is down. Everything else waits for the lift.
- A finger that is ever part of a pan or a pinch does nothing, and its mark is taken back.

>>> gestures = Gestures()
>>> gestures.land(1, Finger((50, 50), 0, (4, 7), tap=OPEN, hold=MARK, hold_ms=350))
>>> gestures.hold(1)
[('mark', (4, 7))]
>>> gestures.move(1, (50, 90))
[('take back', (4, 7))]
>>> gestures.lift(1, (50, 50), 900)
[]
"""

from pencil_mines.rules.grid import Square

Point = tuple[float, float]
Action = tuple[str, Square]

OPEN, CHORD, MARK, TAKE_BACK = "open", "chord", "mark", "take back"
SLIP = 15  # pixels that a still finger may wander


def has_slipped(start: Point, now: Point) -> bool:
    across, down = now[0] - start[0], now[1] - start[1]
    return across * across + down * down > SLIP * SLIP


class Finger:
    """`square` is None for a finger that is not on the board.

    Only the browser knows whether a touch stopped a glide, and it says so by sending no click.
    Where something may be gliding, a lone press shorter than `doubted_ms` waits for that click.
    """

    def __init__(
        self,
        point: Point,
        ms: float,
        square: "Square | None" = None,
        tap: str = "",
        hold: str = "",
        hold_ms: int = 0,
        doubted_ms: int = 0,
    ) -> None:
        self.point, self.landed_at, self.square = point, ms, square
        self.tap, self.hold, self.hold_ms, self.doubted_ms = tap, hold, hold_ms, doubted_ms
        self.is_spoilt = False
        self.has_marked = False
        self.starts: dict[int, Point] = {}  # of each finger, since this one landed


class Gestures:
    def __init__(self) -> None:
        self.fingers: dict[int, Finger] = {}
        self._unconfirmed: list[Action] = []

    @property
    def pressed(self) -> list[Square]:
        """The squares that lifting could still open or chord."""
        return [
            finger.square
            for finger in self.fingers.values()
            if finger.square and finger.tap and not (finger.is_spoilt or finger.has_marked)
        ]

    def land(self, name: int, finger: Finger) -> None:
        self._unconfirmed = []
        finger.starts[name] = finger.point
        for other_name, other in self.fingers.items():
            other.starts[name], finger.starts[other_name] = finger.point, other.point
            other.doubted_ms = finger.doubted_ms = 0  # no click comes for two fingers
            if other.square and other.is_spoilt:
                finger.is_spoilt = True
        self.fingers[name] = finger

    def move(self, name: int, point: Point) -> list[Action]:
        """One finger of a pinch may stay still, so a slip spoils every finger that sees it."""
        actions: list[Action] = []
        if name in self.fingers:
            self.fingers[name].point = point
            for finger in self.fingers.values():
                if has_slipped(finger.starts[name], point):
                    actions += _spoil(finger)
        return actions

    def hold(self, name: int) -> list[Action]:
        """The finger's hold delay has passed."""
        finger = self.fingers.get(name)
        if not finger or not finger.square or finger.hold != MARK:
            return []
        if finger.is_spoilt or finger.has_marked:
            return []
        finger.has_marked = True
        return [(MARK, finger.square)]

    def lift(self, name: int, point: Point, ms: float) -> list[Action]:
        """A busy page hears of things late, so the finger's own times decide what it did."""
        actions = self.move(name, point)
        finger = self.fingers.pop(name, None)
        if not finger or not finger.square or finger.is_spoilt:
            return actions
        lasted = ms - finger.landed_at
        kind = finger.hold if lasted >= finger.hold_ms else finger.tap
        if not kind or (finger.has_marked and kind == MARK):
            return actions
        if finger.has_marked:
            actions.append((TAKE_BACK, finger.square))
        (self._unconfirmed if lasted < finger.doubted_ms else actions).append((kind, finger.square))
        return actions

    def confirm(self) -> list[Action]:
        """The browser took the touch for a press: it sent a click, or asked for its menu."""
        for finger in self.fingers.values():
            finger.doubted_ms = 0
        actions, self._unconfirmed = self._unconfirmed, []
        return actions

    def spoil(self) -> list[Action]:
        """The fingers that are down have stopped a glide, or the browser pans with them."""
        self._unconfirmed = []
        return [action for finger in self.fingers.values() for action in _spoil(finger)]

    def use_up(self) -> None:
        """The board has changed under the fingers that are down. Later ones are not held back."""
        self._unconfirmed = []
        for finger in self.fingers.values():
            finger.tap = finger.hold = ""

    def cancel(self, name: int) -> list[Action]:
        """The browser tells no more of this finger."""
        actions = self.spoil() if name in self.fingers else []
        self.fingers.pop(name, None)
        return actions


def _spoil(finger: Finger) -> list[Action]:
    has_marked = finger.has_marked
    finger.is_spoilt, finger.has_marked = True, False
    return [(TAKE_BACK, finger.square)] if has_marked and finger.square else []
