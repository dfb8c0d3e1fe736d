import pytest

from tests.support.boards import HELD_CLOCK, OPENED, SMALL, dealt, first_mine


@pytest.fixture
def player(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    return player


def test_a_game_is_won_and_another_lost(visit):
    player = visit()
    layout = dealt(player, (3, 4))
    player.click(3, 4)
    player.wait_for("playing")
    player.clear(layout)
    assert player.status == "won" and "Cleared in" in player.message
    player.do("try-again")
    player.click(3, 4)
    player.click(*first_mine(layout))
    assert player.status == "lost" and player.drawn == player.rows
    assert "".join(player.drawn).count("*") == 9


def test_the_right_button_flags_on_the_press(player):
    player.page.mouse.move(*player.centre(0, 2))
    player.page.mouse.down(button="right")
    assert player.drawn[2] == "F212#"
    player.page.mouse.up(button="right")
    assert player.drawn[2] == "F212#"
    assert player.find("[data-part=mines-left]").inner_text() == "2"


def test_the_left_button_opens_on_the_release_under_the_pointer(player):
    mouse = player.page.mouse
    mouse.move(*player.centre(0, 2))
    mouse.down()
    mouse.move(*player.centre(1, 3))
    assert player.drawn == OPENED
    assert player.find("[data-pressed]").get_attribute("data-x") == "1"
    mouse.up()
    assert player.drawn[2:] == ["#212#", "#2###"]
    assert not player.find("[data-pressed]").count()


def test_a_release_off_the_board_opens_nothing(player):
    player.page.mouse.move(*player.centre(0, 2))
    player.page.mouse.down()
    player.page.mouse.move(5, 5)
    player.page.mouse.up()
    assert player.drawn == OPENED


@pytest.mark.parametrize("button", ["left", "middle"])
def test_a_click_on_a_number_chords(player, button):
    player.click(0, 2, "right")
    player.click(2, 3, "right")
    player.click(1, 2, button)
    assert player.drawn[3] == "12F##"


@pytest.mark.parametrize("first", ["left", "right"])
def test_both_buttons_chord_once_and_the_other_release_does_nothing(player, first):
    player.click(0, 2, "right")
    player.click(2, 3, "right")
    mouse = player.page.mouse
    mouse.move(*player.centre(1, 2))
    mouse.down(button="left")
    mouse.down(button="right")
    mouse.up(button=first)
    mouse.move(*player.centre(4, 2))
    mouse.up(button="right" if first == "left" else "left")
    assert player.drawn[2:] == ["F212#", "12F##"]


def test_a_screen_readers_bare_click_opens_a_square(player):
    player.square(1, 3).dispatch_event("click")
    assert player.drawn[3] == "#2###"


def test_new_game_acts_at_once_and_offers_the_old_one_back(visit):
    player = visit()
    player.click(3, 4)
    player.wait_for("playing")
    before = player.drawn
    player.do("new-game")
    assert player.status == "ready" and set("".join(player.drawn)) == {"#"}
    player.find("[data-part=offer]").click()
    assert (player.status, player.drawn) == ("playing", before)


def test_the_flag_tool_swaps_the_buttons_and_its_button_can_never_open(player):
    player.do("flag-tool")
    player.click(0, 2)
    mouse = player.page.mouse
    mouse.move(*player.centre(3, 2))
    mouse.down()
    mouse.move(*player.centre(4, 2))
    mouse.up()
    assert player.drawn[2] == "F212#"


def test_a_double_click_on_resume_does_not_reach_the_square_beneath(visit):
    player = visit()
    player.lay("*.* .*. *.*", start=(1, 0))
    player.do("pause")
    player.find(".cover [data-do=pause]").dblclick()
    assert player.status == "playing"


def test_a_pens_side_button_flags(player):
    x, y = player.centre(0, 2)
    event = {"pointerType": "pen", "button": 2, "isPrimary": True, "clientX": x, "clientY": y}
    for name in ("pointerdown", "pointerup"):
        player.square(0, 2).dispatch_event(name, event)
    assert player.drawn[2] == "F212#"


@pytest.mark.parametrize("command", ["try-again", "undo"])
def test_a_double_click_after_a_loss_does_not_reach_the_tool_beneath(player, command):
    player.click(0, 2)
    player.page.evaluate("""() => {
        window.clicked = [];
        const note = ({ target }) => clicked.push(target.closest("button")?.dataset.do);
        document.querySelector(".dock").addEventListener("click", note);
    }""")
    player.find(f"[data-do={command}]").dblclick()
    assert player.page.evaluate("clicked") == [command]


def test_quick_clicks_after_resume_or_after_a_slide_all_count(player):
    mouse = player.page.mouse
    player.do("pause")
    player.find(".cover [data-do=pause]").click()
    for count, square in enumerate([(0, 2), (4, 2)], 1):
        mouse.move(*player.centre(*square))
        mouse.down(button="right", click_count=count)
        mouse.up(button="right", click_count=count)
    mouse.move(*player.centre(0, 3))
    mouse.down()
    mouse.move(*player.centre(1, 3))
    mouse.up()
    mouse.move(*player.centre(0, 3))
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    assert player.drawn[2:] == ["F212F", "12###"]


def test_a_game_taken_back_from_a_running_one_shows_its_own_time_at_once(visit):
    player = visit(before=HELD_CLOCK)
    player.lay(SMALL, start=(0, 0))
    player.page.evaluate("pass(600000)")
    player.lay(SMALL, start=(0, 0))
    time = player.page.evaluate("""() => {
        document.querySelector("[data-part=offer]").click();
        return document.querySelector("[data-part=time]").textContent;
    }""")
    assert time == "10:00"
