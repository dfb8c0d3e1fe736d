"""After one visit, all of that language's pages work offline."""

from contextlib import closing

import pytest

from pencil_mines_builder.pages.page_list import PAGE_LEVELS
from tests.builder.hosting.hosts import PythonHost
from tests.builder.hosting.playing import UPDATE, visit_until_kept
from tests.support.sites import build_site, write_files

pytestmark = pytest.mark.long

PAGES = {
    "pages/über uns.de.md": '# Über uns\n\n![Wir](we.svg)\n\n<pencil-mines level="hard"/>',
    "pages/we.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    "pages/privacy.md": "# Privacy",
    "pages/privacy.ar.md": "# الخصوصية",
}


@pytest.fixture
def host(tmp_path):
    write_files(tmp_path, PAGES)
    with closing(PythonHost()) as host:
        host.publish(build_site(tmp_path, base_url=host.url, languages=("en", "de", "ar")))
        host.start()
        yield host


@pytest.mark.parametrize("first", ["de/", "de/expert/", "de/über-uns/"])
def test_any_page_keeps_all_of_its_language(player, host, first):
    page = player.page
    page.goto(host.url + first)
    page.wait_for_selector("html[data-offline]")
    host.stop()
    for level in PAGE_LEVELS:
        assert player.go(f"{host.url}de/{level}/").state["level"] == level
    player.go(host.url + "de/")
    page.get_by_role("link", name="Privacy").click()
    page.wait_for_url(host.url + "en/privacy/")
    assert page.locator("h1").inner_text() == "Privacy"

    page.goto(host.url + "de/über-uns/")
    assert (
        page.get_by_alt_text("Wir").evaluate("(it) => it.decode().then(() => it.naturalWidth)") == 7
    )
    assert page.locator("pencil-mines").evaluate("(game) => game.state()")["level"] == "hard"


def test_a_language_that_is_not_kept_gives_way_to_the_same_page(player, host):
    visit_until_kept(player, host.url + "de/")
    host.stop()
    assert player.go(host.url + "ar/expert/").page.url == host.url + "de/expert/index.html"
    assert player.go(host.url + "ar/").page.url == host.url + "de/index.html"


def test_a_new_release_brings_its_edited_and_added_pages(player, host, tmp_path):
    visit_until_kept(player, host.url + "de/")
    write_files(tmp_path, {"pages/privacy.md": "# Privacy, again", "pages/neu.de.md": "# Neu"})
    host.publish(build_site(tmp_path, base_url=host.url, languages=("en", "de", "ar")))
    player.page.evaluate(UPDATE)
    visit_until_kept(player, host.url + "de/easy/")
    host.stop()
    for path, heading in {"en/privacy/": "Privacy, again", "de/neu/": "Neu"}.items():
        player.page.goto(host.url + path)
        assert player.find("h1").inner_text() == heading


def test_a_page_of_text_says_why_it_stands_in_for_another_language(player, host):
    page = player.page
    page.goto(host.url + "en/privacy/")
    page.wait_for_selector("html[data-offline]")
    host.stop()
    page.goto(host.url + "ar/privacy/")
    page.get_by_text("That language couldn't load").wait_for()
    assert page.locator("h1").inner_text() == "Privacy"
