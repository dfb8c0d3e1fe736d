"""A seeded random player with human fingers, who knows what each gesture ought to do."""

import math
from collections import Counter
from contextlib import suppress
from random import Random

from playwright.sync_api import TimeoutError as OutOfPatience

from pencil_mines import Layout, Play
from tests.support.aiming import Aim
from tests.support.fingers import STANDSTILL_MS, Hand
from tests.support.player import PATIENCE
from tests.support.scrolling import Glides, Scroller, wait_for_squares

# How often each gesture comes in a round, which is played in a random order.
ROUND = {
    "tap": 15,
    "overlapping_taps": 4,
    "tap_beside_a_resting_finger": 2,
    "hold": 2,
    "change_tool": 3,
    "rest_then_drag": 1,
    "slow_drag": 1,
    "pinch": 1,
    "late_second_finger": 1,
    "fling_and_stop": 2,
}
WOBBLE = 7  # pixels
THUMBS_APART = 50
SWEEP, ROOM_TO_GLIDE = 100, 900
SHOWS = "(rows) => pencilMines.state().rows.join() == rows"


class NoSquare(Exception):
    """No square in view suits the gesture."""


class HumanPlayer:
    """Fails at the first gesture that is misread. `made` counts the gestures of each kind."""

    def __init__(self, player, level, seed):
        self.made = Counter()
        self._player, self._level, self._random = player, level, Random(seed)
        self._hand = Hand(player.page)
        self._page, self._window = Scroller(player.page, "html"), Scroller(player.page, ".window")
        self._glides = Glides(self._hand, self._window, SWEEP)
        self._tool = "reveal"
        self._layout = self._model = self._aim = None
        self._story = []

    def play(self, gestures):
        to_come = []
        while self.made.total() < gestures:
            if self._needs_a_new_game():
                self._new_game()
                self._make("first_tap")
            else:
                to_come = to_come or self._random.sample(
                    list(ROUND), sum(ROUND.values()), counts=ROUND.values()
                )
                self._make(to_come.pop())

    def _make(self, kind):
        """A gesture returns False if it could not be made as meant."""
        self._story = [f"Gesture {self.made.total()}, {kind}, with the {self._tool} tool"]
        try:
            if getattr(self, f"_{kind}")() is not False:
                self._compare()
                self.made[kind] += 1
        except NoSquare:
            self._model = None

    def _fail(self, outcome):
        raise AssertionError("; ".join([*self._story, outcome]))

    # Gestures that act

    def _first_tap(self):
        square, point = self._pick(lambda square: not self._is_mine(square))
        self._model.reveal(*square)
        self._tap_at(point)

    def _tap(self):
        square, point = self._pick_for(self._tool)
        self._expect(self._tool, square)
        self._tap_at(point)

    def _overlapping_taps(self):
        before = self._model.rows
        square, point = self._pick_for(self._tool)
        self._expect(self._tool, square)
        rows = self._model.rows
        other, other_point = self._pick(
            lambda at: (
                _sign(before, at) == _sign(rows, at) and self._is_useful(self._tool, at, rows)
            ),
            away_from=point,
        )
        self._expect(self._tool, other)
        thumbs = {}
        for name, at in self._random.sample([("early", point), ("late", other_point)], 2):
            thumbs[name] = self._land(at)
            self._hand.wait(self._random.uniform(5, 50))
        self._wobble(thumbs.values(), 20)
        self._hand.lift(thumbs["early"])
        self._hand.wait(self._random.uniform(0, 40))
        self._hand.lift(thumbs["late"])

    def _tap_beside_a_resting_finger(self):
        square, point = self._pick_for(self._tool)
        self._expect(self._tool, square)
        resting = self._land(self._aim.point_beside_the_board())
        self._hand.wait(self._random.uniform(10, 100))
        self._tap_at(point)
        self._hand.wait(10)
        self._hand.lift(resting)

    def _hold(self):
        action = "flag" if self._tool == "reveal" else "reveal"
        square, point = self._pick_for(action)
        flags = action == "flag" and not _sign(self._model.rows, square).isdigit()
        finger = self._land(point)
        self._wobble([finger], self._random.uniform(370, 450))
        if flags:
            self._expect(action, square)
        self._compare("before the lift")
        if not flags:
            self._expect(action, square)
        self._hand.lift(finger)

    def _change_tool(self):
        tool = "flag" if self._tool == "reveal" else "reveal"
        box = self._player.find(f"[data-do={tool}-tool]").bounding_box()
        self._hand.press((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        self._player.find(f"[data-do={tool}-tool][aria-pressed=true]").wait_for()
        self._tool = tool

    # Gestures that must leave the board as it is

    def _rest_then_drag(self):
        finger = self._land(self._pick_tempting())
        self._hand.wait(self._random.uniform(370, 500))
        self._hand.move({finger: self._inwards(finger, 24, 120)}, 80, steps=3)
        self._let_go(finger)

    def _slow_drag(self):
        finger = self._land(self._pick_tempting())
        shift = self._inwards(finger, 20, 60)
        self._hand.move({finger: shift}, self._random.uniform(250, 700), steps=8)
        self._let_go(finger)

    def _pinch(self):
        point = self._pick_tempting()
        other_point = self._pick_tempting(away_from=point)
        one = self._land(point)
        self._hand.wait(self._random.uniform(0, 30))
        self._zoom(one, self._land(other_point))

    def _late_second_finger(self):
        point = self._pick_tempting()
        other_point = self._pick_tempting(away_from=point)
        way = self._random.choice(["pinches", "drags alone", "taps during a pan"])
        self._story.append(f"the second finger {way}")
        one = self._land(point)
        if way == "taps during a pan":
            dx, dy = self._inwards(one, 30, 60)
            self._hand.move({one: (dx, dy)}, 60, steps=3)
            other = self._land(other_point)
            self._hand.wait(40)
            self._hand.lift(other)
            self._hand.move({one: (dx / 3, dy / 3)}, 30)
            self._let_go(one)
            return
        self._hand.wait(self._random.uniform(100, 500))
        other = self._land(other_point)
        if way == "pinches":
            self._zoom(one, other)
        else:
            self._hand.move({other: self._inwards(other, 24, 60)}, 80, steps=3)
            self._let_go(one, other)

    def _fling_and_stop(self):
        ways = [way for way, room in self._window.room.items() if room >= ROOM_TO_GLIDE]
        if not ways:
            return False
        way, point = self._random.choice(ways), self._pick_tempting()
        if not self._glides.reach:
            self._glides.run_out(self._aim.middle, way)
            self._look()
            return False
        ms = self._random.uniform(*(30, 120) if self._tool == "reveal" else (370, 450))
        self._story.append(f"flung towards {way}, and touched for {ms:.0f} ms")
        stopped = self._glides.stop(
            self._aim.middle,
            way,
            lambda: self._hand.press(point, ms),
            after_ms=self._random.uniform(40, 200),
        )
        self._look()
        if not stopped:
            self._model = None  # the touch came too late, and may rightly have been a tap
        return stopped

    # Fingers

    def _land(self, point):
        radius = self._random.uniform(4, 15)
        self._story.append(f"landed at ({point[0]:.1f}, {point[1]:.1f}), radius {radius:.0f}")
        return self._hand.land(point, radius)

    def _tap_at(self, point):
        finger = self._land(point)
        self._wobble([finger], self._random.uniform(20, 90))
        self._hand.lift(finger)

    def _wobble(self, fingers, ms):
        shifts = {
            finger: _shift(self._random.uniform(0, math.tau), self._random.uniform(0, WOBBLE))
            for finger in fingers
        }
        self._hand.move(shifts, ms)

    def _inwards(self, finger, least, most):
        """A shift roughly towards the middle of the view, so that it stays on the screen."""
        x, y = self._aim.middle
        angle = math.atan2(y - finger.y, x - finger.x) + self._random.uniform(-0.6, 0.6)
        dx, dy = _shift(angle, self._random.uniform(least, most))
        self._story.append(f"dragged by ({dx:.0f}, {dy:.0f})")
        return dx, dy

    def _zoom(self, one, other):
        """Large squares are pinched smaller, if the fingers have room, and others larger."""
        span = math.dist((one.x, one.y), (other.x, other.y))
        each = self._random.uniform(18, 30)
        if self._aim.square_size > 28 and span > 3 * each:
            each = -each
        self._story.append(f"each finger spread by {each:.0f}")
        dx, dy = _shift(math.atan2(other.y - one.y, other.x - one.x), each)
        self._hand.move({one: (-dx, -dy), other: (dx, dy)}, 100, steps=3)
        self._let_go(one, other)

    def _let_go(self, *fingers):
        self._hand.wait(STANDSTILL_MS)
        self._hand.lift(*self._random.sample(fingers, len(fingers)))
        self._look()

    # Choosing a square

    def _look(self):
        """Bring the game back into view once nothing moves, and see where the squares are."""
        self._page.wait_until_at_rest()
        if self._player.where.evaluate("visualViewport.scale") != 1:
            self._fail("the page zoomed, not the board")
        if self._page.place != [0, 0]:
            self._page.go_to(0, 0)
        wait_for_squares(self._player)
        self._aim = Aim(self._player, self._random)

    def _pick(self, suits, away_from=None):
        """A square that suits, and a point in it."""
        squares = self._random.sample(self._aim.squares, len(self._aim.squares))
        for square in filter(suits, squares):
            point = self._aim.point_in(square)
            if point and (not away_from or math.dist(point, away_from) >= THUMBS_APART):
                self._story.append(f"aimed at {square}")
                return square, point
        raise NoSquare

    def _pick_for(self, action):
        rows = self._model.rows
        return self._pick(lambda square: self._is_useful(action, square, rows))

    def _pick_tempting(self, away_from=None):
        """A point where a tap or a hold would change the board."""
        rows = self._model.rows
        return self._pick(
            lambda square: _sign(rows, square) == "#" or self._chords(square, rows), away_from
        )[1]

    def _is_useful(self, action, square, rows):
        """Whether the action changes the board there, without losing the game."""
        sign = _sign(rows, square)
        if sign.isdigit():
            return self._chords(square, rows)
        if action == "flag":
            return self._is_mine(square) or sign == "F" or self._random.random() < 0.1
        return sign == "#" and not self._is_mine(square)

    def _chords(self, square, rows):
        """A number with its mines flagged, no other flag, and something left to open."""
        x, y = square
        around = [
            (column, row)
            for row in range(max(0, y - 1), min(self._level.height, y + 2))
            for column in range(max(0, x - 1), min(self._level.width, x + 2))
        ]
        return (
            _sign(rows, square) in "12345678"
            and all((_sign(rows, at) == "F") == self._is_mine(at) for at in around)
            and any(_sign(rows, at) == "#" for at in around)
        )

    # The model

    def _is_mine(self, square):
        return _sign(self._layout, square) == "*"

    def _needs_a_new_game(self):
        if self._model is None or self._model.status != "playing":
            return True
        rows = self._model.rows
        return sum(_sign(rows, at) == "#" and not self._is_mine(at) for at in self._aim.squares) < 8

    def _new_game(self):
        width, height, mines = self._level.size
        signs = self._random.sample("*.", width * height, counts=[mines, width * height - mines])
        self._layout = ["".join(signs[y * width : (y + 1) * width]) for y in range(height)]
        self._model = Play(Layout.from_rows(self._layout))
        self._player.lay(self._layout)
        flags = self._player.find("[data-do=flag-tool][aria-pressed=true]").count()
        self._tool = "flag" if flags else "reveal"
        self._look()

    def _expect(self, action, square):
        """Either action chords on a number."""
        flags = action == "flag" and not _sign(self._model.rows, square).isdigit()
        (self._model.flag if flags else self._model.reveal)(*square)

    def _compare(self, when="afterwards"):
        expected = self._model.rows
        self._player.settle()
        if self._player.rows == expected:
            return
        with suppress(OutOfPatience):
            self._player.where.wait_for_function(SHOWS, arg=",".join(expected), timeout=PATIENCE)
        wrong = [
            f"({x}, {y}) shows {shown} for {meant}"
            for y, pair in enumerate(zip(self._player.rows, expected, strict=True))
            for x, (shown, meant) in enumerate(zip(*pair, strict=True))
            if shown != meant
        ]
        if wrong:
            self._fail(f"{when}, {', '.join(wrong[:6])}")


def _sign(rows, square):
    return rows[square[1]][square[0]]


def _shift(angle, length):
    return length * math.cos(angle), length * math.sin(angle)
