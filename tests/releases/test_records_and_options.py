"""The records and options that a release stored or exported."""

from tests.releases.release import known_to


def test_stored_records_and_options_show_as_they_did(new_visitor, release):
    shown = release.read("profile.json")
    with new_visitor(release.read("storage.json")) as visitor:
        visitor.arrive(shown["place"])
        assert known_to(shown["records"], visitor.records()) == shown["records"]
        assert known_to(shown["options"], visitor.options()) == shown["options"]


def test_changing_one_option_keeps_all_the_others(new_visitor, release):
    shown = release.read("options.json")
    expected = shown["options"]
    with new_visitor(shown["storage"], shown["locale"]) as visitor:
        player = visitor.arrive(shown["place"])
        assert known_to(expected, visitor.options()) == expected
        player.choose("theme", "dark")
        visitor.take("reload")
        assert known_to(expected, visitor.options()) == expected | {"theme": "dark"}


def test_an_exported_file_brings_every_record_to_a_new_browser(new_visitor, release):
    shown = release.read("profile.json")
    with new_visitor() as visitor:
        visitor.arrive(shown["place"])
        visitor.import_records(release.folder / "records.txt")
        visitor.take("reload")
        assert known_to(shown["records"], visitor.records()) == shown["records"]
