"""<pencil-mines> in every kind of box that a blog has."""

import pytest

from tests.builder.hosting.layouts import BOXES, LAYOUTS, SHRINKING, STAND_IN
from tests.support.player import DESKTOP, Player, phone

pytestmark = pytest.mark.long

VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">'


@pytest.fixture(params=[DESKTOP, phone(360, 640)], ids=["desktop", "phone"])
def device(request):
    return request.param


@pytest.fixture
def show(post, context):
    """Shows a layout, and gives the frame's box. What is in the frame cannot affect its width."""
    context.route("**/embed/*", lambda route: route.fulfill(body=""))
    page = post(VIEWPORT)

    def show(layout, level="expert"):
        element = f'<pencil-mines id="game" level="{level}"></pencil-mines>'
        code = VIEWPORT + layout.replace("@", element)
        page.evaluate("(code) => (document.body.innerHTML = code)", code)
        page.evaluate("void game.state().catch(() => {})")
        Player(page).settle()
        return page.locator("#game iframe").bounding_box()

    return show


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def test_it_fills_its_column_and_moves_nothing(player, show):
    page = player.page
    for name, layout in LAYOUTS.items():
        frame, column = show(layout), page.locator("#column").bounding_box()
        assert (frame["x"], frame["width"]) == pytest.approx((column["x"], column["width"])), name
        assert not scrolls_sideways(page), name
        around_the_game = page.evaluate(BOXES)
        page.evaluate(STAND_IN)
        assert around_the_game == page.evaluate(BOXES), name


def test_a_box_that_shrinks_to_fit_gives_it_the_levels_width_if_there_is_room(player, show):
    for layout in SHRINKING:
        assert show(layout, "easy")["width"] == 320, layout
        assert 350 < show(layout)["width"] <= 728, layout
        assert not scrolls_sideways(player.page), layout


def test_it_obeys_the_hosts_rules(player, show):
    middle = player.page.viewport_size["width"] / 2
    frame = show("<style>main > * { max-width: 300px; margin: auto }</style><main>@</main>")
    assert (frame["x"], frame["width"]) == (middle - 150, 300)
    assert show("<style>pencil-mines { width: 200px }</style>@")["width"] == 200
    player.page.evaluate("game.hidden = true")
    assert player.page.locator("#game iframe").bounding_box() is None


def test_it_keeps_its_layout_under_a_policy_that_forbids_inline_styles(post):
    policy = '<meta http-equiv="Content-Security-Policy" content="style-src \'none\'">'
    page = post('<pencil-mines id="game"></pencil-mines>', head=policy)
    assert page.evaluate("getComputedStyle(game).display") == "block"
