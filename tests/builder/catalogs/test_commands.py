import pytest

from pencil_mines_builder.catalogs import add, check, extract, status, update
from pencil_mines_builder.catalogs.reading import read_po
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import SHIPPED
from tests.builder.catalogs.samples import (
    FLAG,
    RUSSIAN,
    RUSSIAN_WORDS,
    TEMPLATE,
    edited,
    entry,
    words,
)


def entries(path):
    return {each.key: each for each in read_po(path).entries}


def reword(project, old, new):
    project.write("templates/page.html", TEMPLATE.replace(old, new))
    update(project.root)


def test_the_template_names_files_without_lines_and_does_not_churn(project):
    extracted = extract(project.root)
    first = extracted.path.read_text("utf-8")
    assert extracted.messages == 4
    assert (
        "#. {time} is like 01:05.\n#: templates/page.html\n#, python-brace-format\n"
        'msgctxt "game.won"\nmsgid "Won in {time}"\nmsgstr ""\n'
    ) in first
    project.write("templates/page.html", f"\n\n{TEMPLATE}")
    assert extract(project.root).path.read_text("utf-8") == first


@pytest.mark.parametrize(("tag", "folder", "forms"), [("CY", "cy", 6), ("sr-latn", "sr_Latn", 3)])
def test_an_added_language_has_every_message_and_its_plural_forms(publisher, tag, folder, forms):
    added = add(publisher.root, tag)
    assert added.path == publisher.root / "locales" / folder / "LC_MESSAGES" / "messages.po"
    assert added.missing == 4
    assert entries(added.path)["page.mines"].texts == ("",) * forms
    assert [each.changed for each in update(publisher.root)] == [False]


def test_adding_never_overwrites_a_catalog(publisher):
    path = publisher.write_catalog("pt-br", FLAG)
    with pytest.raises(BuildError, match="has a catalog already"):
        add(publisher.root, "pt_BR")
    assert path.read_text("utf-8") == FLAG


def test_a_publishers_catalog_of_a_shipped_language_holds_only_their_own_messages(publisher):
    publisher.write("templates/more.html", '{{ t("shop", "Shop") }}')
    assert list(entries(add(publisher.root, "de").path)) == ["shop"]
    assert list(entries(add(publisher.root, "en").path)) == []


def test_an_update_keeps_translations_comments_flags_and_the_header(project):
    comment = "#   A verb,  not a noun. " + "Long. " * 20 + "End."
    path = project.write_catalog("ru", edited(FLAG, f"{comment}\n#, max-length:9\n{FLAG}") + "#end")
    header = read_po(path).header
    reword(project, "10) }}", '10) }} {{ t("new", "New") }}')
    assert words(project.load("ru")) == RUSSIAN_WORDS
    assert read_po(path).header == header
    assert read_po(path).last_comments == ("#end",)
    flag = entries(path)["game.flag"]
    assert (flag.comments, flag.flags, flag.note) == ((comment,), ("max-length:9",), "A verb.")
    assert entries(path)["new"].texts == ("",)


def test_an_update_leaves_a_current_catalog_as_its_editor_saved_it(project):
    path = project.write_catalog("ru", RUSSIAN)
    update(project.root)
    saved = path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(saved)
    assert [each.changed for each in update(project.root)] == [False]
    assert path.read_bytes() == saved


def test_reworded_english_makes_a_translation_fuzzy_and_shows_what_it_was_for(project):
    path = project.write_catalog("ru", RUSSIAN)
    reword(project, '"Flag"', '"Mark"')
    reword(project, '"Flag"', '"Mark it"')
    flag = entries(path)["game.flag"]
    assert (flag.english, flag.texts, flag.previous) == (
        ("Mark it",),
        ("Флажок",),
        ('msgid "Flag"',),
    )
    assert [key for key, each in entries(path).items() if each.is_fuzzy] == ["game.flag"]


