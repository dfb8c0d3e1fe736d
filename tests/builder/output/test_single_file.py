import io
import zipfile

import pytest

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.single_file import seal_zip, sealed_page, write_single_file

FORMAT_1 = (
    b"hello<!-- pencil-mines 1 sha256:"
    b"2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824 -->\n"
)


def zip_of(text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("index.html"), text)
    return file


def sealed_zip(file):
    seal_zip(file)
    return file.getvalue()


@pytest.mark.parametrize("earlier", [FORMAT_1, sealed_page(b"old"), sealed_zip(zip_of("old"))])
def test_an_earlier_pack_is_replaced(tmp_path, earlier):
    (tmp_path / "game").write_bytes(earlier)
    write_single_file(tmp_path / "game", b"new")
    assert (tmp_path / "game").read_bytes() == b"new"


@pytest.mark.parametrize(
    "existing", [b"", b"mine", FORMAT_1.replace(b"hello", b"edited"), FORMAT_1 + b"more"]
)
def test_a_foreign_or_edited_file_is_replaced_only_by_force(tmp_path, existing):
    path = tmp_path / "game.html"
    path.write_bytes(existing)
    with pytest.raises(BuildError, match="--force"):
        write_single_file(path, b"new")
    assert path.read_bytes() == existing
    write_single_file(path, b"new", force=True)
    assert path.read_bytes() == b"new"


def test_a_link_is_not_written_through(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "target")
    with pytest.raises(BuildError, match="--force"):
        write_single_file(tmp_path / "link", b"new")
    write_single_file(tmp_path / "link", b"new", force=True)
    assert [path.name for path in tmp_path.iterdir()] == ["link"]


def test_a_sealed_zip_is_still_a_zip():
    with zipfile.ZipFile(io.BytesIO(sealed_zip(zip_of("page")))) as archive:
        assert archive.read("index.html") == b"page"
        assert archive.comment.startswith(b"<!-- pencil-mines 1 ")
