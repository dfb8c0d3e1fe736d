"""A publisher's settings, template, catalog and files, built by today's command."""

import html
import json
import re

import pytest
from babel.messages.pofile import read_po

from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.loading import RETIRED_KEYS
from tests.releases.release import CATALOG, known_to, read_folder
from tests.support.serving import serve
from tests.support.sites import meta, parse, write_files

PAGES = ("index.html", "de/index.html", "en/index.html")
BLOCKS = ("club-head", "club-header", "club-below-game", "club-footer")
COLOURS = """() => {
  const style = getComputedStyle(document.documentElement);
  return ["--paper", "--accent"].map((name) => style.getPropertyValue(name));
}"""


def blocks_in(page):
    """The publisher's own elements in the page's order, each with its addresses and words."""
    return {
        element.get("id"): (
            [each.get("href") for each in element.iter() if each.get("href")],
            "".join(element.itertext()).split(),
        )
        for element in parse(page).iter()
        if element.get("id") in BLOCKS
    }


def settings_in(page):
    document = parse(page)
    return {
        "language": document.get("lang"),
        "title": meta(document, "og:site_name"),
        "paper": meta(document, "theme-color"),
        "address": document.find(".//link[@rel='canonical']").get("href"),
        "languages": {link.get("hreflang") for link in document.iterfind(".//link[@hreflang]")},
    }


def overrides_in(site, catalog):
    """Each of the catalog's texts that the site holds, by its words before any placeholder."""
    files = (data for name, data in site.items() if name.endswith((".html", ".json", ".js")))
    text = html.unescape(b"".join(files).decode())
    return {
        (message.context, form)
        for message in catalog
        for form in (message.string if message.pluralizable else [message.string])
        if message.id and re.split(r"[{\"'<>&]", form)[0] in text
    }


@pytest.mark.parametrize("page", PAGES)
def test_the_settings_hold(release, rebuilt, page):
    assert settings_in(rebuilt[page]) == settings_in(release.dist()[page])
    policy = meta(parse(rebuilt[page]), "Content-Security-Policy")
    assert re.search(r"connect-src [^;]*https://stats\.example\.org", policy)


def test_a_new_player_gets_the_publishers_level_and_colours(player, rebuilt):
    with serve(rebuilt) as url:
        assert player.go(url).state["level"] == "medium"
        assert player.page.evaluate(COLOURS) == ["#fff8f0", "#b3261e"]
        player.page.emulate_media(color_scheme="dark")
        assert player.page.evaluate(COLOURS)[0] in ("#123", "#112233")


@pytest.mark.parametrize("page", PAGES)
def test_all_four_blocks_are_filled_as_before(release, rebuilt, page):
    blocks = blocks_in(rebuilt[page])
    assert tuple(blocks) == BLOCKS
    assert blocks == blocks_in(release.dist()[page])


def test_every_override_is_still_used_unless_its_key_is_retired(release, rebuilt):
    with (release.folder / "publisher" / CATALOG).open("rb") as file:
        catalog = read_po(file)
    used = overrides_in(release.dist(), catalog)
    assert {key for key, _ in used} == {message.context for message in catalog if message.id}
    assert {key for key, _ in used - overrides_in(rebuilt, catalog)} <= RETIRED_KEYS


def test_a_copied_template_may_declare_messages_in_the_releases_english(release, tmp_path):
    with (release.folder / "publisher" / CATALOG).open("rb") as file:
        catalog = read_po(file)
    today = declared_messages()
    calls = [
        f"{{{{ {'tn' if len(english) > 1 else 't'}({json.dumps([key, *english])[1:-1]}) }}}}"
        for message in catalog
        if (key := message.context) in today
        for english in [message.id if message.pluralizable else [message.id]]
    ]
    write_files(tmp_path, {"templates/partials/copied.html": "\n".join(calls)})
    assert len(calls) > 200
    assert declared_messages(tmp_path).keys() == today.keys()  # other English would be an error


def test_added_files_are_still_copied(release, rebuilt):
    added = read_folder(release.folder / "publisher" / "templates" / "static")
    assert added
    assert known_to(added, rebuilt) == added
