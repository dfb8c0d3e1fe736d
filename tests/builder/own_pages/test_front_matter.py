import pytest

PAGE = "---\ntitle: Über uns\ndescription: Who we are\nmenu: header\n---\n\nHello\n"


@pytest.mark.parametrize(
    "saved",
    [
        PAGE.encode("utf-8-sig"),
        PAGE.encode("utf-16"),
        PAGE.replace("\n", "\r\n"),
        PAGE.replace("\n", "\r"),
        PAGE.replace("\n", " \n"),
        PAGE.replace(": ", ":\t"),
        PAGE.replace("title", "Title").replace("header", "Header"),
        "\n\n" + PAGE,
    ],
)
def test_a_page_reads_the_same_however_it_was_saved(folder, saved):
    page = folder.page(saved)
    assert (page.title, page.description, page.menu) == ("Über uns", "Who we are", "header")
    assert page.body == "<h1>Über uns</h1>\n<p>Hello</p>\n"


@pytest.mark.parametrize("title", ["2048", "No", "1.10", "2027-01-03", "010", "12:30", "<b> & c"])
def test_a_title_is_what_was_typed(folder, title):
    page = folder.page(f"---\ntitle: {title}\n---\n")
    assert page.title == page.description == page.body.striptags() == title


@pytest.mark.parametrize("front_matter", ["", "# a comment\n", "title:\nmenu:\n"])
def test_front_matter_may_say_nothing(folder, front_matter):
    page = folder.page(f"---\n{front_matter}---\n# Us\n")
    assert (page.title, page.menu) == ("Us", "footer")


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("title: Mines: a history", 3, "put a value in quotes"),
        ('title: "Open\nmenu: none', 3, "not valid YAML"),
        ("title Us\nmenu: none", 3, "not valid YAML"),
        ("titel: Us", 3, 'Did you mean "title"?'),
        ("menu: heder", 3, 'Did you mean "header"?'),
        ("menu: sidebar", 3, "Choose from header, footer, none."),
        ("menu:\n  main:\n    weight: 2", 3, "Choose from header, footer, none."),
        ("title: [Draft]", 3, "Put it in quotes"),
        ("title: {{ name }}", 3, "Put it in quotes"),
        ("title: A\ntitle: B", 4, "set twice"),
        ("draft: maybe", 3, "true or false"),
        ("title: a\x07", 3, "control character"),
        ('title: "\\ud83d"', 3, "the character itself"),
        pytest.param("tags: " + "[" * 5000, 1, "nested too deeply", id="deep"),
    ],
)
def test_bad_front_matter_is_named_with_its_line(folder, lines, line, cause):
    error = folder.error(f"---\ndescription: Ours\n{lines}\n---\nHello")
    assert error.startswith(f"about.md:{line}: ")
    assert cause in error


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("---\ntitle: Us\n\nHello", "about.md:1: end this front matter"),
        ("---\ntitle:Us\n---", "about.md:2: this is no front matter"),
        ('+++\ntitle = "Us"\n+++', "about.md:1: front matter is YAML"),
        ("# Us\n\nÜber".encode("cp1252"), "about.md:3: this is not UTF-8"),
        ("{\\rtf1\\ansi Hello}", "about.md:1: this is not plain"),
    ],
)
def test_a_file_of_another_shape_is_refused(folder, text, start):
    assert folder.error(text).startswith(start)


def test_keys_from_other_generators_do_no_harm(folder):
    keys = "layout: page\ndate: 2027-13-45\ntags: [a]\nhide:\n- toc\ndraft: false\n"
    page = folder.page(f"---\n{keys}summary: Ours\nmenu: main\n---\nHello")
    assert (page.description, page.menu, folder.warnings) == ("Ours", "header", [])


def test_a_key_that_would_move_the_page_gets_a_warning_at_every_build(folder):
    for _ in range(2):
        assert folder.page("---\npermalink: /us/\n---").folder == "en/about/"
    assert len(folder.warnings) == 2
    assert 'about.md:2: "permalink" has no effect' in folder.warnings[1]


@pytest.mark.parametrize("key", ["draft: true", "published: false"])
def test_a_draft_is_not_published(folder, key):
    own = folder.read({"plan.md": f"---\n{key}\n---\n![](plan.png)", "plan.png": folder.picture()})
    assert (own.pages, own.files) == ([], {})
    assert "that page is a draft" in folder.error("[Plan](plan.md)")


def test_a_translation_is_in_the_originals_menu_unless_it_says(folder):
    files = {"a.md": "---\nmenu: header\n---", "a.de.md": "", "a.pt-BR.md": "---\nmenu: none\n---"}
    own = folder.read(files, languages=None)
    menus = {page.language.tag: page.menu for page in own.pages}
    assert menus == {"en": "header", "de": "header", "pt-BR": "none"}
