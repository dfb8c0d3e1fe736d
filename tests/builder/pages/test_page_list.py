"""Each page of the list gets its own head, its place in search, and its links."""

import io
import json
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from babel import localedata

from pencil_mines_builder.build import build
from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.po_file import NO_HEADER, Entry, PoFile
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.game_scripts import STUDY_ENTRIES
from pencil_mines_builder.hosting.host_files import host_files
from pencil_mines_builder.languages import SHIPPED, language_of
from pencil_mines_builder.pack import pack_page, pack_zip
from pencil_mines_builder.pages.navigation import MOST_IN_EVERY_FOOTER
from pencil_mines_builder.pages.page_list import PAGE_LEVELS
from pencil_mines_builder.pages.site import load_site
from tests.support.sites import (
    BASE_URL,
    build_site,
    meta,
    parse,
    settings_for,
    write_files,
    zip_of_site,
)

EXTENDS = '{% extends "shipped/page.html" %}\n'
PAGES = {
    "pages/about.md": "---\nmenu: header\ndescription: Who we are\n---\n# About us\n\nHello.",
    "pages/about.de.md": "# Über uns\n\nHallo.",
    "pages/privacy.md": "# Privacy\n\nNothing is kept.",
    "pages/draft.md": "---\nmenu: none\n---\n# Draft",
}


def catalog(tag, keys):
    messages = declared_messages()
    texts = {key: messages[key].english for key in keys if not messages[key].is_plural}
    entries = [Entry(key, english, (f"Ö {english[0]}",)) for key, english in texts.items()]
    return {f"locales/{tag}/LC_MESSAGES/messages.po": PoFile(NO_HEADER, entries).to_bytes()}


def alternates(page):
    links = parse(page).findall("head/link[@hreflang]")
    return {link.get("hreflang"): link.get("href").removeprefix(BASE_URL) for link in links}


def hrefs(page, path):
    return [link.get("href") for link in parse(page).findall(path)]


def sitemap(site):
    locations = ElementTree.fromstring(site["sitemap.xml"]).findall("{*}url/{*}loc")
    return [location.text.removeprefix(BASE_URL) for location in locations]


def text_of(page):
    return " ".join("".join(parse(page).find("body").itertext()).split())


def warnings_of(root, **choices):
    warnings = []
    build(settings_for(root, **choices), warnings.append)
    return list(dict.fromkeys(warnings))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_files(folder := tmp_path_factory.mktemp("publisher"), PAGES)
    return folder


@pytest.fixture(scope="module")
def site(folder):
    return build_site(folder, base_url=BASE_URL, languages=("en", "de", "fr"))


def test_every_listed_page_has_its_own_title_description_and_canonical_link(site):
    heads = {folder: parse(site[f"{folder}index.html"]) for folder in sitemap(site)}
    assert len(heads) == 3 * (1 + len(PAGE_LEVELS) + len(STUDY_ENTRIES)) + len(PAGES)
    assert len({head.findtext("head/title") for head in heads.values()}) == len(heads)
    assert len({meta(head, "description") for head in heads.values()}) == len(heads)
    for folder, head in heads.items():
        assert head.find("head/link[@rel='canonical']").get("href") == BASE_URL + folder
        assert len(head.findall(".//h1")) == 1


def test_a_level_page_has_its_own_text_and_none_of_the_front_pages(site):
    def paragraphs(folder):
        found = parse(site[f"{folder}index.html"]).findall(".//div[@class='prose']//p")
        return {text for each in found if len(text := "".join(each.itertext())) > 60}

    texts = [paragraphs("de/"), *(paragraphs(f"de/{name}/") for name in PAGE_LEVELS)]
    assert min(map(len, texts)) >= 2
    assert len(set().union(*texts)) == sum(map(len, texts))
    title = parse(site["en/expert/index.html"]).findtext("head/title")
    assert title == "Expert Minesweeper (30 × 16) · Pencil Mines"


@pytest.mark.parametrize("level", ["expert", "daily"])
def test_a_level_pages_oembed_answer_keeps_its_level(site, level):
    link = parse(site[f"de/{level}/index.html"]).find("head/link[@type='application/json+oembed']")
    answer = json.loads(site[link.get("href").removeprefix(BASE_URL)])
    frame = ElementTree.fromstring(answer["html"]).find("iframe")
    assert frame.get("src") == f"{BASE_URL}de/embed/?level={level}&slot=embed"


def test_hreflang_names_only_the_versions_that_exist(site):
    both = {"en": "en/about/", "de": "de/about/", "x-default": "en/about/"}
    assert (
        alternates(site["en/about/index.html"]) == both == alternates(site["de/about/index.html"])
    )
    assert "fr/about/index.html" not in site


