import re
from pathlib import Path

import pytest

from pencil_mines_builder.build import build
from tests.support.sites import settings_for, write_files

DOCS = Path(__file__).parents[3] / "docs"
EXTENDS = '{% extends "shipped/page.html" %}\n'


def block(name, content="Hello"):
    return f"{{% block {name} %}}{content}{{% endblock %}}"


def warnings_about(root, templates):
    write_files(root / "templates", templates)
    warnings = []
    build(settings_for(root, languages=("en",)), warnings.append)
    return warnings


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        (
            "page.html",
            EXTENDS + block("foter"),
            ':2: there is no block "foter". Did you mean "footer"?',
        ),
        ("page.html", '{% extends "base.html" %}' + block("footer"), 'no block "footer"'),
        ("page.html", block("footer"), 'Start it with {% extends "shipped/page.html" %}'),
        ("pages.html", EXTENDS, 'no page uses this file. Did you mean "page.html"?'),
        ("index.html", EXTENDS, 'template is "page.html"'),
        ("logo.png", b"\x89PNG\xff", "go in templates/static/"),
    ],
)
def test_what_has_no_effect_gets_a_warning(tmp_path, name, content, warning):
    (given,) = warnings_about(tmp_path, {name: content})
    assert given.startswith(str(tmp_path / "templates" / name))
    assert warning in given


@pytest.mark.parametrize("target", ["pictures", "nowhere"])
def test_a_link_that_is_not_read_gets_a_warning(tmp_path, target):
    write_files(tmp_path, {"pictures/logo.svg": "<svg/>", "templates/static/CNAME": ""})
    (tmp_path / "templates/static/link").symlink_to(tmp_path / target)
    (given,) = warnings_about(tmp_path, {})
    assert "link: this link leads to no single file" in given


@pytest.mark.parametrize("included", ['"shop.html"', 'language.tag ~ ".html"'])
def test_what_is_in_use_gets_none(tmp_path, included):
    page = EXTENDS + block("footer", block("mine", f"{{% include {included} %}}"))
    name = "shop.html" if "shop" in included else "en.html"
    templates = {"page.html": page, name: "", "words.jinja": "", "README.md": "", ".gitkeep": ""}
    assert warnings_about(tmp_path, templates) == []


def examples_in(guide):
    return re.findall(r"```jinja\n(.*?)```", (DOCS / guide).read_text("utf-8"), re.DOTALL)


def test_the_templates_in_the_guides_build_as_written(tmp_path):
    page = examples_in("publishing.md")[0]  # test_manual.py runs the other
    (messages,) = examples_in("translating.md")
    assert warnings_about(tmp_path, {"page.html": page + block("header", messages)}) == []
