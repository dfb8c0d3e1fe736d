"""The lessons' page, by touch, mouse and keys."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from pencil_mines.lessons.course import LESSONS
from pencil_mines_builder.languages import SHIPPED
from tests.game.judges import squares_with
from tests.game.lessons.judge import Judge
from tests.game.web.test_every_page import MISFITS
from tests.support.fingers import HOLD_MS, Hand
from tests.support.learner import Learner
from tests.support.player import DESKTOP, NARROW, PHONE
from tests.support.serving import serve
from tests.support.sites import build_site

KEYS = "Object.keys(localStorage).filter((key) => key != 'testLoads')"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""


@pytest.fixture
def learn(visit, site):
    def learn(lesson, device=DESKTOP, address=None, **options):
        page = visit(device=device, wait=False, **options).page
        page.goto(address or f"{site}en/learn/#{lesson}")
        return Learner(page, lesson).arrive()

    return learn


def marks(learner, kind):
    return learner.find(f"[role=gridcell][data-mark={kind}]")


def find_square(learner, wanted):
    """A hidden square that is a proved mine (True), proved safe (False), or neither (None)."""
    while True:
        certain = learner.certain
        for square in squares_with(learner.rows, "#"):
            if certain.get(square) is wanted:
                return square
        learner.do("another")
        learner.wait_for_board()


@pytest.mark.long
def test_every_lesson_can_be_done_by_keyboard_alone(learn):
    page = learn("first-steps").page
    for lesson in LESSONS:
        learner = Learner(page, lesson)
        for _ in range(20):
            if not learner.find("[role=gridcell]:focus").count():
                learner.keys("Tab")
                learner.settle()
        learner.wait_for_board().solve(learner.by_keys)
        assert learner.progress == ("Passed" if lesson == "first-steps" else "Solved: 1 of 3")
        rows = learner.rows
        learner.keys("Tab", "Enter")
        assert learner.wait_for_board().rows != rows
        assert learner.find("[role=gridcell]:focus").count() == 1
    assert page.evaluate(KEYS) == ["pencil-mines:/mines/:lessons"]


@pytest.mark.long
def test_a_newcomer_is_led_from_the_game_through_a_first_win_by_touch(visit):
    player = visit(device=NARROW)
    player.find(".to-rules").tap()
    learner = Learner(player.page, "first-steps").wait_for_board()
    assert 0 <= learner.section.bounding_box()["y"] < 40
    assert learner.message.startswith("Press any square") and learner.square_size >= 44
    learner.by_touch((0, 0), False)
    while not learner.is_finished:
        look = marks(learner, "look")
        number = tuple(int(look.get_attribute(f"data-{axis}")) for axis in "xy")
        square = min(Judge(learner.rows, 4).around(number, "#"))
        learner.by_touch(square, "Choose Flag" in learner.message)
        learner.square(*square).and_(learner.find(':not([data-s="#"])')).wait_for()
    assert "You've won!" in learner.message
    learner.find("[data-onward]").tap()
    assert player.page.url.endswith("#all-found")


def test_a_hold_flags_a_tap_on_a_number_chords_and_a_scroll_does_nothing(learn):
    learner = learn("1-2-1", PHONE)
    hand, rows, mine = Hand(learner.page), learner.rows, find_square(learner, True)
    finger = hand.land(learner.centre(*mine))
    hand.wait(HOLD_MS)
    hand.move({finger: (0, -60)}, 100, steps=5)
    hand.wait(200)
    hand.lift(finger)
    learner.settle()
    assert learner.rows == rows and "to find" in learner.message
    learner.find("[data-do=reveal-tool]").tap()
    hand.press(learner.centre(*mine), HOLD_MS)
    learner.square(*mine).and_(learner.find('[data-s="F"]')).wait_for()

    learner = Learner(learner.page, "all-flagged").arrive()
    judge = Judge(learner.rows, learner.mines)
    for number in judge.frontier:
        if not judge.needs(number) and not learner.is_finished:
            learner.by_touch(number, False)
    learner.find(".practice[data-finished]").wait_for()
    assert learner.progress == "Solved: 1 of 3"


@pytest.mark.parametrize(
    ("truth", "button", "words"),
    [(True, "left", "that's a mine"), (False, "right", "is safe"), (None, "left", "a guess")],
)
@pytest.mark.long
def test_a_wrong_answer_changes_nothing_gets_a_reason_and_does_not_count(
    learn, truth, button, words
):
    learner = learn("1-2-1")
    square = find_square(learner, truth)
    rows, place = learner.rows, learner.find(".board").bounding_box()
    learner.click(*square, button=button)
    learner.find("[data-reason] [role=status]:not(:empty)").wait_for()
    assert words in learner.message and learner.find("[role=gridcell][data-mark]").count()
    assert (learner.rows, learner.find(".board").bounding_box()) == (rows, place)
    learner.solve(learner.by_mouse)
    assert "no help" in learner.message and learner.progress == "Solved: 0 of 3"
    assert not learner.find("[role=gridcell][data-mark]").count()


def test_each_lesson_can_show_a_true_answer(learn):
    page = learn("all-found").page
    for lesson in LESSONS[1:]:
        learner = Learner(page, lesson).arrive()
        learner.do("show")
        learner.find("[data-reason] [role=status]:not(:empty)").wait_for()
        onward = learner.find("[data-step=next]:visible:not([aria-disabled=true])")
        while onward.count():
            onward.click()
        shown = [(kind, it) for kind in ("mine", "safe") for it in marks(learner, kind).all()]
        assert shown, lesson
        for kind, cell in shown:
            square = tuple(int(cell.get_attribute(f"data-{axis}")) for axis in "xy")
            assert learner.certain[square] == (kind == "mine"), lesson


def test_on_a_small_phone_the_way_to_the_next_step_is_in_view(learn):
    learner = learn("several", NARROW)
    learner.find("[data-do=show]").evaluate("(it) => it.scrollIntoView({ block: 'end' })")
    learner.do("show")
    onward = learner.find("[data-step=next]")
    onward.wait_for()
    assert onward.evaluate("(it) => it.getBoundingClientRect().bottom <= innerHeight + 1")


@pytest.mark.long
def test_three_positions_pass_a_lesson_in_every_tab_and_after_a_reload(learn):
    learner = learn("1-1")
    other = learner.page.context.new_page()
    other.goto(learner.page.url.partition("#")[0])
    learner.page.bring_to_front()
    for _ in range(3):
        assert not learner.find("[data-onward]").is_visible()
        learner.wait_for_board().solve(learner.by_mouse)
        message = learner.message
        learner.do("another")
    assert message == "Well done! You've passed this lesson."
    learner.page.reload()
    for page in (learner.page, other):
        passed = page.locator(".lesson-list a:has([data-passed])")
        assert passed.get_attribute("href") == "#1-1"


def test_with_storage_blocked_progress_lasts_for_the_visit(learn):
    learner = learn("1-1", before=BLOCK_STORAGE)
    learner.solve(learner.by_mouse)
    assert learner.progress == "Solved: 1 of 3"


@pytest.mark.long
def test_progress_is_kept_under_a_storage_name(learn, runtime):
    with serve(build_site(storage_name="club", runtime=runtime)) as url:
        learner = learn("1-1", address=url + "en/learn/")
        learner.solve(learner.by_mouse)
        assert learner.page.evaluate(KEYS) == ["pencil-mines:club:lessons"]


def test_a_board_is_made_as_it_comes_near_and_speaks_once_it_is_turned_to(learn):
    learner = learn("1-1", PHONE)
    assert not Learner(learner.page, "several").find("[role=gridcell]").count()
    assert learner.find("[role=status][aria-live=off]").count() == 1
    learner.do("show")
    assert learner.find("[role=status][aria-live=off]").count() == 0


@pytest.mark.parametrize("address", ["#lesson=1-2", "de/hard/index.html?lesson=1-2."])
def test_a_game_page_leads_to_the_lesson_that_its_address_names(visit, site, address):
    page = visit(wait=False).page
    page.goto(site + address, wait_until="commit")
    page.wait_for_url("**/learn/*#1-2")
    assert 0 <= Learner(page, "1-2").wait_for_board().section.bounding_box()["y"] < 40
    assert page.evaluate(KEYS) == []


def test_an_unknown_lesson_leads_to_the_list_and_a_blank_one_to_the_game(visit, site):
    page = visit("?lesson=1-1#lesson=").page
    page.goto(site + "?lesson=1-1#lesson=9-9", wait_until="commit")
    page.locator(".practice[data-ready]").first.wait_for()
    assert page.evaluate("scrollY") == 0 and page.locator(".lesson-list").is_visible()


def test_without_scripts_the_words_and_diagrams_show_and_no_dead_controls(visit, site):
    page = visit(wait=False, java_script_enabled=False).page
    page.goto(site + "en/learn/")
    assert page.locator("[data-lesson] .diagram:visible").count() == len(LESSONS)
    assert page.locator("[data-needs-script]").is_visible()
    assert not page.locator("article button:visible").count()


def show_every_state(page):
    """Leaves one lesson passed, one with a reason, and the embed code open."""
    learner = Learner(page, "first-steps").arrive()
    learner.solve(learner.by_mouse)
    learner = Learner(page, "1-2").arrive()
    learner.click(*find_square(learner, None))
    learner.find("[data-reason] [role=status]:not(:empty)").wait_for()
    page.locator("[data-lesson-embed] summary").click()


@pytest.mark.parametrize("tag", SHIPPED)
@pytest.mark.long
def test_a_language_fits_320_pixels(learn, site, tag):
    finished = """for (const part of document.querySelectorAll(".lesson:nth-child(odd)")) {
        part.toggleAttribute("data-is-passed", true);
        part.querySelector(".practice").toggleAttribute("data-finished", true);
    }"""
    learner = learn("1-2", NARROW, f"{site}{tag.lower()}/learn/#1-2")
    learner.do("show")
    learner.find("[data-reason] [role=status]:not(:empty)").wait_for()
    assert learner.square_size >= 44
    # The buttons that follow a win take no playing to measure.
    learner.page.evaluate(finished + "document.querySelector('[data-lesson-embed]').open = true")
    assert learner.page.evaluate("document.documentElement.scrollWidth") == 320
    assert learner.page.evaluate(MISFITS.replace('"button, ', '"button, .button, ')) == []


@pytest.mark.parametrize(("tag", "scheme"), [("en", "light"), ("ar", "dark")])
@pytest.mark.long
def test_axe_reports_nothing(learn, site, tag, scheme):
    page = learn("first-steps", PHONE, f"{site}{tag}/learn/", color_scheme=scheme).page
    for lesson in LESSONS:
        Learner(page, lesson).arrive()
    show_every_state(page)
    found = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found] == []
