import os
import unicodedata

import pytest

from pencil_mines_builder.config.settings_file import load_settings
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import language_of
from pencil_mines_builder.own_pages import read_own_pages
from pencil_mines_builder.own_pages.headings import LAYOUT_IDS
from tests.support.sites import build_site, parse, settings_for, write_files

EN, DE, FR = map(language_of, ("en", "de", "fr"))


def folders(own):
    return [page.folder for page in own.pages]


def test_a_site_needs_no_pages():
    own = read_own_pages(settings_for(), [EN], pytest.fail)
    assert (own.pages, own.files, own.version("about", EN)) == ([], {}, None)


@pytest.mark.parametrize(
    ("file", "address"),
    [
        ("about.md", "en/about/"),
        ("About.MD", "en/about/"),
        ("about.markdown", "en/about/"),
        ("about.DE.md", "de/about/"),
        ("about.pt_br.md", "pt-br/about/"),
        ("About  us .md", "en/about-us/"),
        ("Q&A #1 (50%)?.md", "en/qa-1-50/"),
        ("v1.2.md", "en/v1.2/"),
        ("v1.2.de.md", "de/v1.2/"),
        ("node.js.md", "en/node.js/"),
        ("de.md", "en/de/"),
        ("О нас.md", "en/о-нас/"),
        ("गोपनीयता.md", "en/गोपनीयता/"),
        (unicodedata.normalize("NFD", "Über.de.md"), "de/über/"),
        ("My Guides/Openings.de.md", "de/my-guides/openings/"),
        ("guides/index.md", "en/guides/"),
        ("guides/_index.de.md", "de/guides/"),
        ("guides/expert.md", "en/guides/expert/"),
    ],
)
def test_a_files_name_gives_the_address(folder, file, address):
    assert folders(folder.read({file: "Hello"}, languages=None)) == [address]
    assert folder.warnings == []


def test_leftovers_are_passed_over(folder):
    names = ["._about.md", "about.md~", ".about.md.swp", "#about.md#", "~$about.md", ".DS_Store"]
    names += ["about.md.bak", "__MACOSX/about.md", ".obsidian/notes.md"]
    (folder.root / "pages").mkdir(parents=True)
    (folder.root / "pages/.#about.md").symlink_to("me@host.1234")
    own = folder.read({"about.md": "Hello"} | dict.fromkeys(names, b"\0\5\xff"))
    assert (folders(own), own.files, folder.warnings) == (["en/about/"], {}, [])


@pytest.mark.parametrize(
    "name",
    ["index", "Index.de", "embed", "expert", "easy.fr", "daily/index", "custom", "learn", "solver"],
)
def test_the_name_of_a_built_page_is_refused(folder, name):
    error = folder.error("", {f"{name}.md": ""})
    assert error.startswith(f"{name}.md:1: ")
    assert "rename" in error.lower()


@pytest.mark.parametrize("twin", ["about.en.md", "about.markdown", "about/index.md", "about!.md"])
def test_two_files_for_one_page_are_both_named(folder, twin):
    error = folder.error("", {twin: ""})
    assert all(part in error for part in (":1: ", twin, "about.md", "en/about/"))


def test_a_name_must_make_an_address(folder):
    assert "needs a letter or a digit" in folder.error("", {"???.md": ""})
    (folder.root / "pages/???.md").unlink()
    assert "not UTF-8" in folder.error("", {os.fsdecode(b"\xfcber.md"): ""})


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("about.jp.md", "Did you mean ja"),
        ("about.pt.md", "Did you mean pt-BR?"),
        ("about.sv.md", "messages add sv"),
        ("de/about.md", "name it about.de.md"),
        ("terms.md.txt", "named terms.md"),
    ],
)
def test_a_file_that_will_not_be_what_was_meant_gets_a_warning(folder, file, advice):
    folder.read({"about.md": "", file: ""}, languages=None)
    (warning,) = folder.warnings
    assert f"{file}: " in warning
    assert advice in warning


def test_a_language_has_its_own_version_or_the_defaults_or_any(folder):
    own = folder.read(dict.fromkeys(["b.md", "a.md", "a.de.md", "c.de.md"], ""))
    assert [page.name for page in own.pages] == ["a", "a", "b", "c"]
    assert [own.version(name, DE).folder for name in own.names] == ["de/a/", "en/b/", "de/c/"]
    assert own.version("c", EN).folder == "de/c/"


def test_a_file_with_no_tag_is_in_the_default_language(folder):
    own = folder.read({"about.md": "", "about.en.md": ""}, default_language="de")
    assert [(page.folder, page.path.name) for page in own.pages] == [
        ("de/about/", "about.md"),
        ("en/about/", "about.en.md"),
    ]


def test_a_language_that_is_left_out_is_not_even_read(folder):
    own = folder.read(
        {"about.md": "", "about.de.md": b"\xff", "about.sv.md": ""}, languages=("en",)
    )
    assert (folders(own), folder.warnings) == (["en/about/"], [])


@pytest.mark.parametrize(
    ("file", "language"),
    [("how.to.md", "to"), ("what.it.is.md", "is"), ("a.fr.md", "fr")],
)
def test_a_page_with_no_built_version_gets_one_warning(folder, file, language):
    folder.read_packed({file: ""}, "en", languages=("en", "de"))
    assert folder.warnings == []
    folder.read({}, languages=("en", "de"))
    (warning,) = folder.warnings
    assert f"{file}: this page is in {language} (" in warning


def test_building_only_a_translation_leaves_the_originals_out(tmp_path):
    files = {"pencil-mines.toml": "", "pages/terms.md": "[a](about.md#about)"}
    write_files(tmp_path, files | {"pages/about.md": "# About", "pages/about.de.md": "# Über"})
    warnings = []
    own = read_own_pages(load_settings(tmp_path, languages="de"), [DE], warnings.append)
    assert ["terms.md: this page is in en" in warning for warning in warnings] == [True]
    assert [page.title for page in own.pages] == ["Über"]


def test_headings_keep_clear_of_every_id_in_the_layout(tmp_path):
    write_files(tmp_path, {"pages/about.md": "<pencil-mines/>"})
    page = parse(build_site(tmp_path)["en/about/index.html"])
    assert {each.get("id") for each in page.iterfind(".//*[@id]")} == set(LAYOUT_IDS)


def test_a_packed_page_finds_the_published_sites_pages(folder):
    files = {"about.md": "[a](terms.md)", "about.de.md": "[a](terms.md) [b](/en/)", "terms.md": ""}
    own = folder.read_packed(files, "de")
    assert folders(own) == ["de/about/"]
    assert [own.version(name, DE).folder for name in own.names] == ["de/about/", "en/terms/"]
    assert folder.warnings == []


def test_a_packed_page_links_to_no_language_that_is_not_published(folder):
    own = folder.read_packed({"about.md": "", "about.fr.md": ""}, "fr")
    assert own.version("about", FR).folder == "en/about/"


@pytest.mark.parametrize("tag", ["en", "fr"])
def test_a_packed_page_borrows_from_any_published_language_and_no_other(folder, tag):
    own = folder.read_packed({"a.de.md": "", "b.fr.md": ""}, tag, languages=("en", "de"))
    assert own.version("a", language_of(tag)).folder == "de/a/"
    assert (own.version("b", language_of(tag)), own.pages) == (None, [])


def test_a_page_past_the_limit_is_refused(folder):
    with pytest.raises(BuildError, match=r"about\.md: a page may hold at most 1 MiB"):
        folder.read({"about.md": "a" * (1024 * 1024 + 1)})
