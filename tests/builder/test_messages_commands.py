"""`messages find` and `messages add --all`, on the shipped catalogs."""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from pencil_mines_builder.catalogs import load_catalogs
from pencil_mines_builder.catalogs.message import PLACEHOLDER
from pencil_mines_builder.catalogs.search import matching_keys
from pencil_mines_builder.config.settings_file import load_settings
from pencil_mines_builder.languages import SHIPPED
from tests.builder.output.test_folder import contents
from tests.builder.test_cli import folder, read, run, write

__all__ = ["folder"]


def keys(tag, text):
    return re.findall(r'(?m)^msgctxt "(.*)"', run(["messages", "find", tag, text]).stdout)


@pytest.mark.parametrize(
    ("tag", "text", "wanted"),
    [
        ("en", "THAT WAS A MINE", "result.lost"),
        ("en", "That’s  your\u00a0best time", "result.best"),
        ("en", "thats your best", "result.best"),
        ("en", "Placing the mines...", "dealing.busy custom.slow"),
        ("en", "Cleared in \u206601:23.45\u2069!", "result.won"),
        ("en", "Cleared in {time}!", "result.won"),
        ("en", "row 12 is safe", "hint.safe"),
        ("en", "1,234 squares opened", "squares_opened"),
        ("en", "Cleared in 00:09.10! That's your best time.", "result.won result.best"),
        ("EN", "3BV 12 · 3BV per second 1.25 · Efficiency 85%", "result.score"),
        ("fr", "rien n'a ete modifie", "records.too_many records.bad_file records.too_new"),
        ("fr", unicodedata.normalize("NFD", "3 cases révélées"), "squares_opened"),
        ("de", "HOHERE ZAHLEN BEHALTEN (insgesamt", "records.keep_games"),
        ("tr", "YÜKSEK SAYILARI KORU (TOPLAM", "records.keep_games"),
        ("ru", "открыта 21 клетка", "squares_opened"),
        ("ar", "اضيفت لعبتان", "records.games_added"),
        ("zh_hans", "已翻开１２格", "squares_opened"),
    ],
)
def test_text_is_found_as_people_type_or_paste_it(tag, text, wanted):
    assert keys(tag, text) == [f"game.{key}" for key in wanted.split()]


def test_words_in_a_placeholder_are_passed_over_and_the_title_is_read():
    write("pencil-mines.toml", 'title = "The Quite Remarkably Long Name"')
    assert keys("en", "Play Expert Minesweeper for free: 99") == ["level_page.description"]
    assert "page.title" in keys("en", "Long Name: Minesweeper")


@pytest.mark.parametrize("tag", ["en", "ar", "ja", "hi"])
def test_every_message_is_found_by_its_own_text(tag):
    (catalog,) = load_catalogs(load_settings(languages=tag), warn=lambda _: None)
    for key in catalog.messages:
        forms = catalog.forms(key)[0]
        for form in forms:
            assert matching_keys(PLACEHOLDER.sub("12", form), {key: forms}, "") == [key], form


@pytest.mark.parametrize(
    ("tag", "text", "cause"),
    [
        ("de", "That was a mine", "no message on the de pages holds that text"),
        ("en", "purple elephants in", "no message"),
        ("en", " ", "no message"),
        ("en", "mine " * 500, "limit of 2,000 characters"),
        ("sv", "mina", "there is no catalog for sv"),
    ],
)
def test_a_search_that_finds_nothing_prints_nothing_to_paste(tag, text, cause):
    result = run(["messages", "find", tag, text], status=1)
    assert result.stdout == "" and cause in result.stderr


def test_an_entry_is_pasted_edited_built_and_found_again():
    path = "locales/en/LC_MESSAGES/messages.po"
    assert "run: pencil-mines messages add en" in run("messages find en was a mine").stderr
    run("messages add en")
    entry = run("messages find en That was a mine").stdout
    write(path, read(path).rstrip() + entry.replace('msgstr "That was a mine."', 'msgstr "Kaboom"'))
    run("build --languages en --strict")
    assert "Kaboom" in read("dist/index.html")
    again = run("messages find en kaboom")
    assert 'msgid "That was a mine."\nmsgstr "Kaboom"' in again.stdout
    assert re.fullmatch(rf'note: {path}:\d+: "game.result.lost" is here already.*\n', again.stderr)


@pytest.mark.parametrize("has_header", [True, False])
@pytest.mark.parametrize("tag", SHIPPED)
def test_a_pasted_plural_fits_the_catalog_that_add_writes(tag, has_header):
    def catalog():
        return load_catalogs(load_settings(languages=tag), warn=lambda _: None)[0]

    before = [catalog().tn("game.records.level_wins", count=n) for n in (1, 5, 22)]
    path = f"locales/{tag.replace('-', '_')}/LC_MESSAGES/messages.po"
    run(f"messages add {tag}")
    entries = run(["messages", "find", tag, before[1]]).stdout
    write(path, read(path) + entries if has_header else entries)
    assert "game.records.level_wins" in catalog().compiled[-1].translated
    assert [catalog().tn("game.records.level_wins", count=n) for n in (1, 5, 22)] == before


def test_redirected_entries_are_utf8_whatever_the_system_prefers(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "pencil_mines_builder", "messages", "find", "ru", "5 побед"]
    assert '"{count} победа"'.encode() in subprocess.check_output(command)


def test_new_messages_give_one_warning_whose_command_starts_every_catalog():
    calls = "".join(f'{{{{ t("shop.n{n}", "Text {n}") }}}}' for n in range(4))
    write("templates/shop.jinja", calls)
    (warning,) = run("messages check").stderr.splitlines()
    run(warning.partition("run: pencil-mines ")[2])
    assert len(list(Path("locales").iterdir())) == len(SHIPPED)
    assert read("locales/ja/LC_MESSAGES/messages.po").count("msgctxt") == 4
    (warning,) = run("messages check").stderr.splitlines()
    assert warning.endswith("The entries are in locales/, ready to translate.")


def test_add_all_follows_the_sites_languages_and_leaves_catalogs_whole():
    write("pencil-mines.toml", 'languages = ["de", "sv", "pt-BR"]')
    write("locales/pt-br/LC_MESSAGES/messages.po", "# Mine, and half\nmsgid")
    run("messages add --all")
    assert {path.name for path in Path("locales").iterdir()} == {"de", "sv", "pt-br"}
    assert read("locales/pt-br/LC_MESSAGES/messages.po") == "# Mine, and half\nmsgid"
    before = contents(Path())
    assert "Each language has a catalog" in run("messages add --all").stdout
    assert contents(Path()) == before


@pytest.mark.parametrize("command", ["messages add", "messages add de --all", "messages find de"])
def test_wrong_usage_has_status_2(command):
    assert "Usage:" in run(command, status=2).stderr
