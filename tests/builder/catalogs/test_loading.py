import pytest

from pencil_mines_builder.catalogs.reading import parse_po
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import SHIPPED
from tests.builder.catalogs.samples import (
    ENGLISH_WORDS,
    FLAG,
    LAST_FORM,
    RUSSIAN,
    RUSSIAN_WORDS,
    TEMPLATE,
    edited,
    entry,
    words,
)

TWO_FORMS = r"""msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n != 1;\n"

msgctxt "page.mines"
msgid "{count} mine"
msgid_plural "{count} mines"
msgstr[0] "одна мина"
msgstr[1] "мин: {count}"
"""
FRENCH = r"""msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n < 2 ? 0 : n % 1000000 == 0 ? 1 : 2;\n"

msgctxt "page.mines"
msgid "{count} mine"
msgid_plural "{count} mines"
msgstr[0] "{count} bombe"
msgstr[1] ""
msgstr[2] "{count} bombes"
"""


@pytest.fixture(autouse=True)
def shipped_russian(project):
    project.write_catalog("ru", RUSSIAN)


def test_a_build_has_the_shipped_languages_and_the_publishers_in_site_order(publisher):
    publisher.write_catalog("sv", entry("game.flag", "Flagga"))
    tags = [catalog.language.tag for catalog in publisher.load_all()]
    assert tags == [*SHIPPED[:11], "sv", *SHIPPED[11:]]
    chosen = publisher.load_all(languages=("ru", "sv", "en"))
    assert [catalog.t("game.flag") for catalog in chosen] == ["Flag", "Flagga", "Флажок"]


def test_a_language_without_a_catalog_cannot_be_chosen(publisher):
    with pytest.raises(BuildError, match=r"Did you mean pt-BR\? .*messages add pt$"):
        publisher.load("pt")
    with pytest.raises(BuildError, match="no catalog for sv"):
        publisher.load_all(default_language="sv")


def test_missing_messages_show_in_english_with_one_warning(publisher):
    assert words(publisher.load("de")) == ENGLISH_WORDS
    (warning,) = publisher.warnings
    assert "4 messages show in English on the de pages" in warning
    assert "page.title, game.won, game.flag and 1 more." in warning


def test_a_publisher_is_sent_to_their_own_catalog_and_never_to_a_shipped_one(project, publisher):
    project.write_catalog("ru", RUSSIAN)
    publisher.write("templates/shop.html", '{{ t("shop.offer", "Buy") }}')
    publisher.load("ru")
    (warning,) = publisher.warnings
    assert warning.startswith("1 message shows") and warning.endswith("messages add ru")
    own = publisher.write_catalog("ru", entry("game.flag", "Флаг"))
    publisher.load("ru")
    assert publisher.warnings[0].startswith(f"{own}: 1 message shows")


def test_languages_that_lack_the_same_messages_share_one_warning(publisher):
    publisher.write("templates/shop.html", '{{ t("shop.offer", "Buy") }}')
    publisher.load_all()
    most, russian = publisher.warnings
    assert most.startswith("5 messages show in English on the pages of id, ms, de and 19 more")
    assert most.endswith("run: pencil-mines messages add --all")
    assert russian.startswith("1 message shows in English on the ru pages")
    publisher.write_catalog("de", "")
    publisher.load_all()
    assert publisher.warnings[0].endswith("add --all and then: pencil-mines messages update")


def test_a_regional_english_needs_only_what_differs(publisher):
    publisher.write_catalog("en_GB", entry("game.flag", "Pennant"))
    assert (words(publisher.load("en-GB"))[1:3], publisher.warnings) == (
        ["Won in 01:05", "Pennant"],
        [],
    )


def test_an_override_with_no_header_has_the_languages_usual_plural_rule(publisher):
    publisher.write_catalog("ru", RUSSIAN.split("\n\n")[-1].replace("мин", "бомб"))
    assert words(publisher.load("ru"))[3:] == ["21 бомба", "5 бомб"]
    publisher.write_catalog("ru", TWO_FORMS.split("\n\n")[-1])
    with pytest.raises(BuildError, match="has no rule"):
        publisher.load("ru")


def test_a_pseudo_build_without_english_gets_a_warning(publisher):
    publisher.write_catalog("ru", RUSSIAN)
    publisher.load("ru", pseudo="ltr")
    (warning,) = publisher.warnings
    assert warning.startswith("--pseudo replaces English")


def test_an_override_changes_one_message_whatever_its_english_says(publisher):
    publisher.write_catalog("ru", entry("game.flag", "Флаг"))
    assert words(publisher.load("ru")) == [*RUSSIAN_WORDS[:2], "Флаг", *RUSSIAN_WORDS[3:]]
    assert publisher.warnings == []


def test_an_override_may_add_or_drop_the_site_name(publisher):
    publisher.write_catalog("en", entry("page.title", "Play") + entry("game.flag", "{site_name}"))
    assert words(publisher.load("en"))[:3] == ["Play", "Won in 01:05", "Pencil Mines"]


def test_an_override_follows_its_own_plural_rule(publisher):
    publisher.write_catalog("ru", TWO_FORMS)
    catalog = publisher.load("ru")
    assert [catalog.tn("page.mines", count=n) for n in (1, 21)] == ["одна мина", "мин: 21"]


@pytest.mark.parametrize(
    "unready", [entry("game.flag", ""), "#, fuzzy\n" + entry("game.flag", "{broken}")]
)
def test_fuzzy_and_empty_entries_fall_back_to_the_shipped_text_or_to_english(publisher, unready):
    publisher.write_catalog("ru", unready)
    publisher.write_catalog("sv", unready)
    assert (publisher.load("ru").t("game.flag"), publisher.warnings) == ("Флажок", [])
    assert (publisher.load("sv").t("game.flag"), len(publisher.warnings)) == ("Flag", 1)


