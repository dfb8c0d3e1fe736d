"""Limits that no code can lift are stated where people will look."""

import re

import pytest

from pencil_mines.sharing.link import LONGEST_LINK
from pencil_mines_builder.resources import PACKAGE
from tests.support.sites import build_site, parse


def manual(page):
    return " ".join((PACKAGE.parents[1] / "docs" / page).read_text("utf-8").split())


def test_the_manual_states_the_longest_link():
    assert f"may total {LONGEST_LINK:,} characters" in manual("api.md")


@pytest.mark.parametrize(
    "loss", ["Safari( discards when it)? quits", "Home Screen( also)? starts empty"]
)
def test_the_manual_and_the_questions_say_what_safari_forgets(loss):
    page = parse(build_site(languages=("en",))["index.html"])
    assert re.search(loss, manual("browsers.md"))
    assert re.search(loss, "".join(page.find("body/main").itertext()))
