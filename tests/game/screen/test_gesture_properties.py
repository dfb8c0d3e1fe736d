"""Any fingers, in any order, judged afterwards from the whole story of each."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from pencil_mines.screen.gestures import CHORD, MARK, OPEN, SLIP, TAKE_BACK, Finger, Gestures

HOLD_MS = 350
names = st.integers(0, 2)
pauses = st.sampled_from([0, 20, 120, 400, 3000])
meanings = st.sampled_from([(OPEN, MARK), (MARK, OPEN), (CHORD, CHORD), None])  # None: off board
shifts = st.tuples(*[st.sampled_from([0, 0, 3, -6, 9, 14, -40])] * 2)
touches = st.tuples(st.just("touch"), names, pauses, meanings)  # lands, or lifts if it is down
events = st.one_of(
    touches,
    touches,
    st.tuples(st.just("move"), names, pauses, shifts),
    st.tuples(st.sampled_from(["timer"] * 4 + ["glide", "cancel"]), names, pauses, st.none()),
)


class Story:
    """One finger's life. Each has a square of its own, so its actions can be told apart."""

    def __init__(self, number, meaning, ms, others):
        self.square, self.meaning, self.landed_at = (number, 0), meaning, ms
        self.point, self.lasted, self.actions = (100.0 * number, 0.0), None, []
        self.was_interrupted = any(other.meaning and other.was_panning for other in others)
        self.paths = {finger: [finger.point] for finger in (self, *others)}
        for other in others:
            other.paths[self] = [self.point]

    @property
    def was_panning(self):
        moved = [math.dist(path[0], point) for path in self.paths.values() for point in path]
        return self.was_interrupted or max(moved) > SLIP

    @property
    def meant(self):
        if self.was_panning or not self.meaning:
            return []
        return [self.meaning[self.lasted >= HOLD_MS]]

    @property
    def outcome(self):
        left = []
        for kind in self.actions:
            if kind == TAKE_BACK:
                assert left.pop() == MARK
            else:
                left.append(kind)
        return left


def perform(script):
    gestures, down, stories, ms = Gestures(), {}, [], 0
    for kind, name, pause, detail in [*script, *[("lift", name, 0, None) for name in range(3)]]:
        ms += pause
        story, actions = down.get(name), []
        if kind == "touch" and not story:
            story = down[name] = Story(len(stories), detail, ms, list(down.values()))
            stories.append(story)
            on_board = (story.square, *detail, HOLD_MS) if detail else ()
            gestures.land(name, Finger(story.point, ms, *on_board))
        elif not story:
            continue
        elif kind in ("touch", "lift"):
            del down[name]
            story.lasted = ms - story.landed_at
            actions = gestures.lift(name, story.point, ms)
        elif kind == "move":
            story.point = (story.point[0] + detail[0], story.point[1] + detail[1])
            for witness in down.values():
                witness.paths[story].append(story.point)
            actions = gestures.move(name, story.point)
        elif kind == "timer":
            actions = gestures.hold(name)
        else:
            for witness in down.values():
                witness.was_interrupted = True
            if kind == "cancel":
                del down[name]
            actions = gestures.spoil() if kind == "glide" else gestures.cancel(name)
        for action, (number, _) in actions:
            if action in (OPEN, CHORD):
                assert stories[number] is story and story.lasted is not None, "before its lift"
            stories[number].actions.append(action)
    assert not gestures.fingers and not gestures.pressed
    return stories


@settings(max_examples=1000)
@given(st.lists(events, min_size=4, max_size=30))
def test_each_finger_does_just_what_it_meant_and_opens_only_at_its_lift(script):
    for story in perform(script):
        assert story.outcome == story.meant
