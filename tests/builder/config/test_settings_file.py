import re
from dataclasses import replace
from pathlib import Path

import pytest

from pencil_mines_builder.config.brand_files import KINDS
from pencil_mines_builder.config.settings import DARK, LIGHT, Settings
from pencil_mines_builder.config.settings_file import SCHEMA, load_settings
from pencil_mines_builder.config.toml_file import MAX_BYTES
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.resources import STARTER

TYPICAL = """\
title = "Démineur"
languages = ["fr", "en"]

[theme.dark]
accent = "#ff8800"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(content, **flags):
    data = content if isinstance(content, bytes) else content.encode()
    Path("pencil-mines.toml").write_bytes(data)
    return load_settings(**flags)


def refusal(content, **flags):
    with pytest.raises(BuildError) as caught:
        load(content, **flags)
    return str(caught.value)


def test_no_file_is_needed(tmp_path):
    assert load_settings() == Settings(root=tmp_path, out=tmp_path / "dist")


def test_a_named_file_must_exist():
    with pytest.raises(BuildError, match=r"^other\.toml: cannot read"):
        load_settings(Path("other.toml"))


def test_a_file_gives_its_settings_and_leaves_the_rest():
    settings = load(TYPICAL)
    assert (settings.title, settings.languages) == ("Démineur", ("fr", "en"))
    assert (settings.light, settings.dark) == (LIGHT, replace(DARK, accent="#ff8800"))


def test_flags_win_over_the_file():
    settings = load(TYPICAL, languages="de, EN", base_url=None)
    assert (settings.languages, settings.title) == (("de", "en"), "Démineur")


def test_out_counts_from_the_file_and_its_flag_from_here(tmp_path):
    config = tmp_path / "mes jeux é" / "site.toml"
    config.parent.mkdir()
    config.write_text('out = "public"')
    assert load_settings(config).root == config.parent
    assert load_settings(config).out == config.parent / "public"
    assert load_settings(config, out="public").out == tmp_path / "public"


def test_the_starter_changes_nothing_and_shows_every_setting():
    defaults = load_settings()
    assert load(STARTER.read_bytes()) == defaults
    uncommented = re.sub(r"(?m)^# (?=[\w-]+ = )", "", STARTER.read_text("utf-8"))
    starts = {"svg": b"<svg/>", "png": b"\x89PNG", "woff2": b"wOF2"}
    for name, kind in re.findall(r'"(\w+\.(svg|png|woff2))"', uncommented):
        Path(name).write_bytes(starts[kind])
    examples = "base_url languages levels storage_name options extra csp"
    at_default = {name: getattr(defaults, name) for name in (*examples.split(), *KINDS)}
    assert replace(load(uncommented), **at_default) == defaults
    assert all(re.search(rf"(?m)^\[?{name}\b", uncommented) for name in SCHEMA)
    assert load(re.search(r"title = \{.*", uncommented)[0]).title_in("de") == "Randminen"


@pytest.mark.parametrize(
    "saved",
    [
        TYPICAL.encode("utf-8-sig"),
        TYPICAL.encode("utf-16"),
        f"\ufeff{TYPICAL}".encode("utf-16-be"),
        f"\ufeff{TYPICAL}".encode("utf-8-sig"),
        TYPICAL.replace("\n", "\r\n").encode("utf-16"),
        TYPICAL.replace("\n", "\r\r\n"),
        TYPICAL.replace("\n", "\r\n"),
        TYPICAL.replace("\n", "\r"),
        TYPICAL.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
        TYPICAL.replace('["fr", "en"]', '"FR, en,"'),
        TYPICAL.replace("#ff8800", " F80 "),
    ],
)
def test_however_it_is_saved_or_typed_it_reads_the_same(saved):
    assert load(saved) == load(TYPICAL)


@pytest.mark.parametrize("typed", ["pt_br,de", "PT-br, de", " pt-BR  de de", "pt_BR; de"])
def test_languages_as_typed(typed):
    assert load_settings(languages=typed).languages == ("pt-BR", "de")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/Mines", "https://example.org/Mines/"),
        (" HTTPS://Example.ORG:443//mines// ", "https://example.org/mines/"),
        ("https://example.org/mines/index.html", "https://example.org/mines/"),
        ("http://localhost:8000/é 100%", "http://localhost:8000/%C3%A9%20100%25/"),
        ("https://example.org/my%20games/", "https://example.org/my%20games/"),
        ('https://example.org/<a b="c">', "https://example.org/%3Ca%20b=%22c%22%3E/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
        ("http://my_machine.local", "http://my_machine.local/"),
        ("https://straße.example/", "https://xn--strae-oqa.example/"),
        ("https://ПРИМЕР.рф", "https://xn--e1afmkfd.xn--p1ai/"),
        ("https://例え。テスト", "https://xn--r8jz45g.xn--zckzah/"),
        ("https://xn--i-7iq.example", "https://xn--i-7iq.example/"),
    ],
)
def test_base_urls_as_typed(typed, clean):
    assert load_settings(base_url=typed).base_url == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("example.org/mines", 'has no scheme. Did you mean "https://example.org/mines"?'),
        ("localhost:8000", "has no scheme"),
        ("/mines/", "has no host"),
        ("ftp://example.org/", "must start with the scheme"),
        ("https:/example.org/", "must start with the scheme"),
        ("https://", "no valid host"),
        ("https://exa mple.org/", "no valid host"),
        ("https://example.org:port/", "no valid host"),
        ("https://example..org/", "no valid host"),
        ("https://a\u200db.example/", "xn--"),
        ("https://me:secret@example.org/", "password"),
        ("https://example.org/?page=1", "must name a folder"),
        ("https://example.org/game.html", "names a page"),
        ("https://example.org/a/../b", "plain path"),
        ("", "empty"),
    ],
)
def test_an_ambiguous_base_url_is_refused(typed, cause):
    message = refusal("", base_url=typed)
    assert message.startswith("--base-url: ")
    assert cause in message


def test_the_first_language_is_the_default_when_english_is_left_out():
    assert load_settings(languages="de,fr").default_language == "de"
    assert load_settings(languages="de,en").default_language == "en"


def test_a_chosen_default_language_must_be_built():
    message = refusal('\ndefault_language = "en"', languages="de")
    assert message.startswith('pencil-mines.toml:2: default_language is "en"')


def test_the_policy_gains_sources_or_is_turned_off():
    assert load('[csp]\nimg-src = "self data:"').csp == {"img-src": ("'self'", "data:")}
    assert load("[csp]\nenabled = true").csp == {}
    assert load("[csp]\nenabled = false").csp is None
    assert load("csp = false").csp is None


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ('# titel = "x"\ntitel = "x"', 2, 'no setting "titel". Did you mean "title"?'),
        ('site_url = "x"', 1, 'Did you mean "base_url"?'),
        ('base-url = "x"', 1, 'Did you mean "base_url"?'),
        ("\n[theme.drak]", 2, 'Did you mean "dark"?'),
        ('[theme.light]\nink = "#000"\n[theme.dark]\nink = "red"', 4, "not a colour"),
        ('\ntheme.dark = { ink = "#12345" }', 2, "not a colour"),
        ('[theme]\npaper = "#fff"', 2, "belongs under [theme.light]"),
        ('[csp]\ntitle = "x"', 2, "Move it above the first [table]"),
        ('[csp]\nscript_src = "x"', 2, 'Did you mean "script-src"?'),
        ('[csp]\nimg-src = ["a; script-src *"]', 2, "is not one source"),
        ('[csp]\nenabled = "no"', 2, "true or false"),
        ('theme = "dark"', 1, "must be a table"),
        ('\nlanguages = ["en", "german"]', 2, "Did you mean de"),
        ("languages = []", 1, "names no language"),
        ("languages = [1]", 1, "list of texts"),
        ('default_level = "exprt"', 1, 'Did you mean "expert"?'),
        ("title = 2048", 1, "text in quotes"),
        ('title = " "', 1, "empty"),
        (f'title = "{"x" * 201}"', 1, "the limit is 200"),
        ("\ntitle = My game\n", 2, "Put text in quotes"),
        ("title = “Mines”", 1, "straight quotes"),
        ('title =\xa0"Mines"', 1, "not an ordinary space"),
        ("```toml", 1, "backticks"),
        ("title: Mines", 1, "equals sign"),
        ("csp = False", 1, "lower case"),
        ('\n\ntitle = "Mines', 3, "not valid TOML"),
        ('title = "a"\ntitle = "b"', 2, "set twice"),
        (r'out = "C:\sites"', 1, "Write / in paths"),
        (r'out = "C:\new"', 1, "single quotes"),
        ('\ntitle = "é"'.encode("cp1252"), 2, "Save the file as UTF-8"),
        ('title = "a"'.encode("utf-16-le"), 1, "Save the file as UTF-8"),
        ('title = "a"'.encode("utf-32"), 1, "Save the file as UTF-8"),
        ('\ntitle = "a"'.encode("utf-16")[:-1], 2, "Save the file as UTF-8"),
        ('\r\rtitel = "a"', 3, "no setting"),
    ],
)
def test_a_mistake_is_named_with_its_line(content, line, cause):
    message = refusal(content)
    assert message.startswith(f"pencil-mines.toml:{line}: ")
    assert cause in message


def test_a_huge_or_bottomless_file_is_refused():
    assert load("#" * MAX_BYTES).title == "Pencil Mines"
    assert "at most 1 MiB" in refusal("#" * (MAX_BYTES + 1))
    assert "nested too deeply" in refusal("title = " + "[" * 100_000)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [(" Margin Mines_2.0 ", "Margin Mines_2.0"), ("e\u0301-खेल", "é-खेल"), ("x" * 64, "x" * 64)],
)
def test_a_storage_name_as_typed(typed, clean):
    assert load(f'storage_name = "{typed}"').storage_name == clean


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ('"/mines/"', "this holds '/'. Use letters"),
        ('"club:game"', "this holds ':'. Use letters"),
        ('""', "this is empty"),
        ("7", "this must be text"),
        (f'"{"x" * 65}"', "this has 65 characters, and the limit is 64"),
    ],
)
def test_a_bad_storage_name_is_refused_with_its_cause(value, cause):
    assert f"pencil-mines.toml:1: storage_name: {cause}" in refusal(f"storage_name = {value}")
