"""Random play with fingers as people have them: no wrong square, lost tap or unmeant opening."""

import pytest

from pencil_mines.rules.levels import LEVELS
from tests.support.fingers import slow_down
from tests.support.human_player import ROUND, HumanPlayer
from tests.support.player import PHONE


@pytest.mark.parametrize(
    "level",
    ["hard", *(pytest.param(it, marks=pytest.mark.long) for it in ("expert", "extraterrestrial"))],
)
@pytest.mark.parametrize(
    ("seed", "gestures"), [(1, 36), pytest.param(2, 334, marks=pytest.mark.long)]
)
def test_no_gesture_is_misread(visit, level, seed, gestures):
    player = visit(device=PHONE)
    slow_down(player.page)
    human = HumanPlayer(player, LEVELS[level], f"{level} {seed}")
    human.play(gestures)
    # Only the largest board has room for a glide, and a busy machine can miss a few of those.
    needs_glides = level == "extraterrestrial" and gestures > 100
    assert set(ROUND) - set(human.made) <= (set() if needs_glides else {"fling_and_stop"})
