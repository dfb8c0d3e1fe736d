import zipfile

import pytest

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.pack import pack_page
from tests.support.sites import BASE_URL, build_site, page_data, parse, settings_for, zip_of_site


def test_a_zip_holds_the_site_as_built_without_its_base_url():
    with zipfile.ZipFile(zip_of_site(base_url=BASE_URL)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == build_site()
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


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
