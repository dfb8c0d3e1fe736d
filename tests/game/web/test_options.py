import pytest

from tests.support.boards import HELD_CLOCK, SMALL
from tests.support.fingers import HOLD_MS, Hand
from tests.support.player import PHONE

pytestmark = pytest.mark.long


def playing(visit, option, value=True, **choices):
    player = visit(**choices)
    player.choose(option, value)
    player.reload().lay(SMALL, start=(0, 0))
    return player


def test_flip_swaps_the_buttons(visit):
    player = playing(visit, "flip")
    player.click(0, 2)
    player.click(0, 3, "right")
    assert player.drawn[2:] == ["F212#", "1####"]


def test_flip_starts_the_switch_on_flag(visit):
    player = playing(visit, "flip", device=PHONE)
    assert player.find("[data-do=flag-tool]").get_attribute("aria-pressed") == "true"
    player.tap(0, 2)
    Hand(player.page).press(player.centre(0, 3), HOLD_MS)
    assert player.drawn[2:] == ["F212#", "1####"]


def test_question_marks(visit):
    player = playing(visit, "questions")
    player.click(0, 3, "right")
    player.click(0, 3, "right")
    assert player.drawn[3] == "?####"
    player.click(0, 3)
    assert player.drawn[3] == "1####"


def test_chording_off(visit):
    player = playing(visit, "chording", False)
    player.click(0, 2, "right")
    player.click(2, 3, "right")
    player.click(1, 2)
    assert player.drawn[3] == "##F##"


def test_the_score_is_shown_live(visit):
    player = playing(visit, "score")
    player.click(0, 3)
    score = player.find("[data-part=score]")
    assert score.is_visible() and score.inner_text() == "14"


def test_the_hold_delay_sets_the_timer(visit):
    player = playing(visit, "hold", "800", device=PHONE)
    with player.timers_stopped():
        player.touch("touchStart", player.centre(0, 2))
        player.wait_until("stoppedTimers.some(([, delay]) => delay == 800)")
        player.touch("touchCancel")


@pytest.mark.parametrize("wanted", [True, False])
def test_vibration(visit, wanted):
    spy = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"
    player = playing(visit, "vibration", wanted, device=PHONE, before=spy)
    player.tap(0, 3)
    player.hold(0, 2)
    assert player.page.evaluate("buzzes") == int(wanted)


def test_a_chosen_theme_beats_the_devices_and_a_links_is_not_saved(visit, site):
    def scheme():
        return player.page.evaluate("getComputedStyle(document.documentElement).colorScheme")

    player = playing(visit, "theme", "dark", color_scheme="light")
    assert scheme() == "dark"
    player.go(site + "?theme=light")
    assert scheme() == "light"
    player.go(site)
    assert scheme() == "dark"


def test_the_no_guessing_switch_and_the_choice_beneath_it(visit):
    player = visit()
    player.open_setup()
    assert not player.find("[data-mode=random]").is_visible()
    player.find("[data-mode=no-guess]").uncheck()
    assert player.state["mode"] == "safe-start"
    player.find("[data-mode=random]").check()
    player.close_setup()
    assert "Even the first can be a mine" in player.message
    assert player.reload().state["mode"] == "random"


@pytest.fixture
def struck(visit):
    player = playing(visit, "disarm", before=HELD_CLOCK)
    player.click(0, 2)
    assert (player.status, player.drawn[2]) == ("disarming", "!212#")
    return player


@pytest.mark.parametrize("button", ["left", "right"])
def test_disarm_saved(struck, button):
    struck.click(0, 3)
    struck.click(0, 2, button)
    assert (struck.status, struck.drawn[2:]) == ("playing", ["F212#", "#####"])
    assert struck.state["aided"]


def test_disarm_missed(struck):
    struck.page.evaluate("pass(3000)")
    struck.wait_for("lost")
    assert struck.drawn[2] == "!212*"


def test_a_reload_during_the_three_seconds_keeps_the_time_left(struck):
    struck.page.evaluate("pass(2000)")
    assert struck.reload().status == "paused"
    struck.do("pause")
    assert (struck.status, struck.state["elapsedMs"]) == ("disarming", 2000)
    struck.page.evaluate("pass(1000)")
    struck.wait_for("lost")


def test_quick_flags(visit):
    player = playing(visit, "quick_flags")
    player.click(0, 1)
    assert player.drawn[2] == "F212#" and not player.state["aided"]


def test_numbers_with_all_their_flags_fade(visit):
    def faded():
        cells = player.find("[role=gridcell][data-faded]")
        return cells.evaluate_all("(all) => all.map(({ dataset: { x, y } }) => [+x, +y])")

    player = playing(visit, "fade")
    player.click(0, 2, "right")
    assert faded() == [[0, 1], [1, 1]] and not player.state["aided"]
    player.choose("fade", False)
    assert faded() == []


@pytest.mark.parametrize("script", [None, "delete Navigator.prototype.vibrate"])
def test_vibration_is_offered_only_where_it_can_work(visit, script):
    player = visit(device=PHONE, before=script)
    player.open_setup("options")
    assert player.find("[data-option=vibration]").is_visible() == (not script)