def test_a_language_without_its_own_version_links_to_the_default_languages(site):
    assert hrefs(site["de/easy/index.html"], ".//footer/ul//a") == ["../../en/privacy/"]
    assert hrefs(site["de/index.html"], ".//p[@class='header-links']/a") == ["../de/about/"]
    [borrowed] = parse(site["fr/index.html"]).findall(".//p[@class='header-links']/a")
    assert (borrowed.get("href"), borrowed.get("lang")) == ("../en/about/", "en")
    assert b"draft/" not in site["index.html"]


@pytest.mark.parametrize(
    ("page", "others"),
    [
        ("de/hard", ["../../en/hard/", "../../de/hard/", "../../fr/hard/"]),
        ("de/about", ["../../en/about/", "../../de/about/", "../../fr/"]),
    ],
)
def test_the_language_menu_keeps_the_page(site, page, others):
    assert hrefs(site[f"{page}/index.html"], ".//header//ul[@class='languages']//a") == others


def test_a_name_in_another_script_is_encoded_in_every_address(tmp_path):
    write_files(tmp_path, {"pages/Über.md": "# Über"})
    site = build_site(tmp_path, base_url=BASE_URL, languages=("en",), levels=("easy",))
    assert "en/%C3%BCber/" in sitemap(site)
    assert alternates(site["en/über/index.html"])["en"] == "en/%C3%BCber/"


def test_a_page_of_text_loads_no_game(site):
    assert parse(site["en/about/index.html"]).findall(".//script[@src]") == []


def test_only_offered_levels_have_a_page():
    site = build_site(base_url=BASE_URL, languages=("en",), levels=("easy", "daily", "custom"))
    assert sitemap(site) == ["", "en/easy/", "en/daily/", "en/learn/", "en/solver/"]
    assert "en/expert/index.html" not in site


def test_a_long_list_of_pages_is_on_the_front_page_alone(tmp_path):
    count = MOST_IN_EVERY_FOOTER + 1
    write_files(tmp_path, {f"pages/p{number}.md": "# Page" for number in range(count)})
    site = build_site(tmp_path, base_url=BASE_URL, languages=("en",), levels=("easy",))
    assert len(hrefs(site["index.html"], ".//ul[@id='pages']//a")) == count
    assert hrefs(site["en/p0/index.html"], ".//footer/ul//a") == ["../../#pages"]


def test_a_page_stays_out_of_search_until_most_of_its_own_text_is_translated(tmp_path):
    headings = [key for key in declared_messages() if key.endswith(".title")][:20]
    easy = [key for key in declared_messages() if key.startswith("level_page.easy.")]
    write_files(tmp_path, catalog("sv", headings + easy))
    site = build_site(tmp_path, base_url=BASE_URL, languages=("en", "sv"))
    assert [folder for folder in sitemap(site) if folder.startswith("sv/")] == ["sv/easy/"]
    assert meta(parse(site["sv/index.html"]), "robots") == "noindex"
    assert meta(parse(site["sv/easy/index.html"]), "robots") is None
    assert alternates(site["sv/index.html"]) == {}
    assert alternates(site["index.html"]) == {"en": "", "x-default": ""}
    assert alternates(site["en/easy/index.html"])["sv"] == "sv/easy/"


@pytest.mark.parametrize(
    ("languages", "expected"),
    [
        (("en", "es-419"), {"es": "es-419/"}),
        (("en", "es", "es-419"), {"es": "es/", "es-419": "es-419/"}),
    ],
)
def test_latin_american_spanish_is_spanish_to_search_engines(tmp_path, languages, expected):
    write_files(tmp_path, catalog("es_419", declared_messages()))
    site = build_site(tmp_path, base_url=BASE_URL, languages=languages, levels=("easy",))
    assert alternates(site["index.html"]) == {"en": "", "x-default": ""} | expected


@pytest.mark.parametrize(
    ("choices", "head", "promises"),
    [
        ({}, "", True),
        ({"csp": {"font-src": ("'self'",)}}, "", True),
        ({"csp": {"script-src": ("https://stats.example.org",)}}, "", False),
        ({"csp": None}, "", False),
        ({}, '<script src="/stats.js"></script>', False),
    ],
)
def test_the_footer_promises_no_tracking_only_where_that_is_sure(tmp_path, choices, head, promises):
    write_files(
        tmp_path, {"templates/page.html": f"{EXTENDS}{{% block head %}}{head}{{% endblock %}}"}
    )
    text = text_of(
        build_site(tmp_path, languages=("en",), levels=("easy",), **choices)["index.html"]
    )
    assert ("no tracking" in text) == ("Everything stays" in text) == promises
    assert "Your games stay in this browser." in text


@pytest.mark.parametrize(("tag", "is_kept"), [("en", True), ("de", True), ("sv", False)])
def test_a_reworded_promise_stays_and_a_translated_one_goes(tmp_path, tag, is_kept):
    write_files(tmp_path, catalog(tag, ["footer.promise"]))
    site = build_site(tmp_path, languages=("en", tag), levels=("easy",), csp=None)
    assert ("Ö No account" in text_of(site[f"{tag}/index.html"])) == is_kept


