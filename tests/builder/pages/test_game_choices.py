"""The pages offer and describe only the site's own levels and options."""

import pytest

from pencil_mines_builder.config.settings import ALL_LEVELS
from tests.support.sites import build_site, parse


def front_page(**choices):
    return parse(build_site(languages=("en",), **choices)["index.html"])


def values(element, attribute):
    return [each.get(attribute) for each in element.iterfind(f".//*[@{attribute}]")]


def prose(**choices):
    parts = front_page(**choices).iterfind(".//div[@class='prose']")
    return " ".join("".join(text for part in parts for text in part.itertext()).split())


@pytest.mark.parametrize(
    ("levels", "folded"),
    [
        (ALL_LEVELS, list(ALL_LEVELS[3:8])),
        (("hard", "easy", "daily"), None),
        (("easy", "expert"), ["expert"]),
        (("easy", "custom"), []),
        (("expert", "beginner", "daily", "custom"), None),
        (("daily",), None),
        (("custom",), None),
    ],
)
def test_each_list_of_levels_holds_those_that_are_offered(levels, folded):
    page, buttons = front_page(levels=levels), [name for name in levels if name != "custom"]
    more = page.find(".//*[@data-section='levels']")
    assert (None if more is None else values(more, "data-level")) == folded
    unfolded = [name for name in buttons if name not in (folded or [])]
    assert values(page.find(".//*[@id='setup']"), "data-level") == unfolded + (folded or [])
    assert bool(values(page, "data-custom")) == ("custom" in levels)
    assert values(page, "data-turn-to") == buttons
    assert values(page.find(".//*[@data-embed-level]"), "value") == [*buttons, "board"]
    rows = page.findall(".//*[@data-record]")
    assert [row.get("data-record") for row in rows if row.get("hidden") is None] == list(levels)
    assert len(rows) == len(ALL_LEVELS)


def test_the_embed_section_starts_at_the_sites_theme():
    page = front_page(options={"theme": "dark"})
    assert page.find(".//*[@data-embed-theme]/*[@selected]").get("value") == "dark"


@pytest.mark.parametrize(
    ("choices", "untrue", "true"),
    [
        (
            {"levels": ("easy", "hard", "daily")},
            ["Medium", "custom", "A small map"],
            [
                "The levels here are Easy, Hard, and Daily. Press",
                "before. The daily board is timed",
            ],
        ),
        (
            {"levels": ("expert",)},
            ["Easy", "an easy board", "daily", "custom"],
            ["Levels Press the level's name", "A small map", "Neither does a shared board"],
        ),
        ({"levels": ("easy", "custom")}, ["daily"], ["A small map", "Neither does a custom size"]),
        (
            {"options": {"mode": "safe-start"}},
            ["two promises", "turn No guessing off", "the computer plays every board"],
            ["turn No guessing on", "Is the first square always safe?"],
        ),
        ({"options": {"mode": "random"}}, ["always safe", "stays safe"], ["turn No guessing on"]),
        (
            {"options": {"chording": "off"}},
            ["chord", "Chord", "Click a number"],
            ["flag it. On a large board"],
        ),
        (
            {"options": {"flip": "on"}},
            ["Tap a square to open", "right-click to flag", "hold until the flag appears"],
            ["tap to flag", "right-click to open. Click a number"],
        ),
        ({"options": {"disarm": "on"}}, ["and you lose."], ["within three seconds"]),
        ({"options": {"turn": "off"}}, ["turns on its side"], ["drag to move around"]),
    ],
)
def test_the_prose_says_only_what_is_true_of_the_site(choices, untrue, true):
    usual, text = prose(), prose(**choices)
    assert [words for words in untrue if words in text or words not in usual] == []
    assert [words for words in true if words not in text] == []


def test_levels_are_listed_as_the_language_lists_things():
    assert (
        "Leicht, Mittel und Schwer." in build_site(levels=ALL_LEVELS[:3])["de/index.html"].decode()
    )
