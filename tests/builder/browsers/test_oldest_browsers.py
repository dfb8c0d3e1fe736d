"""The manual and the minifier follow the list of oldest browsers."""

import re
from pathlib import Path

from pencil_mines_builder.pages.minifying import OLDEST_BROWSERS
from tests.builder.browsers.checking import code_of
from tests.support.sites import build_site

MANUAL = (Path(__file__).parents[3] / "docs" / "browsers.md").read_text("utf-8")
TITLES = {
    "safari": "Safari on macOS",
    "ios_saf": "iOS and iPadOS",
    "chrome": "Chrome",
    "and_chr": "Chrome for Android",
    "samsung": "Samsung Internet",
    "firefox": "Firefox",
    "and_ff": "Firefox for Android",
}


def test_the_manual_states_the_oldest_browsers():
    stated = dict(re.findall(r"^\| (.+) \| ([\d.]+) \|$", MANUAL, re.MULTILINE))
    assert stated == {TITLES[name]: version for name, version in OLDEST_BROWSERS.items()}


def test_the_minifier_keeps_ios_from_enlarging_text():
    assert "-webkit-text-size-adjust:100%" in code_of(build_site())["site.css"]


def test_the_board_turns_off_the_double_tap_zoom_of_ios():
    rule = r"@supports \(+-webkit-touch-callout:none\)+\{\.board\{touch-action:manipulation\}"
    assert re.search(rule, code_of(build_site())["site.css"])
