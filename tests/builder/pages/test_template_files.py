import pytest

from pencil_mines_builder.build import build
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.resources import shipped
from tests.support.sites import build_site, parse, settings_for, write_files

EXTENDS = '{% extends "shipped/page.html" %}\n'


def stylesheet(site):
    return next(site[path] for path in site if path.endswith(".css") and "assets/" in path).decode()


@pytest.mark.parametrize("block", ["head", "header", "below_game", "footer"])
def test_a_publisher_fills_one_block_and_keeps_the_rest(tmp_path, block):
    mark = '<meta name="mine" content="{{ language.tag }}">'
    page = f"{EXTENDS}{{% block {block} %}}{mark}{{% endblock %}}"
    write_files(tmp_path, {"templates/page.html": page})
    document = parse(build_site(tmp_path)["de/index.html"])
    assert document.find(".//meta[@name='mine']").get("content") == "de"
    assert document.find(".//*[@data-game]") is not None


def test_an_edit_shows_in_the_next_build_of_the_same_process(tmp_path):
    for word in ("first", "again"):
        write_files(tmp_path, {"templates/partials/embed_section.html": f"<p>{word} words</p>"})
        assert f"<p>{word} words</p>".encode() in build_site(tmp_path)["index.html"]


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    for name in ("page.html", "static/boot.js", "static/site.css"):
        text = (shipped("templates") / name).read_text(encoding="utf-8")
        write_files(tmp_path, {f"templates/{name}": "\ufeff" + text.replace("\n", "\r\n")})
    assert build_site(tmp_path) == build_site()


def test_a_stylesheet_may_be_saved_as_utf_16(tmp_path):
    write_files(tmp_path, {"templates/static/embedding.css": ".é { top: 0 }".encode("utf-16")})
    assert ".é{top:0}" in stylesheet(build_site(tmp_path))


def test_static_files_are_copied_to_the_root_and_win_over_built_ones(tmp_path):
    added = {"img/é logo.png": b"\x89PNG\xff", "robots.txt": b"mine", ".nojekyll": b""}
    added["board.css"] = b"a{}"  # no new source of the builder may take a name at the top
    litter = {".DS_Store": b"", "robots.txt~": b""}
    write_files(tmp_path / "templates/static", added | litter)
    site = build_site(tmp_path)
    assert {path: site[path] for path in added} == added
    assert not set(litter) & set(site)


def test_a_static_file_with_a_shipped_name_replaces_that_source(tmp_path):
    write_files(tmp_path, {"templates/static/embedding.css": ".mine { color: red }"})
    site = build_site(tmp_path)
    assert ".mine{color:red}" in stylesheet(site)
    assert ".embed-result" not in stylesheet(site)
    assert "embedding.css" not in site


def test_a_static_file_among_the_hashed_assets_gets_a_warning(tmp_path):
    write_files(tmp_path, {"templates/static/assets/logo.svg": "<svg/>"})
    warnings = []
    build(settings_for(tmp_path, languages=("en",)), warnings.append)
    assert len(warnings) == 1
    assert "logo.svg: browsers keep files in assets/ for a year" in warnings[0]


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("page.html", "\n{% if %}", 2, "Expected an expression"),
        ("page.html", EXTENDS + "{% block footer %}\n{{ nme }}{% endblock %}", 3, "'nme'"),
        ("page.html", "\n\n{{ 1 | shout }}", 3, "shout"),
        ("page.html", '\n{% include "nowhere.html" %}', 2, "no template named 'nowhere.html'"),
        ("page.html", '{% extends "page.html" %}', 1, '"shipped/<name>"'),
        ("partials/embed_section.html", "\n{{ 1 // 0 }}", 2, "ZeroDivisionError"),
        ("partials/embed_section.html", '\n{{ t("no." ~ "key") }}', 2, '"no.key"'),
        ("static/site.css", "a { color: red }\n..b {}", 2, "not valid CSS"),
        ("static/boot.js", b"\n\n// \xe9", 3, "not UTF-8"),
        ("static/de", "", None, "a folder of this name"),
        ("static/index.html/x", "", None, "a file of this name"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(tmp_path, name, content, line, cause):
    write_files(tmp_path / "templates", {name: content})
    with pytest.raises(BuildError) as raised:
        build_site(tmp_path)
    assert (raised.value.path, raised.value.line) == (tmp_path / "templates" / name, line)
    assert cause in raised.value.cause


def test_an_edit_to_one_catalog_reaches_its_page_and_the_offer_on_the_others(tmp_path):
    def build_with(title, dismiss):
        entries = (
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
            f'msgctxt "embed.title"\nmsgid "-"\nmsgstr "{title}"\n\n'
            f'msgctxt "offer.dismiss"\nmsgid "Dismiss"\nmsgstr "{dismiss}"\n'
        )
        write_files(tmp_path, {"locales/de/LC_MESSAGES/messages.po": entries})
        return build_site(tmp_path)

    assert b"Titel eins" in build_with("Titel eins", "Knopf eins")["de/index.html"]
    assert b"Titel zwei" in build_with("Titel zwei", "Knopf eins")["de/index.html"]
    assert b"Knopf zwei" in build_with("Titel zwei", "Knopf zwei")["index.html"]
