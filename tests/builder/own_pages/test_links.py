import hashlib
import re
import unicodedata

import pytest
from PIL import ExifTags, Image

from pencil_mines_builder.content import bytes_of
from pencil_mines_builder.site_paths import digest

BESIDE = {
    "privacy.md": "# Privacy\n## Cookies\n## Languages\n<a name=old></a>",
    "privacy.de.md": "# Datenschutz\n## Kekse {#cookies}",
    "impressum.de.md": "",
    "Guides/Über uns.md": "## Größe",
    "Club rules.pdf": "%PDF",
    "../downloads/boards.zip": "PK",
    "../templates/static/CNAME": "",
}


def addresses(page):
    return re.findall(r'(?:href|src|srcset|poster)="(.*?)"', str(page.body))


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("privacy.md", "../../en/privacy/"),
        ("./Privacy.MD#Cookies", "../../en/privacy/#cookies"),
        ("/privacy.md#old", "../../en/privacy/#old"),
        ("privacy.md#languages", "../../en/privacy/#languages-1"),
        ("privacy.de.md", "../../de/privacy/"),
        ("impressum.md", "../../de/impressum/"),
        ("../privacy/#cookies", "../../en/privacy/#cookies"),
        ("Guides/Über uns.md#größe", "../../en/guides/%C3%BCber-uns/#gr%C3%B6%C3%9Fe"),
        ("guides\\U%CC%88ber%20uns.md", "../../en/guides/%C3%BCber-uns/"),
        ("<Club rules.pdf#page=2>", "../../files/Club%20rules.pdf#page=2"),
        ("../downloads/boards.zip", "../../files/downloads/boards.zip"),
        ("/CNAME", "../../CNAME"),
        ("../templates/static/CNAME", "../../CNAME"),
        ("../expert/", "../../en/expert/"),
        ("../expert#mode=classic&a=b", "../../en/expert/#mode=classic&amp;a=b"),
        ("/DE/expert/index.html", "../../de/expert/"),
        ("/de/", "../../de/"),
        ("..", "../../en/"),
        ("/?level=hard", "../../?level=hard"),
        ("/widget.js", "../../widget.js"),
        ("#top", "#top"),
        ("https://a.test/a.md", "https://a.test/a.md"),
        ("mailto:us@a.test", "mailto:us@a.test"),
    ],
)
def test_where_a_link_leads(folder, typed, url):
    assert addresses(folder.page(f"[Text]({typed})", BESIDE)) == [url]


def test_without_a_base_url_a_link_names_the_file(folder):
    page = folder.page("[a](privacy.md#cookies) <a href=/>b</a> [c](/de)", BESIDE, base_url=None)
    assert addresses(page) == [
        "../../en/privacy/index.html#cookies",
        "../../index.html",
        "../../de/index.html",
    ]


def test_a_translation_links_to_its_own_language_where_it_can(folder):
    text = "[a](../privacy.md#cookies) [b](../about.md) [c](../../expert/) [d](../../about/)"
    own = folder.read(BESIDE | {"about.md": "", "guides/start.de.md": text})
    (page,) = (page for page in own.pages if page.name == "guides/start")
    urls = ["de/privacy/#cookies", "en/about/", "de/expert/", "en/about/"]
    assert addresses(page) == [f"../../../{url}" for url in urls]


def test_a_link_into_a_language_that_is_left_out_is_not_dead(folder):
    text = "[a](impressum.md) [b](/de/expert/) [c](privacy.de.md)"
    page = folder.page(text, BESIDE, languages=("en",))
    assert '<a>a</a> <a>b</a> <a href="../../en/privacy/">c</a>' in page.body
    assert ["impressum.de.md: this page is in de" in each for each in folder.warnings] == [True]


