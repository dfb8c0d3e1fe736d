"""Today's build into the `dist/` that a release wrote, which it knows by the release's ledger."""

import gzip

import brotli

from tests.releases.publisher import OWN_FILES, build, restore_folder
from tests.releases.release import known_to, read_folder

UNPACK = {".gz": gzip.decompress, ".br": brotli.decompress}


def test_no_address_is_lost(release, rebuilt):
    addresses = {name for name in release.dist() if name[-3:] not in UNPACK}
    assert addresses - set(rebuilt) == set()


def test_the_releases_assets_and_the_publishers_files_are_untouched(release, rebuilt):
    assets = {name: data for name, data in release.dist().items() if name.startswith("assets/")}
    assert assets
    assert known_to(assets | OWN_FILES, rebuilt) == assets | OWN_FILES


def test_no_compressed_copy_is_left_stale(rebuilt):
    copies = {name: UNPACK[name[-3:]](rebuilt[name]) for name in rebuilt if name[-3:] in UNPACK}
    assert copies
    assert [name for name, data in copies.items() if data != rebuilt.get(name[:-3])] == []


def test_the_releases_files_go_when_no_longer_needed_unless_they_were_edited(release, tmp_path):
    english = restore_folder(release, tmp_path) / "dist" / "en"
    (english / "oembed.json").write_text("{}")
    build(tmp_path, "--languages", "de")
    assert sorted(read_folder(english)) == ["notes.txt", "oembed.json"]
