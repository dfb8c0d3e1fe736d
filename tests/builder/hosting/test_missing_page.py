"""A wrong address gets the visitor's language, and a way on."""

from contextlib import contextmanager

import pytest

from tests.support.player import Player
from tests.support.serving import serve
from tests.support.sites import build_site

pytestmark = pytest.mark.long


@contextmanager
def host_with_404(knows_its_url):
    files = {}

    def answer_missing(handler, name):
        if name not in files:
            handler.answer(404, {"Content-Type": "text/html"}, files["404.html"])
        return name not in files

    with serve(files, interfere=answer_missing) as url:
        choices = {"languages": ("en", "ar", "ja", "pt-BR"), "levels": ("easy",)}
        files |= build_site(base_url=url if knows_its_url else None, **choices)
        yield url


@pytest.fixture(scope="module", params=[True, False], ids=["base URL", "no base URL"])
def url(request):
    with host_with_404(request.param) as url:
        yield url


@pytest.mark.parametrize(
    ("path", "locale", "tag"),
    [
        ("ja/nope", "ar", "ja"),
        ("pt-BR/", "en", "pt-BR"),
        ("no/such/page/", "ar-EG", "ar"),
        ("constructor/", "sv", "en"),
    ],
)
def test_it_speaks_the_language_of_the_address_or_else_the_browsers(
    browser, url, path, locale, tag
):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        assert page.goto(url + path).status == 404
        page.wait_for_selector(f"section[lang={tag}] a[href^=http]")
        assert page.locator("h1:visible").all_inner_texts() == [page.title().split(" · ")[0]]
        with page.expect_navigation():
            page.locator("section:visible a").click()
        assert Player(page).wait_until_playable().find("html").get_attribute("lang") == tag


def test_the_page_of_a_level_that_is_not_offered_still_leads_to_it(browser, url):
    with browser.new_context() as context:
        player = Player(context.new_page())
        player.page.goto(url + "ja/expert/", wait_until="commit")
        assert player.wait_until_playable().state["level"] == "expert"
        assert player.find("html").get_attribute("lang") == "ja"


def test_without_javascript_it_links_to_every_language(browser):
    with host_with_404(True) as url, browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(url + "ja/no/such/page")
        page.get_by_role("link", name="日本語").click()
        page.wait_for_url(url + "ja/")
