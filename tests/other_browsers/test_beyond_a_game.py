"""Reviews, lessons, the solver, the calendar and pasted boards in Firefox and WebKit."""

import pytest

from pencil_mines import Position, hint
from tests.other_browsers.player import ENTER
from tests.other_browsers.test_playing import begin_small

pytestmark = pytest.mark.other_browsers


def test_a_lost_game_is_reviewed_and_its_link_shows_the_same(player, site):
    player.go(site)
    begin_small(player)
    player.click(0, 2)
    player.do("review")
    player.find("[data-summary][aria-busy=false]")
    player.press("[data-replay-do=later]")
    player.wait_to_be_told("A blunder", "[data-verdict]")
    player.press("[data-replay-do=share]")
    field = player.find("[data-replay-share=link] input")
    link = player.wait_until(lambda: field.get_property("value"), "the link")
    assert player.errors == []

    player.driver.get("about:blank")
    player.go(link)
    player.find("[data-summary][aria-busy=false]")
    player.press("[data-replay-do=later]")
    player.wait_to_be_told("A blunder", "[data-verdict]")


def test_the_first_lesson_is_passed(player, site):
    lesson = "[data-lesson=first-steps]"
    player.driver.get(site + "en/learn/#first-steps")
    player.find(f"{lesson} .board[aria-busy=false]")

    def drawn():
        return player.drawn[:5]

    square = (2, 2)
    while not player.evaluate(f"document.querySelector('{lesson} [data-finished]')"):
        before = drawn()
        if any(sign.isdigit() for sign in "".join(before)):
            rows = before
            while (move := hint(Position.from_rows(rows, mines=4))).is_mine:
                x, y = move.square
                rows = [*rows[:y], rows[y][:x] + "F" + rows[y][x + 1 :], *rows[y + 1 :]]
            square = move.square
        player.press('{} [data-x="{}"][data-y="{}"]'.format(lesson, *square))
        player.wait_until(lambda before=before: drawn() != before, square)
    player.wait_to_be_told("Passed", f"{lesson} [data-progress]")


def test_the_solver_solves_a_typed_position(player, site):
    player.driver.get(site + "en/solver/")
    player.find(".solver:not([data-state=loading], [data-state=working])")
    player.press(".paste summary")
    player.find(".paste textarea").send_keys("121", ENTER, "###")
    player.do("read")
    player.wait_to_be_told("2 crossed squares are mines", "[data-part=summary]")
    assert player.square(1, 1).get_attribute("data-mark") == "safe"


def test_a_past_day_is_chosen_in_the_calendar(player, site):
    player.go(site + "en/daily/?date=2026-03-10")
    player.press("#calendar [data-date='2026-03-04']")
    player.wait_until(lambda: player.state["date"] == "2026-03-04", "that day's board")
    player.wait_to_be_told("counts as late")


def test_another_programs_board_opens_at_its_own_first_square(player, site):
    player.go(site)
    player.open_setup("import")
    player.find("[data-section=import] textarea").send_keys("9x9:7,8,mc0d6254bc6da9d1f40490")
    player.press("[data-section=import] .primary")
    player.press('[data-mark=start][data-x="7"][data-y="8"]')
    player.wait_for("playing")
    assert player.drawn[8][7] == "0"
