"""Browsers call Norwegian nb or nn, and publishers often call it no."""

import pytest

from tests.support.serving import serve
from tests.support.sites import build_site, write_files

POST = b"""<!doctype html><title>Post</title><script src="widget.js"></script>
<div hidden lang="nb-NO"><pencil-mines></pencil-mines><pencil-mines lang="nb"></pencil-mines></div>
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("publisher")
    write_files(root, {"locales/no/LC_MESSAGES/messages.po": ""})
    with serve(build_site(root, languages=("en", "no")) | {"post.html": POST}) as url:
        yield url


@pytest.mark.parametrize("locale", ["nb", "nb-NO", "nn-NO"])
def test_the_page_offers_it(visit, locale):
    link = visit(locale=locale).find("[data-language-offer] a")
    assert link.is_visible() and "no/" in link.get_attribute("href")


def test_the_widget_takes_it(visit, site):
    page = visit(wait=False).page
    page.goto(f"{site}post.html")
    links = page.locator("pencil-mines a").evaluate_all("links => links.map((link) => link.href)")
    assert links == [f"{site}no/index.html"] * 2
