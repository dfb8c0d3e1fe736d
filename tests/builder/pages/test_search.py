"""What search engines, link previews, blogs and hosts are told."""

import json
import struct
from fnmatch import fnmatchcase
from xml.etree import ElementTree

import pytest

from pencil_mines_builder.pages.page_list import PAGE_LEVELS
from tests.support.sites import BASE_URL, build_site, meta, parse

CANONICAL = {"en": BASE_URL, "tl": f"{BASE_URL}fil/", "pt-BR": f"{BASE_URL}pt-br/"}


@pytest.fixture(scope="module")
def site():
    return build_site(base_url=BASE_URL, languages=("en", "fil", "pt-BR"))


@pytest.mark.parametrize(
    ("folder", "hreflang"), [("", "en"), ("en/", "en"), ("fil/", "tl"), ("pt-br/", "pt-BR")]
)
def test_each_page_names_its_canonical_url_and_all_the_others(site, folder, hreflang):
    document = parse(site[f"{folder}index.html"])
    alternates = document.findall("head/link[@hreflang]")
    assert {link.get("hreflang"): link.get("href") for link in alternates} == CANONICAL | {
        "pt": CANONICAL["pt-BR"],
        "x-default": BASE_URL,
    }
    canonical = document.find("head/link[@rel='canonical']").get("href")
    assert canonical == meta(document, "og:url") == CANONICAL[hreflang]
    assert meta(document, "robots") is None


def test_embed_pages_are_not_indexed(site):
    document = parse(site["fil/embed/index.html"])
    assert meta(document, "robots") == "noindex"
    assert document.find("head/link[@rel='canonical']") is None


def test_the_sitemap_lists_the_canonical_pages_and_robots_names_it(site):
    sitemap = ElementTree.fromstring(site["sitemap.xml"])
    names = [*PAGE_LEVELS, "learn", "solver"]
    others = [f"{BASE_URL}{tag}/{name}/" for tag in ("en", "fil", "pt-br") for name in names]
    listed = [loc.text for loc in sitemap.findall("{*}url/{*}loc")]
    assert sorted(listed) == sorted([*CANONICAL.values(), *others])
    assert f"Sitemap: {BASE_URL}sitemap.xml" in site["robots.txt"].decode().splitlines()


def test_the_shared_picture_has_the_size_that_the_page_states(site):
    document = parse(site["index.html"])
    png = site[meta(document, "og:image").removeprefix(BASE_URL)]
    stated = int(meta(document, "og:image:width")), int(meta(document, "og:image:height"))
    assert struct.unpack(">II", png[16:24]) == stated == (1200, 630)


@pytest.mark.parametrize("page", ["pt-br/index.html", "pt-br/embed/index.html"])
def test_a_pasted_link_has_a_whole_card_within_the_strictest_limits(site, page):
    """Slack is said to read 32 KB of a page, and WhatsApp to drop a picture over 300 KB."""
    head = parse(site[page][:32_000])
    assert meta(head, "og:type") == "website"
    assert meta(head, "og:url") == CANONICAL["pt-BR"]
    assert meta(head, "og:title") == head.find("head/title").text
    assert meta(head, "og:description") == meta(head, "description")
    assert meta(head, "twitter:card") == "summary_large_image"
    assert 0 < len(meta(head, "twitter:image:alt")) <= 420
    assert meta(head, "og:image:alt") == meta(head, "twitter:image:alt")
    assert len(site[meta(head, "og:image").removeprefix(BASE_URL)]) < 300_000


def test_structured_data_agrees_with_the_page(site):
    document = parse(site["pt-br/index.html"])
    data = json.loads(document.find("head/script[@type='application/ld+json']").text)
    assert (data["inLanguage"], data["url"]) == ("pt-BR", CANONICAL["pt-BR"])
    assert data["description"] == meta(document, "description")


@pytest.mark.parametrize("page", ["pt-br/index.html", "pt-br/embed/index.html"])
def test_oembed_discovery_leads_to_that_languages_frame(site, page):
    link = parse(site[page]).find("head/link[@type='application/json+oembed']")
    answer = json.loads(site[link.get("href").removeprefix(BASE_URL)])
    frame = ElementTree.fromstring(f"<post>{answer['html']}</post>").find("div/iframe")
    assert (answer["version"], answer["type"]) == ("1.0", "rich")
    assert frame.get("src").startswith(f"{BASE_URL}pt-br/embed/")
    assert int(frame.get("height")) == answer["height"]
    assert f"width:{answer['width']}px" in frame.get("style").split(";")


def test_one_rule_sets_the_caching_of_each_page_and_script(site):
    lines = site["_headers"].decode().splitlines()
    rules = list(zip(lines[::2], map(str.strip, lines[1::2]), strict=True))

    def caching(path):
        matching = [header for pattern, header in rules if fnmatchcase(f"/mines/{path}", pattern)]
        return [header for header in matching if header.startswith("Cache-Control")]

    for path in ["", "index.html", "fil/", "pt-br/embed/", "en/index.html", "sw.js", "widget.js"]:
        assert caching(path) == ["Cache-Control: no-cache"]
    for path in filter(lambda path: path.startswith("assets/"), site):
        assert caching(path) == ["Cache-Control: public, max-age=31536000, immutable"]
