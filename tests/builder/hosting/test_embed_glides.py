"""A blog glides around an embed from another site, which hears none of its scroll events."""

import pytest

from pencil_mines.rules.levels import LEVELS
from pencil_mines.sharing.embed_code import frame_size
from tests.builder.hosting.playing import enter
from tests.support.glide_checks import STOPPING_TOUCHES, GlidingGame
from tests.support.player import PHONE, phone

pytestmark = pytest.mark.long

# Chromium gives the frame a process of its own, and a glide belongs to the one where it began.
FLINGS = {"flung by the post": (180, 180), "flung by the embed": (180, 500)}


@pytest.fixture
def device():
    return PHONE


@pytest.fixture(params=FLINGS)
def game(request, blog, site_url):
    level = LEVELS["hard"]
    width, height = frame_size(level)
    other_site = site_url.replace("127.0.0.1", "localhost")
    post = blog(
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<div style="height:260px"></div>'
        f'<iframe src="{other_site}en/embed/#level=hard" width="{width}" height="{height}"'
        ' style="border:0;max-width:100%"></iframe>'
        '<div style="height:3000px"></div>'
    )
    return GlidingGame(
        enter(post),
        (level.width, level.height),
        "html",
        sweep=65,
        fling_from=FLINGS[request.param],
        touch_at=(180, 360),
    )


@pytest.mark.parametrize("touch", STOPPING_TOUCHES)
def test_stopping_the_blogs_glide_opens_nothing(game, touch):
    game.check_that_stopping_opens_nothing(*STOPPING_TOUCHES[touch])


def test_taps_and_holds_work_once_the_blogs_glide_has_ended(game):
    game.check_that_touches_work_afterwards()


@pytest.mark.parametrize("device", [phone(360, 1300)], ids=["a tall screen"])
def test_the_element_notices_a_glide_during_which_it_shows_whole(blog, site_url):
    other_site = site_url.replace("127.0.0.1", "localhost")
    post = blog(
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<script src="{other_site}widget.js"></script>'
        '<pencil-mines level="hard" style="margin:520px 0 3000px"></pencil-mines>'
    )
    post.evaluate("document.querySelector('pencil-mines').state()")
    level = LEVELS["hard"]
    size = (level.width, level.height)
    game = GlidingGame(
        enter(post), size, "html", sweep=65, fling_from=(180, 180), touch_at=(180, 620)
    )
    game.check_that_stopping_opens_nothing(*STOPPING_TOUCHES["a short touch"])
    game.check_that_touches_work_afterwards()
