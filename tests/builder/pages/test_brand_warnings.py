import pytest

from pencil_mines_builder.pages.brand_warnings import brand_warnings
from pencil_mines_builder.pages.template_files import read_template_files
from tests.support.sites import settings_for, write_files


def warnings_about(root, files, **choices):
    write_files(root, files)
    return list(brand_warnings(read_template_files(root), settings_for(root, **choices)))


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("icon.svg", "icon"),
        ("icon-192.png", "icon"),
        ("favicon.png", "icon"),
        ("Logo.PNG", "logo"),
        ("og-image.jpg", "share_picture"),
        ("fonts/Inter.woff2", "font"),
    ],
)
def test_an_unused_file_is_told_its_setting(tmp_path, name, setting):
    (given,) = warnings_about(tmp_path, {f"templates/static/{name}": "x"})
    assert given.startswith(str(tmp_path / "templates/static" / name))
    assert given.endswith(f'{setting} = "templates/static/{name}"')


@pytest.mark.parametrize(
    "files",
    [
        {"templates/static/favicon.ico": "x", "templates/static/photo.png": "x"},
        {"templates/static/icon.svg": "x", "templates/page.html": '<img src="{{ root }}icon.svg">'},
        {"templates/static/a b.ttf": "x", "templates/static/extra.css": "src: url(a%20b.ttf)"},
        {"templates/static/logo.png": "x", "pages/About.MD": "![](/logo.png)".encode("utf-16")},
    ],
)
def test_a_file_in_use_gets_no_warning(tmp_path, files):
    assert warnings_about(tmp_path, files) == []


def test_a_file_that_a_setting_names_gets_no_warning(tmp_path):
    name = "templates/static/logo.svg"
    assert warnings_about(tmp_path, {name: "x"}, icon=tmp_path / name) == []


def test_a_copied_template_that_names_the_built_icon_does_not_use_the_publishers(tmp_path):
    meta = "<link href=\"{{ assets['icon.svg'] }}\">"
    files = {"templates/static/icon.svg": "x", "templates/partials/meta.html": meta}
    assert len(warnings_about(tmp_path, files)) == 1
