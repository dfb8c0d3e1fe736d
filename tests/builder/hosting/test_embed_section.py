"""The section where a blogger gets the code."""

import re
from xml.etree import ElementTree

import pytest

from pencil_mines.saving.game_format import read_game
from pencil_mines_builder.output.folder import write_site
from tests.builder.hosting.playing import begin, enter, win
from tests.support.serving import serve
from tests.support.sites import build_site

pytestmark = pytest.mark.long


def open_section(player, url):
    player.go(url)
    player.find("[data-embed-choices]").wait_for()


def choose(player, **choices):
    for name, value in choices.items():
        player.find(f"[data-embed-{name}]").select_option(value)


def copy(player):
    player.page.context.grant_permissions(["clipboard-read"])
    player.find("[data-embed-copy]").click()
    player.find("[data-embed-copied]:not(:empty)").wait_for()
    return player.page.evaluate("navigator.clipboard.readText()")


def shown(player):
    code = player.find("textarea[data-embed-code]").input_value()
    return ElementTree.fromstring(f"<post>{code}</post>")


@pytest.mark.parametrize("form", ["frame", "sandboxed frame", "element"])
def test_copied_code_plays_to_a_win_on_another_origin(player, host, blog, form):
    open_section(player, host.url + "de/")
    begin(player)
    choose(player, level="board", theme="dark", form=form.split()[-1])
    code = copy(player)
    if form == "sandboxed frame":
        code = code.replace("<iframe", '<iframe sandbox="allow-scripts"')

    post = blog(code)
    reader = enter(post)
    assert reader.where.evaluate("document.documentElement.lang") == "de"
    assert reader.find("html").get_attribute("data-theme") == "dark"
    win(reader)
    link = post.get_by_role("link", name="Pencil Mines", exact=True)
    assert (link.get_attribute("href"), link.get_attribute("rel")) == (host.url + "de/", "nofollow")


def test_each_copy_has_its_own_slot(player, site_url):
    open_section(player, site_url)
    slots = {re.search(r"slot=(\w+)", copy(player))[1] for _ in range(3)}
    assert len(slots) == 3


def test_with_no_base_url_the_code_names_the_pages_own_address(player, site_url):
    open_section(player, site_url + "de/index.html")
    choose(player, level="hard")
    frame = shown(player).find(".//iframe")
    assert frame.get("src").startswith(site_url + "de/embed/index.html#level=hard&slot=")
    address = player.find("[data-embed-address]").input_value()
    assert address == site_url + "de/hard/index.html"


def test_a_board_cannot_be_embedded_before_it_is_dealt(player, site_url):
    open_section(player, site_url)
    choose(player, level="board")
    assert player.find("[data-embed-no-board]").is_visible()
    assert player.find("textarea[data-embed-code]").is_hidden()


def test_the_code_holds_the_board_on_screen_and_only_copying_costs_its_best_time(player, site_url):
    open_section(player, site_url)
    begin(player)
    choose(player, level="board")
    first = copy(player)
    player.find("[data-embed-preview] summary").click()
    player.call("newGame", {"level": "hard", "start": [5, 5]})
    assert shown(player).find(".//iframe").get("height") == "732"
    assert player.find("[data-embed-preview]").get_attribute("open") is None
    assert player.find("[data-embed-untimed]").is_visible()
    assert not is_known(player, "hard")
    assert re.search("board=[^&]+", copy(player))[0] not in first
    assert is_known(player, "hard")


def is_known(player, name):
    saved = player.where.evaluate(f"localStorage['pencil-mines:/mines/:game//{name}']")
    return read_game(saved, None, lambda: 0).known


@pytest.mark.parametrize("form", ["frame", "element"])
def test_it_offers_the_daily_board_and_the_blogs_colours(player, site_url, blog, form):
    open_section(player, site_url)
    assert player.find("[data-embed-colours]").is_hidden()
    choose(player, level="daily", theme="own", form=form)
    player.find("[data-embed-colour=paper]").fill("#ffeedd")
    reader = enter(blog(copy(player)))
    assert reader.state["level"] == "daily"
    paper = "getComputedStyle(document.documentElement).backgroundColor"
    assert reader.where.evaluate(paper) == "rgb(255, 238, 221)"


def test_a_game_in_the_preview_is_neither_saved_nor_counted(player, site_url):
    open_section(player, site_url)
    before = player.where.evaluate("Object.keys(localStorage).sort()")
    player.find("[data-embed-preview] summary").click()
    reader = enter(player.page)
    begin(reader)
    win(reader)
    assert reader.find(".unsaved").is_hidden()
    assert player.where.evaluate("Object.keys(localStorage).sort()") == before


def test_the_preview_follows_the_choices_and_leaves_the_game_alone(player, site_url):
    open_section(player, site_url)
    rows = begin(player)
    choose(player, level="medium")
    player.find("[data-embed-preview] summary").click()
    assert enter(player.page).state["level"] == "medium"
    choose(player, level="hard")
    assert enter(player.page).state["level"] == "hard"
    assert player.call("resume")["rows"] == rows


def test_from_disk_it_says_to_publish_first(player, tmp_path):
    write_site(tmp_path, build_site())
    open_section(player, (tmp_path / "index.html").as_uri())
    assert player.find("[data-embed-unpublished]").is_visible()
    assert player.find("textarea[data-embed-code]").is_hidden()


def test_a_hostile_title_stays_text_in_both_forms(player, blog):
    title = """</script><img src=x> "é" & 'ö' {{ 7*7 }} %s"""
    with serve(build_site(title=title)) as url:
        open_section(player, url)
        assert shown(player).find(".//p/a").text == title
        choose(player, form="element")
        post = blog(copy(player))
        enter(post)
        assert post.locator("pencil-mines a").text_content() == title


def test_on_a_dark_site_the_code_names_any_theme_but_that(player):
    with serve(build_site(options={"theme": "dark"}, levels=("easy",))) as url:
        open_section(player, url)
        assert "theme=" not in shown(player).find(".//iframe").get("src")
        choose(player, theme="auto")
        assert "theme=auto" in shown(player).find(".//iframe").get("src")