def test_a_shipped_translation_of_older_english_is_not_shown(project):
    project.write("templates/page.html", TEMPLATE.replace('"Flag"', '"Unflag"'))
    assert project.load("ru").t("game.flag") == "Unflag"
    assert "1 message shows in English" in project.warnings[0]


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (entry("game.flg", "Флаг"), 'no message has the key "game.flg". Did you mean "game.flag"?'),
        (FLAG.partition("\n")[2], 'this entry has no key. Put msgctxt "game.flag" above it.'),
    ],
)
def test_an_override_with_an_unknown_key_gets_a_warning(publisher, content, advice):
    publisher.write_catalog("ru", content)
    assert words(publisher.load("ru")) == RUSSIAN_WORDS
    (warning,) = publisher.warnings
    assert warning.endswith(f"messages.po:1: {advice}")


@pytest.mark.parametrize("key", ["game.records.imported", "game.opened", "game.records.wins_count"])
def test_an_override_of_a_retired_key_is_ignored_without_a_warning(publisher, key):
    publisher.write_catalog("ru", entry(key, "Готово."))
    assert words(publisher.load("ru")) == RUSSIAN_WORDS
    assert publisher.warnings == []


def test_a_context_that_is_no_key_of_the_site_may_have_several_messages(publisher):
    menu = entry("menu", "Открыть", "Open") + entry("menu", "Закрыть", "Close")
    publisher.write_catalog("ru", menu + entry("game.flag", "Флаг"))
    assert publisher.load("ru").t("game.flag") == "Флаг"
    assert ['no message has the key "menu"' in each for each in publisher.warnings] == [True] * 2


def test_an_empty_form_for_millions_shows_english_there_with_a_warning(publisher):
    path = publisher.write_catalog("fr", FRENCH)
    catalog = publisher.load("fr")
    texts = [catalog.tn("page.mines", count=count) for count in (1, 2, 1_000_000)]
    assert texts == ["1 bombe", "2 bombes", "1\u202f000\u202f000 mines"]
    cause = "this plural form is empty, so English shows for 1000000, 2000000."
    assert publisher.warnings[0] == f"{path}:8: {cause}"


def test_an_empty_form_that_no_whole_number_chooses_needs_no_warning(publisher):
    with_fractions = edited(LAST_FORM, f'{LAST_FORM}msgstr[3] ""\n')
    publisher.write_catalog("ru", with_fractions.replace("nplurals=3", "nplurals=4"))
    assert (words(publisher.load("ru")), publisher.warnings) == (RUSSIAN_WORDS, [])


def test_a_formula_that_fails_only_for_a_large_count_is_named_when_it_does(publisher):
    publisher.write_catalog("ru", TWO_FORMS.replace("n != 1", "n == 5000 ? 2 : n != 1"))
    with pytest.raises(BuildError, match=r"of ru, .* chooses msgstr\[2\] when n is 5000"):
        publisher.load("ru").tn("page.mines", count=5000)


def test_a_catalog_of_another_program_does_not_flood_the_terminal(publisher):
    publisher.write_catalog("ru", "".join(entry(f"key{n}", "text") for n in range(100)))
    publisher.load("ru")
    assert len(publisher.warnings) == 11
    assert publisher.warnings[-1].endswith("90 more.")


@pytest.mark.parametrize("folder", ["pt_BR", "pt-BR", "pt-br"])
def test_a_folder_may_spell_its_tag_in_any_way(publisher, folder):
    publisher.write_catalog(folder, entry("game.flag", "Bandeira"))
    assert publisher.load("pt-BR").t("game.flag") == "Bandeira"


def test_a_folder_may_name_its_script_as_gettext_does(publisher):
    publisher.write_catalog("sr", entry("game.flag", "Застава"))
    publisher.write_catalog("sr@latin", entry("game.flag", "Zastava"))
    flags = [publisher.load(tag).t("game.flag") for tag in ("sr", "sr-Latn")]
    assert flags == ["Застава", "Zastava"]


def test_two_folders_for_one_language_are_refused(publisher):
    publisher.write_catalog("pt_BR", "")
    publisher.write_catalog("pt-BR", "")
    with pytest.raises(BuildError, match="pt_BR: the folder pt-BR beside it is also Português"):
        publisher.load("en")


def test_a_folder_that_is_no_language_suggests_one(publisher):
    publisher.write_catalog("german", "")
    with pytest.raises(BuildError, match=r"german: .*Did you mean de "):
        publisher.load("en")


@pytest.mark.parametrize(
    "name", ["ru.po", "ru/messages.po", "ru/LC_MESSAGES/ru.po", "ru/LC_MESSAGES/messages.po.txt"]
)
def test_a_catalog_in_the_wrong_place_gets_a_warning(publisher, name):
    publisher.write(f"locales/{name}", FLAG)
    publisher.load("ru")
    (warning,) = publisher.warnings
    assert f"{name}: this is not read" in warning


def test_a_rebuild_parses_only_the_catalog_that_was_edited(publisher):
    publisher.write_catalog("sv", RUSSIAN)
    publisher.load_all()
    parsed = parse_po.cache_info().misses
    publisher.write_catalog("sv", edited("Флажок", "Flagga"))
    assert "Flagga" in [catalog.t("game.flag") for catalog in publisher.load_all()]
    assert parse_po.cache_info().misses == parsed + 1
