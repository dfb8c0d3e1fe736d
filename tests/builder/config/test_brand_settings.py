"""The settings that make a site the publisher's own: titles, levels, options and files."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

from pencil_mines.saving.options import CHOICES
from pencil_mines_builder.config.brand_files import MAX_MIB
from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.config.settings_file import FILE_NAME, load_settings, sources_of
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.pack import zip_storage_name

Load = Callable[..., Settings]
PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def load(tmp_path: Path) -> Load:
    def load(text: str, **flags: str) -> Settings:
        (tmp_path / FILE_NAME).write_text(text, encoding="utf-8")
        return load_settings(tmp_path, **flags)

    return load


def test_each_language_has_its_title_or_the_default_one(load: Load) -> None:
    settings = load('[title]\nDE = "Minen"\nen = "Mines"\nzh_CN = "扫雷"\npt = "Minas"')
    titles = [settings.title_in(tag) for tag in ("de", "en", "zh-Hans", "pt-BR", "fr", "zh-Hant")]
    assert titles == ["Minen", "Mines", "扫雷", "Minas", "Mines", "Mines"]


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        ("", "Démineur"),
        ('default_language = "de"', "Minen"),
        ('languages = ["de", "fr"]', "Minen"),
        ('default_language = "de-AT"', "Minen"),
    ],
)
def test_the_main_title_is_the_default_languages_or_the_first(
    load: Load, lines: str, title: str
) -> None:
    assert load(f'{lines}\ntitle = {{ fr = "Démineur", de = "Minen" }}').title == title


def test_a_table_of_titles_keeps_the_saves_whichever_languages_are_built(load: Load) -> None:
    before = zip_storage_name(load('title = "Mines"'))
    table = 'title.de = "Minen"\ntitle.en = "Mines"'
    german = load(table, languages="de")
    assert zip_storage_name(load(table)) == zip_storage_name(german) == before
    assert german.title_in(german.default_language) == "Minen"


@pytest.mark.parametrize(
    ("typed", "levels", "default"),
    [
        ('["Daily", "hard", "easy", "hard"]', ("easy", "hard", "daily"), "easy"),
        ('"expert, Beginner; custom"', ("beginner", "expert", "custom"), "beginner"),
        ('"daily"', ("daily",), "medium"),
        ('["hard", "expert"]\ndefault_level = "expert"', ("hard", "expert"), "expert"),
    ],
)
def test_levels_keep_the_games_order_and_choose_the_default(
    load: Load, typed: str, levels: tuple[str, ...], default: str
) -> None:
    settings = load(f"levels = {typed}")
    assert (settings.levels, settings.default_level) == (levels, default)


def test_options_become_the_words_that_players_save(load: Load) -> None:
    settings = load('[options]\nquestions = true\nturn = false\nhold = 200\nmode = "Safe start"')
    assert settings.options == {
        "questions": "on",
        "turn": "off",
        "hold": "200",
        "mode": "safe-start",
    }


def test_every_choice_of_every_option_can_be_set(load: Load) -> None:
    for name, words in CHOICES.items():
        for word in words:
            assert load(f'[options]\n{name} = "{word}"').options == {name: word}


def test_extra_holds_any_values(load: Load) -> None:
    settings = load('[extra]\ntitle = 1\n[[extra.ads]]\nslot = "<a>"')
    assert settings.extra == {"title": 1, "ads": [{"slot": "<a>"}]}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('[title]\nen = "A"\ngerman = "B"', 3, "Did you mean de"),
        ('[title]\npt-BR = "A"\npt_br = "B"', 3, "pt-BR has a title already"),
        ('[title]\nen = "A"\nde = ""', 3, "title.de: this is empty"),
        ('[title]\nen = "A"\nlogo = "a.png"', 3, "Move it above the first [table]"),
        ("\n[title]", 2, "this is empty"),
        ('levels = ["easy", "exprt"]', 1, 'Did you mean "expert"?'),
        ('levels = ["custom"]', 1, "needs a preset"),
        ("levels = []", 1, "needs a preset"),
        ('levels = ["hard"]\ndefault_level = "easy"', 2, "the levels offered are hard"),
        ("[options]\nquestion = true", 2, 'Did you mean "questions"?'),
        ("[options]\nquestions = 2", 2, "true or false"),
        ("[options]\nhold = 300", 2, "one of 120, 160, 200, 250, 350, 500, 800"),
        ('[options]\ntheme = "drak"', 2, 'Did you mean "dark"?'),
        ("questions = true", 1, "belongs under [options]"),
        ('extra = "x"', 1, "must be a table"),
        ('\nlogo = "https://example.org/a.png"', 2, "not an address"),
        ('\nlogo = "."', 2, '"." is not a file'),
        ('\nfont = "fonts/a.ttf"', 2, 'font: there is no file "fonts/a.ttf"'),
    ],
)
def test_a_bad_setting_is_named_with_its_line(load: Load, text: str, line: int, cause: str) -> None:
    with pytest.raises(BuildError, match=re.escape(cause)) as caught:
        load(text)
    assert caught.value.line == line


@pytest.mark.parametrize("typed", ['"art/a b.png"', r"'art\a b.png'", '"./art/../art/a b.png"'])
def test_files_are_counted_from_the_settings_file(load: Load, tmp_path: Path, typed: str) -> None:
    (tmp_path / "art").mkdir()
    (file := tmp_path / "art/a b.png").write_bytes(PNG)
    assert load(f"logo = {typed}").logo == file
    assert file in sources_of(tmp_path)


@pytest.mark.parametrize(
    ("setting", "content", "cause"),
    [
        ("logo", b"", "is empty"),
        ("logo", b"%PDF-1.7", "is not SVG, PNG, JPEG, WebP or GIF"),
        ("icon", b"\xff\xd8\xff\xe0", "is not SVG or PNG"),
        ("font", PNG, "is not WOFF2, WOFF, TTF or OTF"),
        ("share_picture", b"version https://git-lfs.github.com/spec/v1", "is only a pointer"),
    ],
)
def test_a_file_of_no_use_is_named(
    load: Load, tmp_path: Path, setting: str, content: bytes, cause: str
) -> None:
    (tmp_path / "a.png").write_bytes(content)
    with pytest.raises(BuildError, match=f':1: {setting}: "a.png" {cause}'):
        load(f'{setting} = "a.png"')


def test_a_file_past_the_limit_is_refused(load: Load, tmp_path: Path) -> None:
    with (tmp_path / "a.png").open("wb") as file:
        file.truncate(MAX_MIB * 1024 * 1024 + 1)
    with pytest.raises(BuildError, match="limit of 32 MiB"):
        load('logo = "a.png"')


def test_a_mistyped_file_name_gets_the_nearest(load: Load, tmp_path: Path) -> None:
    (tmp_path / "Logo.JPG").write_bytes(PNG)
    with pytest.raises(BuildError, match=r'Did you mean "Logo\.JPG"'):
        load('logo = "logo.jpeg"')


def test_sources_hold_a_missing_file_and_survive_broken_settings(tmp_path: Path) -> None:
    plain = sources_of(tmp_path)
    (tmp_path / FILE_NAME).write_text('logo = "soon.png"\nicon = "."\nlevels = 3')
    assert sources_of(tmp_path) == [*plain, tmp_path / "soon.png"]
    (tmp_path / FILE_NAME).write_text("logo = ")
    assert sources_of(tmp_path) == plain
