"""After changing a template's words, run `pencil-mines messages update` and translate."""

import subprocess

import pytest

from pencil_mines_builder.catalogs import check
from pencil_mines_builder.catalogs.commands import message_template
from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.folders import catalog_path, catalogs_in
from pencil_mines_builder.catalogs.loading import RETIRED_KEYS
from pencil_mines_builder.catalogs.merging import merged
from pencil_mines_builder.catalogs.message import placeholders
from pencil_mines_builder.catalogs.reading import read_po
from pencil_mines_builder.catalogs.validation import rule_of
from pencil_mines_builder.languages import SHIPPED, language_of
from pencil_mines_builder.resources import shipped
from tests.support.programs import find

LOCALES = shipped("locales")
each_translation = pytest.mark.parametrize("tag", SHIPPED[1:])


def path_of(tag):
    return catalog_path(LOCALES, language_of(tag))


def test_the_template_is_current():
    assert read_po(LOCALES / "messages.pot") == message_template(declared_messages())


def test_no_retired_key_is_used_again():
    assert RETIRED_KEYS & declared_messages().keys() == set()


def test_the_shipped_languages_and_no_others_have_a_catalog():
    assert {language.tag for language in catalogs_in(LOCALES)} == set(SHIPPED[1:])


def test_all_catalogs_load_without_a_warning(tmp_path):
    assert tuple(language.tag for language in check(tmp_path, pytest.fail)) == SHIPPED


@each_translation
def test_a_catalog_is_current(tag):
    po = read_po(path_of(tag))
    rule = rule_of(po, language_of(tag), path_of(tag))
    assert po.entries == merged(po, declared_messages(), rule.forms).entries


@each_translation
def test_a_catalog_is_complete_and_nothing_is_fuzzy(tag):
    done = {entry.key for entry in read_po(path_of(tag)).live_entries() if entry.is_translated}
    assert [key for key in declared_messages() if key not in done] == []


@each_translation
def test_a_catalog_keeps_every_placeholder(tag):
    for entry in read_po(path_of(tag)).live_entries():
        # Loading checks {count}, which a form for a single number may spell out.
        spared = {"count"} if len(entry.english) > 1 else set()
        for text in entry.texts:
            assert placeholders(text) - spared == placeholders(*entry.english) - spared, entry.key


@pytest.mark.outside
@each_translation
def test_msgfmt_accepts_a_catalog(tag, tmp_path):
    command = [find("msgfmt"), "--check", "-o", tmp_path / "messages.mo", path_of(tag)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
