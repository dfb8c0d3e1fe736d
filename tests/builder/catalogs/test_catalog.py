import pytest
from jinja2 import Environment
from markupsafe import Markup

from pencil_mines_builder.errors import BuildError
from tests.builder.catalogs.samples import TEMPLATE, edited, entry, words

AWKWARD = "</script> {{ 7*7 }} {{time}} %s %(time)s 100% { } 'x' & y"


def test_a_catalog_serves_as_jinja_globals_and_its_text_is_escaped(project):
    project.write_catalog("ru", edited("Флажок", "<b>"))
    catalog = project.load("ru")
    page = Environment(autoescape=True).from_string(TEMPLATE).render(t=catalog.t, tn=catalog.tn)
    assert page.splitlines() == ["Играйте в Pencil Mines", "Победа за 01:05", "&lt;b&gt;", "10 мин"]


def test_a_translation_shows_as_it_was_written(publisher):
    publisher.write_catalog("en", entry("game.flag", AWKWARD))
    assert publisher.load("en").t("game.flag") == AWKWARD


def test_titles_and_values_are_never_read_as_placeholders(project):
    text = AWKWARD + r" {site_name} {time} \1"
    catalog = project.load("en", title=text)
    assert catalog.t("page.title", time=1) == f"Play {text}"
    assert catalog.t("game.won", time=text) == f"Won in {text}"


def test_markup_in_a_value_does_not_make_the_message_markup(publisher):
    publisher.write_catalog("en", entry("game.won", "{time}"))
    assert type(publisher.load("en").t("game.won", time=Markup("<b>"))) is str


@pytest.mark.parametrize(("tag", "number"), [("en", "2,000"), ("de", "2.000"), ("fa", "2,000")])
def test_numbers_are_grouped_for_the_language_in_latin_digits(project, tag, number):
    catalog = project.load(tag)
    assert catalog.tn("page.mines", count=2000) == f"{number} mines"
    assert catalog.t("game.won", time=2000) == f"Won in {number}"


def test_patterns_keep_placeholders_and_double_other_braces(publisher):
    publisher.write_catalog("en", entry("game.won", "{site_name}: {time} {{time}} { %"))
    assert publisher.load("en").patterns("game.") == {
        "won": "{site_name}: {time} {{{{time}}}} {{ %",
        "flag": "Flag",
    }


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda catalog: catalog.t("game.flg"), 'Did you mean "game.flag"'),
        (lambda catalog: catalog.t("game.won"), "needs a value for {time}"),
        (lambda catalog: catalog.t("page.mines"), "use tn"),
        (lambda catalog: catalog.tn("game.flag", count=1), "has one form"),
        (lambda catalog: catalog.tn("page.mines", count="3"), "whole number"),
    ],
)
def test_a_wrong_request_names_its_cause(project, ask, cause):
    with pytest.raises(BuildError, match=cause):
        ask(project.load("en"))


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_the_pseudo_language_takes_the_place_of_english_alone(project, direction):
    english, german = project.load_all(languages=("en", "de"), pseudo=direction)
    assert (english.language.tag, english.language.direction) == ("en", direction)
    assert words(english)[1:4] == ["[Ŵóóñ ííñ 01:05]", "[Ƒľááĝ]", "[21 ḿííñééš]"]
    assert english.patterns("page.title") == {"": "[Ṕľááýý {site_name}]"}
    assert (german.t("game.flag"), german.language.direction) == ("Flag", "ltr")


def test_the_site_name_is_the_title_in_the_catalogs_language(project):
    catalogs = project.load_all(languages=("en", "de"), title="Mines", titles={"de": "Minen"})
    assert [catalog.t("page.title") for catalog in catalogs] == ["Play Mines", "Play Minen"]


def test_a_message_is_translated_where_it_does_not_fall_back_to_english(project, publisher):
    project.write_catalog("de", entry("game.flag", "Flagge", "Flag"))
    publisher.write_catalog("de", entry("page.title", "Spiel") + entry("game.won", ""))
    publisher.write_catalog("en_GB", "")
    keys = ("game.flag", "page.title", "game.won")
    assert [publisher.load("de").is_translated(key) for key in keys] == [True, True, False]
    assert all(publisher.load(tag).is_translated(key) for tag in ("en", "en-GB") for key in keys)
