import html
import re
import subprocess

import pytest

from pencil_mines.rules.levels import LEVELS
from pencil_mines.sharing.embed_code import Embed
from pencil_mines_builder.own_pages import document, reading
from tests.support.programs import find
from tests.support.sites import BASE_URL

GAME = '<pencil-mines level="expert"></pencil-mines>'
SAVED = '<pencil-mines level="expert" save-slot="page-about-{}"></pencil-mines>'.format
EMBED = Embed(
    site_name="Mines & more",
    language="de",
    page_url=f"{BASE_URL}de/",
    frame_url=f"{BASE_URL}de/embed/",
    widget_url=f"{BASE_URL}widget.js",
    level=LEVELS["expert"],
    slot="a b",
)
TABLE = "| a | b | c |\n|:-|:-:|-:|\n| 1 | 2 | 3 |\n"


def below_title(folder, text):
    return str(folder.page(text).body).removeprefix("<h1>About</h1>\n").strip()


def outline(page):
    return re.findall(r"<(h\d)[^>]*>(.*?)</\1>", str(page.body))


@pytest.mark.parametrize(
    ("text", "title", "headings"),
    [
        ("# *Us* &amp; `you`", "Us & you", [("h1", "<em>Us</em> &amp; <code>you</code>")]),
        ("Us\n==", "Us", [("h1", "Us")]),
        ('<h1 class="big">Us</h1>', "Us", [("h1", "Us")]),
        ("## Us\n## You", "Us", [("h1", "Us"), ("h2", "You")]),
        ("Hello", "About", [("h1", "About")]),
        ("---\ntitle: Club\n---\n# Us", "Club", [("h1", "Us")]),
        ("---\ntitle: Club\n---\n## Us", "Club", [("h1", "Club"), ("h2", "Us")]),
        (
            "---\ntitle: C\n---\n# A\n## B\n# D",
            "C",
            [("h1", "C"), ("h2", "A"), ("h3", "B"), ("h2", "D")],
        ),
        ("---\ntitle: C\n---\nHello\n# A", "C", [("h1", "C"), ("h2", "A")]),
        ("---\ntitle: C\n---\n## A\n# B", "C", [("h1", "C"), ("h3", "A"), ("h2", "B")]),
        ("---\ntitle: C\n---\n# C\n# A", "C", [("h1", "C"), ("h2", "A")]),
        ("---\ntitle: C\n---\n<!-- note -->\n# A", "C", [("h1", "A")]),
        ("# A\n## B\n# C\n## D", "A", [("h1", "A"), ("h2", "B"), ("h2", "C"), ("h3", "D")]),
    ],
)
def test_a_page_has_a_title_and_one_main_heading(folder, text, title, headings):
    page = folder.page(text)
    assert (page.title, outline(page)) == (title, headings)


def test_the_description_is_the_first_paragraph_that_has_words(folder):
    page = folder.page(f"# Us\n\n![Logo](//a.test/a.png)\n\n{GAME}\n\nWe *play*\n& talk.\n\nMore.")
    assert page.description == "We play & talk."


@pytest.mark.parametrize(("text", "end"), [("seven words " * 50, "words…"), ("地雷" * 200, "地…")])
def test_a_long_first_paragraph_is_cut(folder, text, end):
    description = folder.page(text).description
    assert 150 < len(description) <= 160
    assert description.endswith(end)


def test_headings_have_anchors_in_any_script_and_none_is_taken_twice(folder):
    titles = [
        "Us",
        "What's new?",
        "गोपनीयता नीति",
        "隐私",
        "Us",
        "Page data",
        "Kekse {#cookies}",
        "?",
    ]
    body = str(folder.page("".join(f"## {title}\n" for title in titles)).body)
    ids = ["us", "whats-new", "गोपनीयता-नीति", "隐私", "us-1", "page-data-1", "cookies"]
    assert re.findall('id="(.*?)"', body) == ids
    assert ">Kekse</h2>" in body


