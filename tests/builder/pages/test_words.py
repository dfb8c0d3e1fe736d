"""The messages that only late code says are in a script of their own, and in no game's page."""

import json
import posixpath

import pytest

from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.output.folder import write_site
from pencil_mines_builder.pack import pack_page
from tests.support.sites import build_site, page_data, parse, settings_for, write_files

KEYS = {key.removeprefix("game.") for key in declared_messages() if key.startswith("game.")}


@pytest.fixture(scope="module")
def site():
    return build_site()


def words_path(site, page):
    url = page_data(parse(site[page]))["words"]
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), url))


def late_words(site, page):
    script = site[words_path(site, page)].decode()
    return json.loads(json.loads(script.partition("=")[2].rstrip(";\n")))


def site_with_why(root, wording):
    entry = f'msgctxt "game.hint.why"\nmsgid "Why?"\nmsgstr "{wording}"\n'
    write_files(root, {"locales/de/LC_MESSAGES/messages.po": entry})
    return build_site(root)


@pytest.mark.parametrize("page", ["index.html", "de/expert/index.html", "de/embed/index.html"])
def test_each_message_is_in_the_page_or_in_its_script_and_never_in_both(site, page):
    early, late = page_data(parse(site[page]))["text"], late_words(site, page)
    assert sorted([*early, *late]) == sorted(KEYS)
    assert "extras_failed" in early
    assert "step.next" in late


@pytest.mark.parametrize("name", ["learn", "solver", "embed/lesson"])
def test_a_page_that_starts_with_the_late_code_holds_every_message(site, name):
    data = page_data(parse(site[f"de/{name}/index.html"]))
    assert data["words"] is None
    assert set(data["text"]) > KEYS


def test_a_packed_page_holds_every_message():
    data = page_data(parse(pack_page(settings_for(), "de", lambda warning: None)))
    assert (data["words"], set(data["text"])) == (None, KEYS)


def test_an_override_changes_the_script_of_its_language_and_no_other_asset(site, tmp_path):
    own = site_with_why(tmp_path, "Wie das?")
    assert late_words(own, "de/index.html")["hint.why"] == "Wie das?"
    assert set(own) ^ set(site) == {words_path(each, "de/index.html") for each in (own, site)}


def test_a_page_keeps_its_words_in_the_output_folder_through_any_rewording(site, tmp_path):
    write_site(tmp_path / "dist", site)
    for wording in ("Wie das?", "Weshalb?"):
        write_site(tmp_path / "dist", site_with_why(tmp_path, wording))
    assert (tmp_path / "dist" / words_path(site, "de/index.html")).is_file()
