"""A publisher's copy of a template outlives what an upgrade changes around it."""

from tests.support.sites import build_site, write_files


def test_a_copy_that_asks_for_a_retired_message_gets_its_successor(tmp_path):
    text = '<p>{{ t("level_page." ~ level.name ~ ".text") }}</p>'
    write_files(tmp_path, {"templates/partials/about_level.html": text})
    site = build_site(tmp_path, languages=("en",))
    assert b"midnight, your time" in site["en/daily/index.html"]
