"""A game that a release saved opens as it did there, and plays on as it did there."""

import pytest

from tests.releases.release import each_entry_of, known_to


@each_entry_of("games.json")
@pytest.mark.long
def test_a_saved_game_opens_plays_on_and_survives_a_reload(new_visitor, release, entry):
    with new_visitor(release.read("storage.json")) as visitor:
        visitor.arrive(entry["place"])
        assert known_to(entry["reopened"], visitor.state()) == entry["reopened"]
        for each in entry["steps"]:
            visitor.take(each["step"], entry["layout"])
            assert known_to(each["state"], visitor.state()) == each["state"], each["step"]
        # Only the records show whether a save still knows that it was counted, shared or aided.
        if records := entry.get("records"):
            assert known_to(records, visitor.records()) == records


def test_a_won_game_is_not_counted_again(new_visitor, release):
    records = release.read("profile.json")["records"]
    with new_visitor(release.read("storage.json")) as visitor:
        assert visitor.arrive(release.read("games.json")["daily won"]["place"]).status == "won"
        assert known_to(records, visitor.records()) == records
