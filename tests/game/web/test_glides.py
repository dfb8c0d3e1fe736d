"""A touch that stops a glide opens nothing, and the touches after a glide work as ever."""

import pytest

from tests.support.fingers import slow_down
from tests.support.glide_checks import STOPPING_TOUCHES, GlidingGame
from tests.support.player import PHONE

pytestmark = pytest.mark.long


@pytest.fixture(params=["the board glides", "the page glides"])
def game(request, visit):
    player = visit(device=PHONE)
    slow_down(player.page)
    if request.param == "the board glides":
        return GlidingGame(
            player, (100, 100), ".window", sweep=140, fling_from=(150, 400), touch_at=(150, 280)
        )
    return GlidingGame(
        player, (12, 16), "html", sweep=65, fling_from=(180, 400), touch_at=(180, 160)
    )


@pytest.mark.parametrize("touch", STOPPING_TOUCHES)
def test_stopping_a_glide_opens_nothing(game, touch):
    game.check_that_stopping_opens_nothing(*STOPPING_TOUCHES[touch])


def test_taps_and_holds_work_once_a_glide_has_ended(game):
    game.check_that_touches_work_afterwards()
