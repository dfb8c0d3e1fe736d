"""The share links that a release handed out."""

import pytest

from tests.releases.release import each_entry_of

pytestmark = pytest.mark.long


@each_entry_of("links.json")
def test_a_link_gives_the_same_mines_and_first_square(new_visitor, release, entry):
    with new_visitor() as friend:
        friend.arrive(entry)
        assert friend.open_given_board() == {"start": entry["start"], "layout": entry["layout"]}
