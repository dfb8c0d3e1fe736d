import pytest

from tests.support.boards import HELD_CLOCK, OPENED, SET_HIDDEN, SMALL
from tests.support.player import Player

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem("filler" + n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def started(visit, **choices):
    player = visit(**choices)
    player.lay(SMALL, start=(0, 0))
    return player


def test_a_reload_in_mid_game_comes_back_paused_in_any_language(visit, site):
    player = started(visit, before=HELD_CLOCK)
    player.click(0, 2, "right")
    player.page.evaluate("pass(61500)")
    assert player.reload().status == "paused"
    assert player.go(site + "de/index.html").find("[data-part=time]").inner_text() == "01:01"
    player.do("pause")
    assert (player.status, player.drawn[2]) == ("playing", "F212#")


def test_a_hidden_tab_and_a_changed_device_clock_fake_no_time(visit):
    player = started(visit, before=HELD_CLOCK)
    player.page.evaluate("pass(1000); Date.now = () => 0")
    player.page.evaluate(SET_HIDDEN, True)
    player.page.evaluate("pass(50000)")
    player.page.evaluate(SET_HIDDEN, False)
    player.page.evaluate("pass(500)")
    assert (player.status, player.state["elapsedMs"]) == ("playing", 1500)


def test_a_page_restored_from_history_takes_over_what_was_played_meanwhile(visit, site):
    player = started(
        visit,
        before=HELD_CLOCK + ";addEventListener('storage', (e) => e.stopImmediatePropagation())",
    )
    player.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide')); pass(9000)")
    other = Player(player.page.context.new_page()).go(site)
    other.call("resume")
    other.call("flag", 0, 2)
    other.call("pause")
    player.wait_until("Object.values(localStorage).some((text) => text.includes('f,0,2'))")
    player.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    state = player.call("resume")
    assert (state["rows"][2], state["elapsedMs"]) == ("F212#", 0)


@pytest.mark.long
def test_a_second_tab_follows_the_first(visit, site):
    one = started(visit, before=HELD_CLOCK)
    other = Player(one.page.context.new_page()).go(site)
    assert other.status == "paused"
    one.clear(SMALL)
    other.wait_for("won")
    other.open_setup("records")
    assert other.find("[data-record=custom] td").all_inner_texts()[:2] == ["1", "1"]


def test_a_tab_that_is_killed_loses_no_move(visit, site):
    player = started(visit)
    player.click(0, 3)
    stored = player.page.evaluate("JSON.stringify(localStorage)")  # before any pagehide
    again = visit(before=f"Object.assign(localStorage, {stored})")
    assert again.call("resume")["rows"][3] == "1####"


def test_with_storage_blocked_the_game_plays_and_says_so(visit):
    player = started(visit, before=BLOCKED)
    assert player.drawn == OPENED and "can't be saved" in player.message
    player.choose("questions")
    player.clear(SMALL)
    assert player.status == "won"


def test_with_storage_full_the_game_says_so_and_saves_again_when_it_can(visit):
    player = started(visit)
    player.page.evaluate(FILL)
    for square in ((0, 2), (4, 2), (2, 3), (0, 3)):
        player.call("flag", *square)
    assert "can't be saved" in player.message
    player.page.evaluate("localStorage.removeItem('filler0')")
    player.call("flag", 0, 3)
    assert "can't be saved" not in player.message
    assert player.reload().call("resume")["rows"][2:] == ["F212F", "##F##"]


def test_with_storage_cleared_in_mid_game_the_clock_goes_on_and_the_next_move_is_saved(visit):
    player = started(visit, before=HELD_CLOCK)
    player.page.evaluate("localStorage.clear(); pass(1900)")
    player.wait_until("document.querySelector('[data-part=time]').textContent === '00:01'")
    player.page.evaluate("pass(2000)")
    player.wait_until("document.querySelector('[data-part=time]').textContent === '00:03'")
    player.call("flag", 0, 2)
    assert player.reload().call("resume")["rows"][2] == "F212#"


def test_a_paused_game_is_saved_again_when_another_tab_clears_storage(visit, site):
    player = started(visit)
    player.call("flag", 0, 2)
    player.call("pause")
    other = player.page.context.new_page()
    other.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
    other.goto(site.replace("/mines/", "/blank"))
    other.evaluate("localStorage.clear()")
    other.wait_for_function("Object.values(localStorage).some((text) => text.includes('f,0,2'))")
    assert player.reload().call("resume")["rows"][2] == "F212#"


def test_with_storage_full_an_unstarted_game_makes_room_for_a_move(visit):
    player = visit()
    player.call("newGame", {"level": "superhuman"})
    player.lay(SMALL, start=(0, 0))
    player.open_setup()  # by then, what loads late is there
    player.close_setup()
    player.page.evaluate(FILL)
    player.call("flag", 0, 2)
    assert "can't be saved" not in player.message
    assert player.reload().call("resume")["rows"][2] == "F212#"


def test_a_damaged_save_is_explained(visit):
    player = visit(before="localStorage['pencil-mines:/mines/:game//easy'] = 'pencil-mines game 1'")
    assert player.status == "ready" and "was damaged" in player.message