def test_template_code_stays_text(folder):
    text = "{{ x }} {% if y %} {# z #}"
    assert below_title(folder, text) == f"<p>{text}</p>"


def test_a_table_scrolls_and_is_aligned_by_classes(folder):
    body = below_title(folder, TABLE)
    assert body.startswith('<div class="table-scroll" tabindex="0"><table>')
    assert body.endswith("</table></div>")
    assert re.findall("<td(.*?)>", body) == [
        f' class="align-{side}"' for side in ("left", "center", "right")
    ]


@pytest.mark.parametrize("text", [f"```html\n{GAME}\n```", f"    {GAME}"])
def test_code_takes_the_focus_and_is_no_game(folder, text):
    page = folder.page(text)
    assert '<pre tabindex="0"><code' in page.body
    assert "&lt;pencil-mines" in page.body
    assert not page.has_game


@pytest.mark.parametrize(
    "typed",
    [
        GAME,
        '<pencil-mines level="expert" />',
        "<pencil-mines level=expert/>",
        '<pencil-mines level="expert">',
        '<pencil-mines\n  level="expert"\n></pencil-mines>',
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_game_stands_between_paragraphs_however_it_is_typed(folder, typed, gap):
    text = gap.join(["Before", typed, "*After*", typed])
    assert (
        below_title(folder, text) == f"<p>Before</p>\n{SAVED(1)}\n<p><em>After</em></p>\n{SAVED(2)}"
    )
    assert folder.page(text).has_game


def test_a_game_within_a_sentence_swallows_none_of_it(folder):
    body = below_title(folder, 'Play <pencil-mines level="expert"/> now')
    assert body == f"<p>Play {SAVED(1)} now</p>"


@pytest.mark.parametrize("code", [EMBED.element_code(), EMBED.frame_code()])
def test_pasted_embed_code_becomes_the_element_alone(folder, code):
    element = '<pencil-mines lang="de" level="expert" save-slot="a b"></pencil-mines>'
    assert below_title(folder, code) in (element, f"<div>{element}</div>")


def test_a_mistyped_level_gets_a_warning(folder):
    folder.page('# Us\n\n<pencil-mines level="exprt"/>')
    (warning,) = folder.warnings
    assert warning.endswith('about.md:3: there is no level "exprt". Did you mean "expert"?')


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<div class=note>\n\nOpen", '<div class="note">\n<p>Open</p>\n</div>'),
        ("</div></main>\n\nStray", "<p>Stray</p>"),
        ("<ul><li>a<li>b</ul>", "<ul><li>a<li>b</ul>"),
        ("<p>a<p>b</p>", "<p>a<p>b</p>"),
        ("<!-- a note to self -->\nText", "<p>Text</p>"),
        ("<div><![if !x]>Word<![endif]></div>", "<div>Word</div>"),
        ("<script>a < b && c</script>", "<script>a < b && c</script>"),
        ("<p title='\"'>&lt;b&gt; &copy;</p>", '<p title="&quot;">&lt;b&gt; ©</p>'),
    ],
)
def test_raw_html_is_kept_and_stays_inside_the_page(folder, typed, kept):
    assert below_title(folder, typed) == kept


@pytest.mark.parametrize("name", ["script", "style", "textarea", "title"])
@pytest.mark.parametrize("start", ["You need no ", ""])
def test_a_tag_that_would_hide_the_rest_is_refused(folder, name, start):
    error = folder.error(f"`<{name}>`\n\n<{name}></{name}>\n\n{start}<{name}> tag.\n\n## Second")
    assert error.startswith(f"about.md:5: <{name}> has no </{name}>")
    assert "backticks" in error


def test_a_later_script_does_not_close_one_in_a_sentence(folder):
    error = folder.error("# Us\nNo <script> tag.\n\n## Second\n\n<script>a()</script>")
    assert error.startswith("about.md:2: <script> has no")


@pytest.mark.parametrize("tag", ["<Enter>", "<your name>", "<path>", "<a1/>", "<mine>a</mine>"])
def test_a_tag_that_is_no_element_is_text(folder, tag):
    assert below_title(folder, f"Press {tag} now") == f"<p>Press {html.escape(tag)} now</p>"


