"""The two packed forms, played."""

import zipfile

from pencil_mines_builder.pack import pack_page
from tests.builder.hosting.playing import begin, resume, win
from tests.support.serving import serve
from tests.support.sites import settings_for, zip_of_site


def test_a_packed_page_plays_from_disk_and_makes_no_request(player, tmp_path):
    page = tmp_path / "my mines.html"
    page.write_bytes(pack_page(settings_for(), "de", warn=lambda warning: None))
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    rows = begin(player.go(page.as_uri()))
    assert resume(player.reload()) == rows
    assert player.call("hint")["hint"] is not None
    win(player)
    assert {url for url in requests if not url.startswith("data:")} == {page.as_uri()}


def test_a_zip_plays_and_links_only_to_files(player):
    with zipfile.ZipFile(zip_of_site()) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with serve(files, "/html/1234/") as url:
        player.go(url + "index.html").page.get_by_role("link", name="Deutsch").click()
        player.page.wait_for_url(url + "de/index.html")
        begin(player.wait_until_playable())
        win(player)
