"""A lesson on unmodified Brython. Any console error fails it."""

import pytest

from tests.support.learner import Learner
from tests.support.serving import serve
from tests.support.sites import build_site

pytestmark = pytest.mark.long


def test_a_lesson_explains_and_is_solved_on_its_page_and_starts_in_a_frame(player, blog):
    with serve(build_site(runtime="stock", languages=("en",))) as url:
        player.page.goto(url + "en/learn/#1-1")
        learner = Learner(player.page, "1-1").arrive()
        learner.solve(learner.by_mouse)
        assert learner.progress == "Solved: 1 of 3"
        learner.do("another")
        learner.wait_for_board().do("show")
        learner.find("[data-reason] [role=status]:not(:empty)").wait_for()

        page = blog(f'<script src="{url}widget.js"></script><pencil-mines id="it" lesson="1-2">')
        assert "shows a lesson" in page.evaluate("it.state().catch((error) => error.message)")
