"""Limits that no code can lift are stated where people will look."""

import re

import pytest

from pencil_mines.sharing.link import LONGEST_LINK
from tests.builder.hosting.hosts import HOSTING_GUIDE
from tests.support.sites import build_site, parse

GUIDE = " ".join(HOSTING_GUIDE.read_text("utf-8").split())


def test_the_guide_states_the_longest_link():
    assert f"may total {LONGEST_LINK:,} characters" in GUIDE


@pytest.mark.parametrize(
    "loss", ["Safari( discards when it)? quits", "Home Screen( also)? starts empty"]
)
def test_the_guide_and_the_questions_say_what_safari_forgets(loss):
    page = parse(build_site(languages=("en",))["index.html"])
    assert re.search(loss, GUIDE)
    assert re.search(loss, "".join(page.find("body/main").itertext()))
