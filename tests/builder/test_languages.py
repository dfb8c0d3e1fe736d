import pytest
from babel import localedata

from pencil_mines_builder.catalogs.plurals import usual_rule
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import SHIPPED, in_site_order, language_of


@pytest.mark.parametrize("typed", ["pt-BR", "pt_br", " PT-br ", "pt_BR\n", "ｐｔ－ＢＲ"])
def test_a_tag_is_cleaned(typed):
    language = language_of(typed)
    assert (language.tag, language.folder, language.babel_id) == ("pt-BR", "pt-br", "pt_BR")


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("zh_CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-tw", "zh-Hant"),
        ("zh-HK", "zh-Hant-HK"),
        ("iw", "he"),
        ("in", "id"),
        ("tl", "fil"),
        ("es_419", "es-419"),
        ("sr@latin", "sr-Latn"),
        ("sr@Latn", "sr-Latn"),
        ("sr_RS@latin", "sr-Latn-RS"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("ks_IN@devanagari", "ks-Deva-IN"),
        ("ru@cyrillic", "ru"),
        ("ca@valencia", "ca-ES-valencia"),
        ("de_DE@euro", "de-DE"),
    ],
)
def test_other_spellings_give_the_same_language(typed, tag):
    assert language_of(typed).tag == tag


@pytest.mark.parametrize(
    ("tag", "name", "direction"),
    [
        ("id", "Bahasa Indonesia", "ltr"),
        ("sv", "Svenska", "ltr"),
        ("zu", "isiZulu", "ltr"),
        ("ka", "ქართული", "ltr"),
        ("ur", "اردو", "rtl"),
    ],
)
def test_a_language_has_its_own_name_and_direction(tag, name, direction):
    assert (language_of(tag).name, language_of(tag).direction) == (name, direction)


def test_three_of_the_24_shipped_languages_read_right_to_left():
    assert len(SHIPPED) == 24
    assert [tag for tag in SHIPPED if language_of(tag).direction == "rtl"] == ["ar", "fa", "he"]


def test_only_filipino_has_another_tag_for_search_engines():
    hreflangs = {tag: language_of(tag).hreflang for tag in SHIPPED}
    assert {tag: other for tag, other in hreflangs.items() if tag != other} == {"fil": "tl"}


def test_site_order_is_english_then_latin_names_then_other_scripts():
    def ordered(tags):
        return tuple(language.tag for language in in_site_order(map(language_of, tags)))

    assert ordered(sorted(SHIPPED)) == SHIPPED
    assert ordered(["el", "sv", "ja", "de", "cs", "en"]) == ("en", "cs", "de", "sv", "ja", "el")


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("jp", "ja"), ("German", "de"), ("deutsh", "de"), ("pt-BX", "pt-BR"), ("swedsh", "sv")],
)
def test_an_unknown_tag_suggests_the_nearest(typed, tag):
    with pytest.raises(BuildError, match=f'"{typed}" is not a language tag. Did you mean {tag} '):
        language_of(typed)


@pytest.mark.parametrize("typed", ["", " ", "root", "../en", "de/..", "-", "x" * 1000])
def test_what_is_no_tag_is_refused(typed):
    with pytest.raises(BuildError, match="is not a language tag"):
        language_of(typed)


@pytest.mark.parametrize("typed", ["be@latin", "en@quot", "sr@", "@latin", "xx@euro"])
def test_a_modifier_that_names_no_cldr_locale_is_refused(typed):
    with pytest.raises(BuildError, match="is not a language tag"):
        language_of(typed)


def test_every_cldr_locale_is_a_language_with_a_plural_rule():
    for babel_id in sorted(set(localedata.locale_identifiers()) - {"root"}):
        language = language_of(babel_id)
        assert language_of(language.tag) == language == language_of(language.babel_id)
        assert usual_rule(language).forms >= 1
