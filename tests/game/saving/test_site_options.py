"""A site's options are a new player's, and give way to whatever the player chooses."""

from pathlib import Path

import pytest

from pencil_mines.saving.options import default_options
from tests.game.device import Device, start_easy
from tests.game.saving.test_carry_over import carry
from tests.game.saving.test_stored_formats import stored_by

SITE = {"questions": "on", "theme": "dark", "mode": "safe-start", "flip": "on"}
VERSION_3 = (Path(__file__).parent / "fixtures/options-3.txt").read_text()


def options_on(device, site=SITE, **link):
    device.site_options = site
    return device.visit(**link).profile.options


def test_a_new_player_plays_by_the_sites_options_and_none_is_stored():
    device = Device()
    assert options_on(device) == default_options() | SITE
    session = device.visit()
    assert (session.game.mode, session.flags_on_tap) == ("safe-start", True)
    start_easy(session)
    assert "options" not in device.stored


def test_a_choice_stays_when_the_site_changes_its_options_and_the_rest_follow():
    device = Device()
    device.site_options = SITE
    session = device.visit()
    for option, word in (("questions", "off"), ("hold", "500"), ("theme", "auto")):
        session.choose(option, word)
    assert device.stored["options"] == VERSION_3.replace("options 3", "options 5")
    chosen = {"questions": "off", "hold": "500", "theme": "auto"}
    for site in (SITE, {}, {"theme": "light", "hold": "120", "fade": "on"}):
        assert options_on(device, site) == default_options() | site | chosen


def test_a_links_option_wins_over_the_sites():
    assert options_on(Device(), theme="auto")["theme"] == "auto"


def test_a_choice_that_cannot_be_stored_still_wins():
    device = Device()
    device.site_options, device.refuses = SITE, lambda key: True
    session = device.visit()
    session.choose("questions", "off")
    assert session.profile.options == default_options() | SITE | {"questions": "off"}


def test_a_player_of_an_earlier_release_keeps_every_option_that_it_had():
    device = stored_by(2)
    before = options_on(device, {})
    assert options_on(device, SITE | {"fade": "on"}) == before | {"fade": "on"}
    device.visit().choose("sound", "on")
    assert options_on(device) == before | {"sound": "on"}


@pytest.mark.parametrize("text", ["", "pencil-mines options 9\ntheme light\n", "x\ntheme pink\n"])
def test_what_cannot_be_read_is_left_to_the_site(text):
    assert options_on(Device({"options": text})) == default_options() | SITE


@pytest.mark.parametrize(("version", "theme"), [(2, "light"), (3, "auto")])
def test_a_default_under_the_storage_name_wins_only_if_it_was_surely_chosen(version, theme):
    path = Device({"options": "pencil-mines options 3\ntheme light\n"})
    name = Device({"options": f"pencil-mines options {version}\ntheme auto\nquestions off\n"})
    carry(path, name)
    assert options_on(name) == default_options() | SITE | {"theme": theme, "questions": "off"}
