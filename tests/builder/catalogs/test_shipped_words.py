"""The shipped catalogs use the glossary's words, and keep those that were once wrong right."""

import re
from functools import cache

import pytest

from pencil_mines_builder.catalogs import load_catalogs
from pencil_mines_builder.languages import SHIPPED
from pencil_mines_builder.resources import PACKAGE
from tests.support.sites import settings_for

GLOSSARY = (PACKAGE.parents[1] / "docs/glossary.md").read_text("utf-8")


@cache
def words_in(tag):
    """Each message's last form, without capitals or soft hyphens."""
    (catalog,) = load_catalogs(settings_for(languages=(tag,), default_language=tag), pytest.fail)
    return {key: folded(catalog.forms(key)[0][-1]) for key in catalog.messages}


def folded(text):
    return text.replace("İ", "i").casefold().replace("\u00ad", "")


@pytest.mark.parametrize("tag", SHIPPED)
def test_a_catalog_uses_the_glossarys_words(tag):
    row = re.search(rf"^\| `{tag}` \| (.*) \|$", GLOSSARY, re.MULTILINE)[1]
    mine, flag, square, chord, hint, genre = folded(row).split(" | ")
    words = words_in(tag)
    keys = ("game.square.mine", "game.square.flag", "option.chording", "control.hint")
    assert [words[key] for key in keys] == [mine, flag, chord, hint]
    assert square in " ".join(words[key] for key in words if key.startswith("game.step.so_"))
    naming = words["page.title"] + words["page.description"] + words["intro.what"]
    assert [name for name in genre.split(", ") if name not in naming] == []


@pytest.mark.parametrize("tag", SHIPPED)
@pytest.mark.parametrize(
    "keys",
    [
        "control.play_again control.same_board",
        "game.figures.title records.title",
        "game.level.easy game.level.beginner game.logic.gentle",
        "game.level.medium game.level.intermediate option.logic.standard",
        "game.level.hard game.level.expert game.logic.tough",
        "game.step.so_least game.step.so_most game.step.so_exactly",
    ],
)
def test_different_ideas_have_different_words(tag, keys):
    texts = [words_in(tag)[key] for key in keys.split()]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("tag", "key", "right"),
    [
        ("en", "control.play_again", "New game"),
        ("en", "controls.keyboard.focus", "focus"),
        ("en", "faq.score.rate", "3BV per second is"),
        ("en", "game.result.no_best", "no best time"),
        ("en", "option.questions.about", "a second time"),
        ("en", "tips.corner.text", "only three"),
        ("zh-Hans", "tips.found.text", "如果"),
        ("zh-Hant", "tips.found.text", "如果"),
        ("ms", "game.square.mine", "periuk api"),
        ("ms", "control.new_game", "Permainan baharu"),
        ("it", "control.hint", "Suggerimento"),
        ("it", "intro.what", "Prato fiorito"),
        ("it", "game.level.custom", "Personalizzata"),
        ("pl", "control.hint", "Podpowiedź"),
        ("pl", "game.level.intermediate", "Średniozaawansowany"),
        ("de", "game.level.intermediate", "Fortgeschritten"),
        ("fr", "game.level.intermediate", "Intermédiaire"),
        ("fr", "game.level.custom", "Personnalisé"),
        ("fr", "control.play_again", "Nouvelle"),
        ("tr", "control.play_again", "Yeni"),
        ("tr", "option.flip", "takas"),
        ("ru", "game.result.aided", "помощ"),
        ("fil", "game.result.won", "sa loob ng"),
        ("ar", "control.pause", "مؤقت"),
        ("ar", "records.title", "القياسية"),
        ("ar", "option.hold.ms", "ثانية"),
        ("fa", "option.hold.ms", "ثانیه"),
        ("fa", "how.levels.text", "۵۰۰"),
    ],
)
def test_a_corrected_message_stays_correct(tag, key, right):
    assert folded(right) in words_in(tag)[key]


@pytest.mark.parametrize(
    ("tag", "key", "wrong"),
    [
        ("en", "controls.mouse.text", "chord"),
        ("en", "faq.best.text", "played again"),
        ("es", "game.step.so_safe", "casilla del círculo"),
        ("ja", "game.verdict.forced", "惜し"),
    ],
)
def test_a_misleading_phrase_stays_out(tag, key, wrong):
    assert wrong not in words_in(tag)[key]
