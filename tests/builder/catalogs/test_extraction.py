import pytest

from pencil_mines_builder.catalogs.extraction import declared_messages
from pencil_mines_builder.catalogs.message import Message
from pencil_mines_builder.errors import BuildError

SHIPPED_KEYS = ["page.title", "game.won", "game.flag", "page.mines"]


def test_a_message_has_its_english_its_note_and_every_file_that_uses_it(project):
    project.write("templates/a/first.xml", '{{ t("game.flag") }} {{ t("game.flag") }}')
    files = ("templates/a/first.xml", "templates/page.html")
    assert declared_messages()["game.flag"] == Message("game.flag", ("Flag",), "A verb.", files)


@pytest.mark.parametrize(
    "source",
    [
        '{% macro m() %}{% if x %}{{ t("new", "Two words") | upper }}{% endif %}{% endmacro %}',
        '{{ t("game.won", time=t("new", "Two words")) }}',
        '{{ other.t("new", english="Two " "words") }}',
        '\ufeff{% set x = t("new", "Two\r\n      words") %}',
        '{{ t("new", "Two words") }}'.encode("utf-16"),
    ],
)
def test_a_publisher_declares_a_message_anywhere_in_a_template(publisher, source):
    publisher.write("templates/more.jinja", source)
    messages = declared_messages(publisher.root)
    assert list(messages) == [*SHIPPED_KEYS, "new"]
    assert messages["new"].english == ("Two words",)


def test_comments_computed_keys_and_files_that_are_not_templates_declare_nothing(publisher):
    publisher.write("templates/more.html", '{# t("a", "A") #} {{ t("game." ~ name) }}')
    for name in ("static/page.html", ".#more.html", "notes.txt"):
        publisher.write(f"templates/{name}", '{{ t("b", "B") }}')
    assert list(declared_messages(publisher.root)) == SHIPPED_KEYS


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b'{{ t("game.flg") }}', 'no template declares.*Did you mean "game.flag"'),
        (b'{{ t("game.flag", "Mark") }}', r'already has other English \(.*page.html:3: "Flag"'),
        (b'{{ t("page.mines") }}', r"use tn\(\)"),
        (b'{{ tn("game.flag", count=2) }}', r"use t\(\)"),
        (b'{{ tn("new", "A mine", count=2) }}', "singular and plural"),
        (b'{{ t("new", words) }}', "English must be plain text"),
        (b'{{ t("new", "") }}', "English must be plain text"),
        (b'{{ t(key, "Words") }}', "key must be plain text"),
        (b'{{ t("new", "Words", note=why) }}', "note must be plain text"),
        (b'{{ t("new", }}', "unexpected"),
        (b"caf\xe9", "not UTF-8"),
    ],
)
def test_a_wrong_call_is_refused_with_file_and_line(publisher, source, cause):
    path = publisher.write("templates/more.html", b"<p>\n" + source)
    with pytest.raises(BuildError, match=cause) as refusal:
        declared_messages(publisher.root)
    assert (refusal.value.path, refusal.value.line) == (path, 2)
