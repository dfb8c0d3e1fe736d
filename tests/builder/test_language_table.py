import pytest

from pencil_mines.sharing.language_match import preferred_language
from pencil_mines_builder.language_table import language_table
from pencil_mines_builder.languages import SHIPPED

TAGS = language_table(("en", "id", "de", "fil", "pt-BR", "he", "zh-Hans", "zh-Hant"))


def test_browser_tags_find_the_sites_languages():
    for tags, wanted in (
        ("zh-TW zh-HK zh-Hant-CN", "zh-Hant"),
        ("zh zh-CN zh-SG zh-Hans-HK", "zh-Hans"),
        ("pt pt-PT PT_br", "pt-BR"),
        ("tl fil-PH", "fil"),
        ("iw iw-IL", "he"),
        ("in", "id"),
        ("de-AT", "de"),
        ("sv fi", None),
    ):
        for tag in tags.split():
            assert preferred_language([tag], TAGS) == wanted, tag


def test_the_first_preference_that_the_site_has_wins():
    assert preferred_language(["sv", "en-GB", "de"], TAGS) == "en"


@pytest.mark.parametrize(
    ("site", "browser", "wanted"),
    [
        ("sr sr-Latn", "sr-ME", "sr-Latn"),
        ("sr-Latn sr", "sr-RS", "sr"),
        ("pt-BR pt-PT", "pt-AO", "pt-PT"),
        ("pt-PT pt-BR", "pt", "pt-BR"),
        ("es es-419", "es-MX", "es-419"),
        ("en-GB en", "en-CA", "en"),
        ("en en-US", "en-US", "en-US"),
        ("de de-CH", "de-Latn-CH", "de-CH"),
        ("ca ca-ES-valencia", "ca-ES-valencia", "ca-ES-valencia"),
        ("zh-Hant", "zh-CN", "zh-Hant"),
        ("no", "nb-NO", "no"),
        ("nb", "no", "nb"),
        ("nb nn", "nn-NO", "nn"),
    ],
)
def test_a_publishers_own_languages_are_matched_too(site, browser, wanted):
    assert preferred_language([browser], language_table(tuple(site.split()))) == wanted


def test_each_shipped_language_finds_itself_in_a_small_table():
    table = language_table(SHIPPED)
    assert [preferred_language([tag], table) for tag in SHIPPED] == list(SHIPPED)
    assert len(table) < 2 * len(SHIPPED)