@pytest.mark.parametrize(
    "typed",
    [
        "<kbd>a</kbd>",
        "<my-clock></my-clock>",
        "<svg><title>a</title><g></g></svg>",
        "<math><mi>x</mi></math>",
    ],
)
def test_elements_stay_elements(folder, typed):
    assert below_title(folder, f"See {typed}") == f"<p>See {typed}</p>"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("?id=1&region=eu&currency=EUR&section=2", "?id=1&region=eu&currency=EUR&section=2"),
        ("?a&copy=1&notit;&amp;b&#38;c&amp;reg;", "?a&copy=1&notit;&b&c&reg;"),
    ],
)
def test_an_attribute_is_read_as_browsers_read_it(folder, typed, read):
    body = below_title(folder, f'<a href="https://a.test/{typed}" title="&copy; &copy 1">a</a>')
    assert body == f'<p><a href="https://a.test/{html.escape(read)}" title="© © 1">a</a></p>'


@pytest.mark.parametrize("file", ["Screenshot (1).png", "Bild ä.PNG", "(a) Jo's (b).png"])
@pytest.mark.parametrize("title", ["", " 'T'", ' "T"'])
def test_a_pictures_name_may_hold_spaces_and_parentheses(folder, file, title):
    page = folder.page(f"(![z]({file}{title}) or b.png)", {file: folder.picture()})
    assert re.search(r"<p>\(<img [^>]*> or b\.png\)</p>", page.body)
    assert 'src="../../assets/' in page.body
    assert ('title="T"' in page.body) == bool(title)


def test_a_game_has_one_slot_in_every_language(folder):
    text = f'{GAME}\n\n<pencil-mines save-slot="mine"/>\n\n{GAME}'
    own = folder.read({"a.md": text, "a.de.md": text, "b.md": GAME})
    slots = [re.findall('save-slot="(.*?)"', page.body) for page in own.pages]
    assert slots == [["page-a-1", "mine", "page-a-3"]] * 2 + [["page-b-1"]]


def test_a_footnote_cited_twice_keeps_its_number(folder):
    body = below_title(folder, "a[^n] b[^n]\n\n[^n]: Note")
    assert re.findall(r">(\[.*?\])<", body) == ["[1]", "[1]"]


def test_only_a_changed_file_is_parsed_again(folder, monkeypatch):
    parsed = []

    def parse_document(data, path):
        parsed.append(path.name)
        return document.parse_document(data, path)

    folder.read({f"{n}.md": f"[Next]({(n + 1) % 200}.md#here)\n# Here" for n in range(200)})
    monkeypatch.setattr(reading, "parse_document", parse_document)
    own = folder.read({"7.md": "# Edited\n## Here"})
    assert parsed == ["7.md"]
    assert "Edited" in [page.title for page in own.pages]
    assert folder.error("", {"7.md": "# Edited"}).startswith("6.md:1: ")


@pytest.mark.outside
def test_the_html_passes_the_nu_checker(folder, tmp_path):
    parts = ["# Us", "## Über uns", "## Über uns", TABLE, "```py\nx\n```", GAME, "<pencil-mines/>"]
    parts += ["<pencil-mines>\n<p>Needs JavaScript</p>\n</pencil-mines>", f"- {GAME}\n- b"]
    parts += [EMBED.element_code(), EMBED.frame_code(), "![Us](wir zwei.png) [a](#über-uns)"]
    parts += ["~~a~~[^1] <https://a.test/ü?a=[1]|2>", "[^1]: A note."]
    body = folder.page("\n\n".join(parts), {"wir zwei.png": folder.picture()}).body
    file = tmp_path / "page.html"
    start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Us</title>'
    file.write_text(f"{start}{body}", encoding="utf-8")
    command = [find("java"), "-jar", find("vnu"), "--errors-only", "--stdout", file]
    checked = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (checked.stdout, checked.returncode) == ("", 0)
