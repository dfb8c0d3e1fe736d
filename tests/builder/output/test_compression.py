import gzip

import brotli

from pencil_mines_builder.output.compression import precompressed

TEXT = b"A number counts the mines that touch it. " * 50


def test_text_files_get_both_copies():
    copies = precompressed({"de/index.html": TEXT, "assets/board.png": TEXT, "_headers": TEXT})
    assert set(copies) == {"de/index.html.br", "de/index.html.gz"}
    assert brotli.decompress(copies["de/index.html.br"]) == TEXT
    assert gzip.decompress(copies["de/index.html.gz"]) == TEXT


def test_a_copy_that_saves_nothing_is_left_out():
    assert precompressed({"robots.txt": b"tiny"}) == {}


def test_a_publishers_own_copy_is_kept():
    assert set(precompressed({"a.js": TEXT, "a.js.gz": b"theirs"})) == {"a.js.br"}


def test_gzip_names_no_time_and_no_system():
    header = precompressed({"a.js": TEXT})["a.js.gz"][:10]
    assert (header[4:8], header[9]) == (bytes(4), 255)
