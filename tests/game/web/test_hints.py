import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from pencil_mines_builder.languages import SHIPPED
from tests.support.boards import COIN_TOSS, SMALL
from tests.support.player import phone

THREE_STEPS = {"level": "medium", "mode": "safe-start", "seed": 3, "start": [4, 6]}

IS_IN_VIEW = """(mark) => {
  const { x, y, width } = mark.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + width / 2) === mark;
}"""


@pytest.fixture
def player(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    return player


def told(player, words):
    player.find(f".line > [role=status]:has-text('{words}')").wait_for()


def marks(player):
    return sorted(
        player.find(".patch [data-mark]").evaluate_all("(all) => all.map((it) => it.dataset.mark)")
    )


def test_a_hint_marks_the_numbers_and_then_names_the_square(player):
    player.do("hint")
    told(player, "Look at the highlighted")
    assert player.find(".patch [data-mark]").get_attribute("data-mark") == "look"
    player.do("hint")
    told(player, "This 1 needs 1 mine. There is room for only 1. So the crossed square is a mine.")
    assert player.state["hint"] == {"x": 0, "y": 2, "isMine": True} and player.state["aided"]
    player.click(0, 2, "right")
    assert not player.find(".patch [data-mark]").count() and "hint" not in player.state


def test_a_hint_points_out_a_wrong_flag(player):
    for square in ((0, 2), (4, 2), (0, 3)):
        player.call("flag", *square)
    assert player.call("hint")["hint"] == {"x": 0, "y": 3, "isMine": False}
    told(player, "Its flag is wrong. The flag at column 1, row 4 is wrong")


def test_with_nothing_to_prove_a_hint_shows_the_safest_square(visit):
    player = visit()
    player.lay(COIN_TOSS, start=(0, 0))
    assert player.call("hint")["hint"] is None
    assert "50%" in player.message and player.find(".patch [data-mark=safest]").count() == 1


@pytest.mark.long
@pytest.mark.parametrize(
    ("page", "label"),
    [("", "A win with help. It sets no best time."), ("ja/index.html", "勝利です。ベストタイム")],
)
def test_following_hints_wins_and_the_win_is_labelled_as_aided(visit, page, label):
    player = visit(page)
    state = player.call("newGame", {"level": "hard", "seed": 2, "start": [0, 0]})
    while state["status"] == "playing":
        hint = player.call("hint")["hint"]
        state = player.call("flag" if hint["isMine"] else "reveal", hint["x"], hint["y"])
    assert state["status"] == "won" and label in player.message


def test_the_odds_follow_the_game_until_they_are_hidden(player):
    player.do("odds")
    player.find("[data-odds=mine][data-x='0'][data-y='2']:text-is('100')").wait_for()
    player.find("[data-x='0'][data-y='3'][aria-label='hidden, 0% chance of a mine']").wait_for()
    player.click(0, 3)
    player.wait_until("document.querySelectorAll('[data-odds]').length == 6")
    player.find("[data-part=offer]").click()
    player.wait_until("state.aided && !document.querySelector('[data-odds]')")


def test_a_needless_loss_shows_the_safe_square_and_can_be_undone(player):
    player.click(0, 2)
    told(player, "The ringed square was safe")
    assert player.find(".patch [data-mark=safe]").get_attribute("data-s") == "#"
    player.do("undo")
    assert (player.status, player.drawn[2], player.state["aided"]) == ("playing", "#212#", True)


def test_a_forced_guess_is_called_one(visit):
    player = visit()
    player.lay(COIN_TOSS, start=(0, 0))
    player.click(2, 0)
    told(player, "you had to guess")


def test_the_player_steps_through_a_reason_to_its_lesson_and_what_to_do(visit):
    player = visit(device=phone(360, 640))
    player.call("newGame", THREE_STEPS)
    place = player.find(".board").bounding_box()
    player.do("hint")
    told(player, "Look at the highlighted numbers")
    for words, shown in (
        ("This 1 needs 1 mine. So the bracketed squares hold at most 1.", []),
        ("This 3 needs 3 mines. The dotted squares hold at most 1.", ["dotted", "dotted"]),
        ("The bracketed squares hold at least 1. So the ringed square is safe.", ["safe"]),
    ):
        assert "hint" not in player.state and not player.find(".to-lesson").is_visible()
        player.find("[data-part=offer]").tap()
        told(player, words)
        assert marks(player) == sorted(["bracketed", "bracketed", "look", *shown])
        assert player.find(".board").bounding_box() == place
        assert player.find(".line > p").evaluate("(p) => p.getBoundingClientRect().bottom") <= 641
    assert player.state["hint"] == {"x": 6, "y": 6, "isMine": False}
    assert player.find(".to-lesson").evaluate("(a) => a.href").endswith("/learn/index.html#several")
    player.do("hint")
    told(player, "Open the ringed square.")
    assert marks(player) == ["safe"] and "hint" in player.state
    player.find("[data-part=offer]:text-is('Why?')").tap()
    told(player, "So the bracketed squares hold at most 1.")


@pytest.mark.long
def test_the_longest_kind_of_step_fits_a_small_phone_in_every_language(visit, site):
    player = visit(device=phone(320, 530))
    for tag in SHIPPED:
        player.go(f"{site}{tag.lower()}/").call("newGame", THREE_STEPS)
        player.do("hint")
        player.find(".patch [data-mark]").first.wait_for()
        for _ in range(3):
            player.do("hint")
            box = player.find(".line > p").bounding_box()
            assert box["y"] + box["height"] + player.page.evaluate("scrollY") <= 531, tag


def test_columns_and_rows_are_for_screen_readers_only(player):
    player.call("hint")
    spoken = player.find("[data-part=detail] .unseen").text_content()
    assert spoken == " Column 1, row 3 is a mine. highlighted: column 1, row 2."
    assert "olumn" not in player.find("[data-part=detail]").text_content().replace(spoken, "")


@pytest.mark.parametrize(
    ("device", "tool", "words"),
    [
        ({}, "reveal-tool", "Right-click the crossed square"),
        (phone(360, 640), "reveal-tool", "Press and hold the crossed square"),
        (phone(360, 640), "flag-tool", "Put a flag on the crossed square"),
    ],
)
@pytest.mark.long
def test_another_press_on_a_named_mine_says_how_to_flag_it(visit, device, tool, words):
    player = visit(**device)
    player.lay(SMALL, start=(0, 0))
    player.do(tool)
    player.call("hint")
    player.do("hint")
    told(player, words)


@pytest.mark.parametrize("aid", ["hint", "odds"])
def test_before_the_first_move_an_aid_says_what_to_do(visit, aid):
    player = visit()
    player.do(aid)
    told(player, "Open a square first.")
    assert not player.state["aided"]


def test_a_hint_in_a_pause_says_to_resume(player):
    player.do("pause")
    player.do("hint")
    told(player, "Resume to get a hint.")


def test_a_blank_beside_an_early_flag_is_called_a_blank(visit):
    player = visit()
    player.lay(SMALL)
    player.call("flag", 2, 0)
    player.click(0, 0)
    player.do("hint")
    told(player, "A blank square touches no mine. So the ringed square is safe. Its flag is wrong.")


def test_opening_a_certain_mine_is_no_bad_luck(visit):
    player = visit()
    player.lay("..*.*.", start=(0, 0))
    player.click(2, 0)
    told(player, "It had to be one. This 1 needs 1 mine. There is room for only 1.")


def test_chording_past_a_wrong_flag_names_the_flag_and_offers_the_reason(player):
    for square in ((0, 2), (1, 3)):
        player.click(*square, "right")
    player.click(1, 2)
    told(player, "A flag beside the number was wrong. The ringed square was safe.")
    assert player.square(1, 3).get_attribute("data-mark") == "safe"
    player.find(".to-reason").click()
    told(player, "needs 1")


def test_the_reason_for_a_loss_is_offered_beside_the_way_back_to_a_game(visit):
    player = visit(device=phone(360, 640))
    player.call("newGame", THREE_STEPS | {"seed": 4})
    player.call("newGame", THREE_STEPS)
    player.tap(6, 9)
    told(player, "The ringed square was safe.")
    assert player.find("[data-part=offer]").inner_text() == "Back to last game"
    player.find(".to-reason").tap()
    told(player, "So the bracketed squares hold at most 1.")
    player.keys("Enter")
    told(player, "The dotted squares")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.long
def test_on_a_phone_a_hint_and_the_square_after_a_loss_are_in_view(visit, seed):
    player = visit(device=phone(360, 560))
    order = {"width": 30, "height": 16, "mines": 99, "seed": seed, "start": [1, 1]}
    last_row = player.call("deal", order)[-1]
    player.call("newGame", order)
    for lose in (False, True):
        player.find(".window").evaluate("(view) => view.scrollTo(9999, 9999)")
        player.settle()
        player.call("reveal", last_row.rindex("*"), 15) if lose else player.call("hint")
        player.find(".patch [data-mark]").first.wait_for()
        assert all(mark.evaluate(IS_IN_VIEW) for mark in player.find(".patch [data-mark]").all())
    player.do("undo")
    assert player.square(last_row.rindex("*"), 15).evaluate(IS_IN_VIEW)


def test_a_mark_takes_the_place_of_the_odds_on_its_square(player):
    player.do("odds")
    player.find("[data-odds=mine][data-x='0'][data-y='2']").wait_for()
    player.call("hint")
    assert player.square(0, 2).get_attribute("data-odds") is None
    player.do("odds")
    player.wait_until("!document.querySelector('[data-odds]')")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.long
def test_marks_differ_from_each_other_in_greyscale(visit, scheme):
    player = visit(color_scheme=scheme)
    player.lay(SMALL, start=(0, 0))

    def grey(square, mark):
        cell = player.square(*square)
        cell.evaluate("(it, mark) => mark ? it.dataset.mark = mark : delete it.dataset.mark", mark)
        return Image.open(io.BytesIO(cell.screenshot(animations="disabled"))).convert("L")

    def share_that_differs(one, other):
        """By a quarter of the way from black to white."""
        return sum(ImageChops.difference(one, other).histogram()[64:]) / (one.width * one.height)

    names = ["", "safe", "mine", "bracketed", "dotted", "known", "cleared", "if_safe", "if_mine"]
    pictures = {name: grey((2, 3), name) for name in names}
    for one, other in combinations(names, 2):
        assert share_that_differs(pictures[one], pictures[other]) > 0.03, (one, other)
    assert share_that_differs(grey((1, 2), ""), grey((1, 2), "look")) > 0.1
