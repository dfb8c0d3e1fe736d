"""One lesson on someone else's page, or on a publisher's own."""

from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe

from pencil_mines_builder.build import build
from tests.builder.hosting.hosts import PythonHost
from tests.support.learner import Learner
from tests.support.player import PHONE
from tests.support.sites import build_site, meta, parse, settings_for, write_files

pytestmark = pytest.mark.long

FITS = """() => {
    const { height } = document.querySelector("[data-frame]").getBoundingClientRect();
    return Math.ceil(height) == innerHeight && document.documentElement.scrollWidth == innerWidth;
}"""
STYLE = "name => getComputedStyle(document.documentElement).getPropertyValue(name)"


def enter(page, lesson):
    """The lesson in the page's frame, which must be the only one on show."""
    holder = page.locator("iframe")
    holder.content_frame.locator(f'[data-lesson="{lesson}"] [aria-busy=false]').wait_for()
    frame = holder.element_handle().content_frame()
    assert frame.locator("[data-lesson]:visible").count() == 1
    return Learner(frame, lesson)


@pytest.mark.parametrize("device", [PHONE])
def test_the_element_shows_one_lesson_and_follows_its_height(post):
    page = post('<meta name="viewport" content="width=device-width"><pencil-mines lesson="1-2-1">')
    learner = enter(page, "1-2-1")
    learner.where.wait_for_function(FITS)
    learner.solve(learner.by_touch)
    assert learner.progress == "Solved: 1 of 3"
    learner.do("another")
    learner.wait_for_board().do("show")
    learner.find("[data-reason] [role=status]:not(:empty)").wait_for()
    learner.where.wait_for_function(FITS)
    assert [event["name"] for event in page.evaluate("heard")] == ["ready"]


def test_the_element_takes_a_look_refuses_calls_and_can_turn_into_a_game(post):
    page = post('<pencil-mines id="game" lang="de" lesson="1-1" theme="dark" accent="f0f">')
    frame = enter(page, "1-1").where
    assert [frame.locator("html").get_attribute(it) for it in ("lang", "data-theme")] == [
        "de",
        "dark",
    ]
    assert frame.evaluate(STYLE, "--accent") == "#ff00ff"
    page.evaluate("Object.assign(game, { theme: 'light', paper: 'ffeedd' })")
    refusal = page.evaluate("game.state().catch((error) => `${error}`)")
    assert refusal == "GameError: this element shows a lesson, and has no game"
    assert frame.evaluate(STYLE, "--paper") == "#ffeedd"
    assert frame.locator("html").get_attribute("data-theme") == "light"
    assert page.evaluate("(game.lesson = null, game.state())")["status"] == "ready"


@pytest.mark.parametrize("address", ["?lesson=counting", "index.html?lesson=1-1#lesson=Counting"])
def test_a_sandboxed_plain_frame_shows_the_lesson_that_its_address_names(blog, site_url, address):
    source = f"{site_url}en/embed/{address}"
    page = blog(
        f'<iframe src="{source}" sandbox="allow-scripts" width="560" height="720"></iframe>'
    )
    learner = enter(page, "counting")
    learner.solve(learner.by_mouse)
    assert learner.progress == "Solved: 1 of 3"
    assert not learner.where.locator("[data-no-such-lesson]").is_visible()


def test_an_unknown_lesson_gives_the_first_with_a_note_and_a_new_fragment_another(player, site_url):
    page = player.page
    page.goto(site_url + "en/embed/lesson/#lesson=9-9")
    Learner(page, "first-steps").wait_for_board()
    assert page.locator("[data-no-such-lesson]").is_visible()
    found = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found] == []
    page.evaluate("location.hash = 'lesson=several'")
    assert Learner(page, "several").wait_for_board().section.is_visible()


@pytest.mark.parametrize("form", ["frame", "element"])
def test_the_code_that_the_page_offers_works_on_a_blog(player, blog, site_url, form):
    page = player.page
    page.goto(site_url + "de/learn/")
    page.locator("[data-lesson-embed] summary").click()
    page.locator("[data-embed-lesson]").select_option("reducing")
    page.locator("[data-embed-form]").select_option(form)
    blog(page.locator("[data-embed-code]").input_value())
    assert enter(page, "reducing").where.locator("html").get_attribute("lang") == "de"
    assert page.locator("a[rel=nofollow]").get_attribute("href") == site_url + "de/index.html"


def test_lessons_and_a_publishers_page_with_one_work_offline(player, tmp_path):
    write_files(tmp_path, {"pages/tip.md": '# Tip\n\n<pencil-mines lesson="1-2"/>'})
    page = player.page
    with closing(PythonHost()) as host:
        host.publish(build_site(tmp_path, base_url=host.url))
        host.start()
        page.goto(host.url + "en/learn/")
        page.wait_for_selector("html[data-offline]")
        host.stop()
        page.reload()
        assert "1" in "".join(Learner(page, "1-1").arrive().rows)
        page.goto(host.url + "en/tip/")
        assert "2" in "".join(enter(page, "1-2").rows)


def test_the_build_warns_of_a_lesson_that_there_is_not(tmp_path):
    write_files(tmp_path, {"pages/tip.md": '# Tip\n\n<pencil-mines lesson="countng"/>'})
    warnings = []
    build(settings_for(tmp_path, languages=("en",)), warn=warnings.append)
    (warning,) = warnings
    assert "tip.md:3" in warning and 'no lesson "countng"' in warning and '"counting"' in warning


def test_a_lessons_frame_is_kept_offline_with_its_language(player):
    page = player.page
    with closing(PythonHost()) as host:
        host.publish(build_site(base_url=host.url))
        host.start()
        page.goto(host.url + "en/")
        page.wait_for_selector("html[data-offline]")
        host.stop()
        page.goto(host.url + "en/embed/lesson/#lesson=1-1")
        assert "1" in "".join(Learner(page, "1-1").arrive().rows)


def test_a_publishers_blocks_reach_the_new_pages_under_the_promised_kinds(tmp_path):
    kinds = '{"front": "a", "level": "b", "own": "c", "embed": "d"}[page.kind]'
    block = '{% block head %}<meta name="kind" content="{{ ' + kinds + ' }}">{% endblock %}'
    names = ("page.html", "embed.html")
    write_files(
        tmp_path, {f"templates/{it}": f'{{% extends "shipped/{it}" %}}{block}' for it in names}
    )
    site = build_site(tmp_path, languages=("en",))
    folders = ("learn", "solver", "embed/lesson")
    assert [meta(parse(site[f"en/{it}/index.html"]), "kind") for it in folders] == ["c", "c", "d"]


def test_the_build_warns_of_a_template_that_leaves_the_lessons_out(tmp_path):
    write_files(tmp_path, {"templates/partials/meta.html": "<title>Mines</title>"})
    warnings = []
    build(settings_for(tmp_path, languages=("en",)), warn=warnings.append)
    broken = [warning.split()[0] for warning in warnings if "will not work" in warning]
    assert sorted(broken) == [f"en/{it}/index.html" for it in ("embed/lesson", "learn", "solver")]
