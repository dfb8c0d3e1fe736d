import hashlib
import json
import os
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from pencil_mines import Position, odds
from pencil_mines_builder.art.pictures import SHARED_POSITION
from pencil_mines_builder.languages import SHIPPED
from tests.support.sites import BASE_URL, build_site, page_data, parse

FIXED_NAMES = {"index.html", "widget.js", "sw.js", "robots.txt", "404.html", "_headers"}


@pytest.fixture(scope="module")
def site():
    return build_site(base_url=BASE_URL, languages=None)


def test_every_language_has_a_page_and_an_embed_page(site):
    folders = [tag.lower() for tag in SHIPPED]
    pages = {f"{folder}/{kind}index.html" for folder in folders for kind in ("", "embed/")}
    assert pages | FIXED_NAMES | {"sitemap.xml"} <= set(site)


def test_what_needs_an_absolute_url_waits_for_a_base_url():
    left_out = set(build_site(base_url=BASE_URL)) - set(build_site())
    assert {Path(path).name for path in left_out} == {"sitemap.xml", "oembed.json"}


def test_the_root_page_is_in_the_default_language():
    document = parse(build_site(default_language="de", default_level="hard")["index.html"])
    assert document.get("lang") == "de"
    assert page_data(document)["defaultLevel"] == "hard"


def test_a_full_page_offers_every_language_and_an_embed_offers_none(site):
    offers = page_data(parse(site["de/index.html"]))["offers"]
    assert [offer["tag"] for offer in offers] == list(SHIPPED)
    assert page_data(parse(site["de/embed/index.html"]))["offers"] == []


def test_an_assets_name_holds_the_hash_of_its_bytes(site):
    assets = [path for path in site if path.startswith("assets/")]
    assert assets
    for path in assets:
        assert path.split(".")[1] == hashlib.sha256(site[path]).hexdigest()[:12]


def test_the_manifest_names_icons_of_the_sizes_that_installing_needs(site):
    manifest = json.loads(site["ar/manifest.json"])
    assert (manifest["lang"], manifest["dir"], manifest["display"]) == ("ar", "rtl", "standalone")
    sizes = {}
    for icon in manifest["icons"]:
        png = site[icon["src"].removeprefix("../")]
        sizes[icon["sizes"]] = struct.unpack(">II", png[16:24])
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_the_shared_picture_shows_a_position_whose_flags_are_right():
    chances = odds(Position.from_rows(SHARED_POSITION, mines=16))
    flags = [
        (x, y) for y, row in enumerate(SHARED_POSITION) for x, sign in enumerate(row) if sign == "F"
    ]
    assert {chances[flag] for flag in flags} == {1}


def test_the_worker_changes_when_only_a_page_does():
    assert build_site()["sw.js"] != build_site(title="Graphite")["sw.js"]


def test_another_process_builds_the_same_bytes():
    script = (
        "import hashlib; from tests.support.sites import build_site;"
        "print(hashlib.sha256(repr(build_site()).encode()).hexdigest())"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.strip() == hashlib.sha256(repr(build_site()).encode()).hexdigest()
