"""Playing on a site whose publisher chose its levels and a new player's options."""

import pytest

from pencil_mines_builder.pack import pack_page
from tests.support.boards import SMALL
from tests.support.player import PHONE
from tests.support.serving import serve
from tests.support.sites import build_site, settings_for

pytestmark = pytest.mark.long

OPTIONS = {"questions": "on", "theme": "dark", "mode": "safe-start", "hold": "500"}
CHOICES = {"levels": ("easy", "hard", "daily"), "options": OPTIONS}
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"


@pytest.fixture(scope="module")
def site(runtime):
    with serve(build_site(runtime=runtime, **CHOICES)) as url:
        yield url


def theme(player):
    return player.find("html").get_attribute("data-theme")


def marked_twice(player):
    player.lay(SMALL, (0, 0))
    for _ in range(2):
        player.click(0, 2, "right")
    return player.rows[2][0]


def check_new_player(player):
    assert (theme(player), player.state["mode"]) == ("dark", "safe-start")
    assert marked_twice(player) == "?"
    player.open_setup("options")
    assert player.find("[data-option=questions]").is_checked()
    assert player.find("[data-option=hold]").input_value() == "500"
    assert not player.find("[data-mode=no-guess]").is_checked()
    assert player.find("[data-mode=random]").is_visible()


@pytest.mark.parametrize("before", [None, BLOCKED], ids=["storage", "no storage"])
@pytest.mark.parametrize("path", ["", "de/embed/#slot=post"])
def test_a_new_player_gets_the_sites_options(visit, path, before):
    check_new_player(visit(path, before=before))


def test_a_new_player_of_the_packed_file_gets_them_too(visit, tmp_path):
    page = tmp_path / "mines.html"
    page.write_bytes(pack_page(settings_for(**CHOICES), "en", warn=pytest.fail))
    check_new_player(visit(page.as_uri()))


def test_choosing_the_shipped_default_lasts_and_is_seen_before_the_game_loads(visit, site):
    player = visit()
    player.choose("questions", False)
    player.choose("theme", "auto")
    assert (theme(player.reload()), marked_twice(player)) == ("auto", "#")
    player.page.route("**/game.*.js", lambda route: route.fulfill(body=""))
    player.page.reload()
    assert theme(player) == "auto"


def test_with_flip_on_the_first_tap_opens_and_the_next_flags(visit, runtime):
    with serve(build_site(runtime=runtime, options={"flip": "on"})) as url:
        player = visit(url, PHONE)
        player.lay(SMALL)
        with player.timers_stopped():
            player.tap(0, 0)
            player.tap(0, 2)
        assert player.rows[:3] == ["00000", "11011", "F212#"]


@pytest.mark.parametrize(
    ("link", "level"), [("#level=expert", "expert"), ("#width=7&height=6&mines=9", "custom")]
)
@pytest.mark.parametrize("path", ["", "en/embed/"])
def test_a_level_that_is_not_offered_plays_from_a_link_and_is_saved(visit, site, path, link, level):
    player = visit(path + link)
    player.click(3, 3)
    player.wait_for("playing")
    assert (player.go(site + path).status, player.state["level"]) == ("paused", level)
    player.open_setup()
    player.find("[data-mode=no-guess]").check()
    player.find("[data-level=hard]").click()
    assert (player.state["level"], player.state["mode"]) == ("hard", "no-guess")


def test_a_level_that_is_not_offered_has_a_row_once_it_has_records(visit):
    def rows():
        player.open_setup("records")
        names = player.find("[data-record]:visible th").all_inner_texts()
        player.close_setup()
        return names

    player = visit()
    assert rows() == ["Easy", "Hard", "Daily"]
    player.lay(SMALL, (0, 0))
    player.click(0, 2)
    assert rows() == ["Easy", "Hard", "Daily", "Custom"]


def test_new_game_leads_from_the_daily_board_to_a_level_that_is_offered(visit):
    player = visit("#level=daily")
    player.do("new-game")
    assert player.state["level"] == "easy"


@pytest.mark.parametrize(
    ("only", "control"), [("daily", "[data-level=daily]"), ("custom", "[data-custom=play]")]
)
def test_a_site_without_any_preset_plays(visit, runtime, only, control):
    with serve(build_site(runtime=runtime, levels=(only,), default_level="medium")) as url:
        player = visit(url)
        player.open_setup()
        player.find(control).click()
        assert player.state["level"] == only