def test_an_icon_among_the_static_files_is_told_its_setting(tmp_path):
    write_files(tmp_path, {"templates/static/icon.svg": "<svg/>"})
    assert ['icon = "' in warning for warning in warnings_of(tmp_path, levels=("easy",))] == [True]


def test_the_blocks_and_extra_reach_the_pages_that_they_belong_on(tmp_path):
    names = ("head", "header", "above_game", "beside_game", "below_game", "questions", "footer")
    blocks = (f"{{% block {n} %}}<!--{n} {{{{ extra.club }}}}-->{{% endblock %}}" for n in names)
    write_files(tmp_path, PAGES | {"templates/page.html": EXTENDS + "".join(blocks)})
    site = build_site(tmp_path, extra={"club": "A & B"}, levels=("easy",))

    def filled(path):
        return {name for name in names if f"<!--{name} A &amp; B-->".encode() in site[path]}

    assert filled("de/index.html") == set(names)
    assert filled("de/easy/index.html") == set(names) - {"questions"}
    assert filled("de/about/index.html") == {"head", "header", "footer"}
    assert filled("de/embed/index.html") == set()


def test_an_inline_script_in_a_block_gets_one_warning_with_its_line(tmp_path):
    block = "{% block footer %}\n<script>count()</script>{% endblock %}"
    write_files(tmp_path, PAGES | {"templates/page.html": EXTENDS + block})
    [warning] = warnings_of(tmp_path)
    assert "page.html:3: " in warning
    assert warnings_of(tmp_path, csp={"script-src": ("'unsafe-inline'",)}) == []


def test_a_template_that_drops_a_pages_text_is_named(tmp_path):
    write_files(tmp_path, PAGES | {"templates/page.html": "<title>Mine</title>"})
    assert ["leaves this text out" in warning for warning in warnings_of(tmp_path)] == [True]


def test_a_static_file_may_not_hide_a_page(tmp_path):
    write_files(tmp_path, PAGES | {"templates/static/en/about/index.html": "Mine"})
    with pytest.raises(BuildError, match=r"about\.md:1: templates/static/en/about/index\.html"):
        build_site(tmp_path)


def test_a_title_for_each_language_reaches_all_that_names_the_site():
    site = build_site(base_url=BASE_URL, title="Margin", titles={"de": "Rand"}, levels=("easy",))
    for path in site:
        if path.startswith("de/"):
            assert (b"Rand" in site[path], b"Margin" in site[path]) == (True, False), path
    assert b'"de":"Rand"' in site["widget.js"]


@pytest.mark.parametrize("base_url", [BASE_URL, None])
def test_the_packed_page_links_only_to_itself_and_to_the_published_site(folder, site, base_url):
    page = pack_page(settings_for(folder, base_url=base_url), "de", pytest.fail)
    links = hrefs(page, ".//a[@href]")
    away = [link for link in links if not link.startswith("#")]
    assert away == ([f"{BASE_URL}de/about/", f"{BASE_URL}en/privacy/"] if base_url else [])
    for link in set(links) - set(away):
        assert link == "#" or f'id="{link[1:]}"'.encode() in page


def test_the_whole_sites_zip_is_within_itch_ios_limit():
    assert 24 * 11 < len(ZipFile(zip_of_site(languages=None)).namelist()) <= 1000


def test_a_zip_with_too_many_files_gets_a_warning(tmp_path):
    write_files(tmp_path, {f"templates/static/{number}.txt": "" for number in range(1000)})
    warnings = []
    pack_zip(settings_for(tmp_path), warnings.append, io.BytesIO())
    assert ["itch.io takes 1,000" in warning for warning in warnings] == [True]


def test_the_headers_stay_within_cloudflares_limit_however_many_languages(tmp_path):
    known = {language_of(name).tag for name in localedata.locale_identifiers() if name.isalpha()}
    tags = tuple(sorted(known - set(SHIPPED))[:100])
    write_files(tmp_path, {f"locales/{tag}/LC_MESSAGES/messages.po": "" for tag in tags})
    site = load_site(settings_for(tmp_path, languages=("en", *tags)), lambda warning: None)
    rules = host_files(site)["_headers"].decode().splitlines()[::2]
    assert len(rules) == 100
    assert {"/assets/*", "/sw.js", "/widget.js"} <= set(rules)


def test_a_site_that_starts_with_guessing_does_not_promise_otherwise_to_search_engines():
    site = build_site(options={"mode": "random"}, languages=("en",), levels=("easy",))
    for text in (site["index.html"].split(b"</head>")[0], site["en/manifest.json"]):
        assert (b"Minesweeper" in text, b"guessing" in text) == (True, False)