@pytest.mark.parametrize("page", ["privacy.de.md", "/de/privacy/"])
def test_a_heading_of_a_version_that_is_left_out_gives_way_to_the_built_page(folder, page):
    files = BESIDE | {"privacy.md": "## Cookies\n## Changes {#v1.2}"}
    text = " ".join(f"[a]({page}#{name})" for name in ("kekse", "cookies", "v1.2", "top"))
    assert addresses(folder.page(text, files, languages=("en",))) == [
        f"../../en/privacy/{anchor}" for anchor in ("", "#cookies", "#v1.2", "#top")
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[a](privcy.md)", 'Did you mean "privacy.md"?'),
        ("[a](privacy.md#cokies)", 'Did you mean "#cookies"?'),
        ("[a](privacy.md#law)", "end it with {#law}"),
        ("[a](#nowhere)", "about.md has no such heading"),
        ("[a](index.md)", 'Link to "/"'),
        ("[a](../README.md)", "only the Markdown files in pages/"),
        ("[a](../exprt/)", 'Did you mean "/en/expert/"?'),
        ("[a](/expert/)", "the site has no /expert/"),
        ("[a](my\\_rules.pdf)", "it is no file"),
        ("[a](www.a.test)", '"https://www.a.test"'),
        ("[a](us@a.test)", '"mailto:us@a.test"'),
        ("[a](../../../blog/)", "leads out of the site"),
        ("[a]()", "the address is empty"),
        ("[a]: gone.md", "no page pages/gone.md"),
        ('<a class="b" href="/gone/?a&amp;b">a</a>', "the site has no /gone/"),
        ("![a](foto.png)", 'no file pages/foto.png. Did you mean "photo.png"?'),
        ("![a](/foto.png)", "no file templates/static/foto.png"),
        ("<img src='foto.png'>", "no file pages/foto.png"),
        ('<img srcset="photo.png 1x, big.png 2x">', "no file pages/big.png"),
        ("![a](Club rules.pdf)", "browsers cannot read it"),
        ("![a](C:\\Users\\me\\a.png)", "on your own disk"),
        ("![a](file:///home/me/a.png)", "on your own disk"),
    ],
)
def test_a_dead_link_is_named_with_its_line(folder, typed, cause):
    text = f"---\ntitle: Us\n---\n\n```\n{typed}\n```\nOne, [a]\n\n{typed}\n"
    error = folder.error(text, BESIDE | {"photo.png": folder.picture()})
    assert error.startswith("about.md:10: ")
    assert cause in error


@pytest.mark.parametrize(
    "path", ["../../a.png", "%2e%2e/%2e%2e/a.png", "..%5C..%5Ca.png", "/../../../a.png"]
)
@pytest.mark.parametrize("mark", ["", "!"])
def test_nothing_outside_the_publishers_folder_is_published(folder, mark, path):
    error = folder.error(f"{mark}[a]({path})", {"../../a.png": folder.picture()})
    assert error.startswith(f'about.md:1: "{path}" ')
    assert "outside the site's folder" in error


def test_a_picture_is_published_once_under_its_hash(folder):
    data = folder.picture()
    files = {
        "about.md": "[![Us](img/Our Club.png)](img/our%20club.png) ![](/copy.png)",
        "guides/a.de.md": '<img src="../img/Our Club.png" alt="">',
        "img/Our Club.png": data,
        "img/unused.png": folder.picture((1, 1)),
        "../templates/static/copy.png": data,
    }
    own = folder.read(files)
    path = f"assets/our-club.{digest(data)}.png"
    assert {name: bytes_of(file) for name, file in own.files.items()} == {path: data}
    assert addresses(own.pages[1]) == [f"../../../{path}"]
    assert addresses(own.pages[0]) == [f"../../{path}"] * 3
    assert 'alt="Us" width="40" height="20" loading="lazy">' in own.pages[0].body


def test_an_edited_picture_gets_a_new_name(folder):
    folder.page("![](a.png)", {"a.png": folder.picture()})
    data = folder.picture((900, 900))
    (path,) = folder.read({"a.png": data}).files
    assert hashlib.sha256(data).hexdigest()[:12] in path


def test_a_picture_is_found_however_its_accents_are_stored(folder):
    beside = {unicodedata.normalize("NFD", "Café.png"): folder.picture()}
    assert len(folder.read({"about.md": "![](Café.png)"} | beside).files) == 1


def test_a_photo_taken_upright_is_measured_upright(folder):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    page = folder.page("![](a.JPG)", {"a.JPG": folder.picture(kind="JPEG", exif=exif)})
    assert 'width="20" height="40"' in page.body


@pytest.mark.parametrize(
    ("size", "given", "written"),
    [
        ('width="40px" height="20.5"', "", ' width="40" height="20" loading="lazy"'),
        ('width="40" height="20"', "width=10", ' width="10" height="5" loading="lazy"'),
        (
            'width="40" height="20"',
            "height=5 loading=eager",
            ' height="5" loading="eager" width="10"',
        ),
        ('viewBox="0 0 4 2" width="100%"', "", ' loading="lazy"'),
    ],
)
def test_a_picture_has_its_size_where_that_is_known(folder, size, given, written):
    page = folder.page(f'<img src="a.svg" {given}>', {"a.svg": f"<svg {size}/>"})
    assert f'.svg"{written}>' in page.body


def test_a_linked_file_keeps_its_address_when_it_changes(folder):
    for edition in ("first", "the second"):
        own = folder.read({"about.md": "[a](docs/rules.pdf)", "docs/rules.pdf": edition})
        assert bytes_of(own.files["files/docs/rules.pdf"]) == edition.encode()


def test_two_files_cannot_share_an_address(folder):
    error = folder.error("[a](a.pdf)\n[b](../a.pdf)", {"a.pdf": "1", "../a.pdf": "2"})
    assert error.startswith("about.md:2: ")
    assert "another file is published as files/a.pdf" in error