def test_a_removed_message_keeps_its_translation_for_its_return(project):
    path = project.write_catalog("ru", RUSSIAN)
    reword(project, '"game.flag", "Flag"', '"other", "Other"')
    assert entries(path)["game.flag"].obsolete
    reword(project, "", "")
    assert words(project.load("ru")) == RUSSIAN_WORDS
    assert "other" not in entries(path)


def test_a_renamed_key_is_offered_its_old_translation(project):
    path = project.write_catalog("ru", RUSSIAN)
    reword(project, "game.flag", "tool.flag")
    assert entries(path)["tool.flag"].texts == ("Флажок",)
    assert entries(path)["tool.flag"].is_fuzzy


def test_a_message_that_gains_or_loses_its_plural_loses_no_text(project):
    path = project.write_catalog("ru", RUSSIAN)
    swapped = '{{ t("page.mines", "Mines") }} {{ tn("game.flag", "Flag", "Flags", 2) }}'
    reword(project, TEMPLATE, swapped)
    flag, mines = entries(path)["game.flag"], entries(path)["page.mines"]
    assert (flag.texts, flag.is_fuzzy) == (("Флажок",) * 3, True)
    assert (mines.texts, mines.is_fuzzy) == (("{count} мина",), True)
    assert mines.comments == ('# Also: "{count} мины"', '# Also: "{count} мин"')


def test_an_override_stays_sparse_and_in_use_unless_its_placeholders_no_longer_fit(publisher):
    path = publisher.write_catalog("de", entry("game.flag", "Fahne") + entry("game.won", "Sieg"))
    (updated,) = update(publisher.root)
    assert (updated.missing, updated.fuzzy) == (0, 1)
    assert list(entries(path)) == ["game.won", "game.flag"]
    assert words(publisher.load("de"))[1:3] == ["Won in 01:05", "Fahne"]


def test_an_update_keeps_each_message_of_a_shared_context(publisher):
    menu = entry("menu", "Öppna", "Open") + entry("menu", "Stäng", "Close")
    path = publisher.write_catalog("sv", menu)
    update(publisher.root)
    kept = [each.texts for each in read_po(path).entries if each.obsolete]
    assert kept == [("Öppna",), ("Stäng",)]


def test_an_update_refuses_a_key_of_the_site_on_two_messages(publisher):
    publisher.write_catalog("ru", RUSSIAN + entry("game.flag", "Флаг"))
    with pytest.raises(BuildError, match=r':31: "game\.flag" is already on line 20'):
        update(publisher.root)


def test_one_broken_catalog_stops_an_update_before_anything_is_written(project):
    path = project.write_catalog("ru", RUSSIAN)
    project.write_catalog("ja", 'msgid "')
    with pytest.raises(BuildError, match="no closing quote"):
        update(project.root)
    assert path.read_text("utf-8") == RUSSIAN
    assert not (project.root / "locales" / "messages.pot").exists()


def test_status_tells_missing_from_fuzzy(project, publisher):
    project.write_catalog("ru", RUSSIAN)
    publisher.write_catalog("ru", f"#, fuzzy\n{FLAG}")
    publisher.write_catalog("sv", entry("page.title", "Spela") + f"#, fuzzy\n{FLAG}")
    report = {each.language.tag: each for each in status(publisher.root)}
    assert [report[tag].translated for tag in ("en", "ru", "sv", "de")] == [4, 4, 1, 0]
    assert (report["sv"].missing, report["sv"].fuzzy) == (
        ("game.won", "page.mines"),
        ("game.flag",),
    )


def test_check_warns_and_refuses_as_a_build_does_and_writes_nothing(publisher):
    warnings = []
    assert tuple(language.tag for language in check(publisher.root, warnings.append)) == SHIPPED
    assert len(warnings) == 1 and "id, ms, de and 20 more" in warnings[0]
    assert list(publisher.root.rglob("*")) == [publisher.root / "locales"]
    publisher.write_catalog("de", entry("game.won", "{zeit}"))
    with pytest.raises(BuildError, match=r"uses \{zeit}"):
        check(publisher.root, warnings.append)
