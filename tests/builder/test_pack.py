import zipfile

import pytest

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.pack import pack_page, zip_storage_name
from pencil_mines_builder.pages.page_list import PAGE_LEVELS
from tests.support.sites import BASE_URL, build_site, page_data, parse, settings_for, zip_of_site


def test_a_zip_holds_the_site_as_built():
    built = build_site(storage_name="club")
    with zipfile.ZipFile(zip_of_site(storage_name="club")) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == built
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_a_zip_uses_its_base_url_only_for_share_links():
    with zipfile.ZipFile(zip_of_site(base_url=BASE_URL)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    shared = {
        name: page_data(parse(content))["shareUrl"]
        for name, content in files.items()
        if BASE_URL.encode() in content
    }
    names = [*PAGE_LEVELS, "learn", "solver", "embed/lesson"]
    assert shared == {
        **{f"en/{name}/index.html": BASE_URL for name in names},
        **{f"de/{name}/index.html": BASE_URL + "de/" for name in names},
        **dict.fromkeys(["index.html", "en/index.html", "en/embed/index.html"], BASE_URL),
        **dict.fromkeys(["de/index.html", "de/embed/index.html"], BASE_URL + "de/"),
    }
    assert all(files[name].count(BASE_URL.encode()) == 1 for name in shared)


@pytest.mark.parametrize(("tag", "folder"), [("en", ""), ("de", "de/"), ("fr", "")])
def test_a_packed_page_shares_its_languages_published_page_if_the_site_has_one(tag, folder):
    document = parse(pack_page(settings_for(base_url=BASE_URL), tag, print))
    assert page_data(document)["shareUrl"] == BASE_URL + folder


def test_a_zips_saves_are_named_after_its_base_url_or_else_its_title():
    """These names are in players' browsers, and can never change."""

    def name(**choices):
        return zip_storage_name(settings_for(**choices))

    assert name(title="Margin Mines", languages=("de",), default_level="hard") == "zip-1e492727488b"
    assert name(base_url=BASE_URL) == name(base_url=BASE_URL, title="New") == "zip-b5dcabb85b2a"
    assert name(base_url=BASE_URL, storage_name="club") == "club"


@pytest.mark.parametrize(("tag", "expected"), [(None, "de"), ("pt_br", "pt-BR")])
def test_a_packed_page_is_in_the_language_asked_for_or_the_default(tag, expected):
    document = parse(pack_page(settings_for(default_language="de"), tag, print))
    assert document.get("lang") == page_data(document)["language"] == expected


def test_a_packed_page_names_no_other_file():
    document = parse(pack_page(settings_for(base_url=BASE_URL), None, print))
    urls = [element.get(name) for element in document.iter() for name in ("href", "src")]
    assert [url for url in urls if url and not url.startswith(("data:", "#"))] == []


def test_a_packed_page_carries_brythons_licence():
    document = parse(pack_page(settings_for(), None, print))
    assert "Redistribution" in document.find(".//*[@id='third-party-notices']").text


def test_a_language_without_a_catalog_is_refused():
    with pytest.raises(BuildError, match="no catalog for cy"):
        pack_page(settings_for(), "cy", print)
