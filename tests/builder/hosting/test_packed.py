"""The two packed forms, played."""

import zipfile

import pytest

from pencil_mines_builder.pack import pack_page
from tests.builder.hosting.playing import begin, resume, win
from tests.support.boards import win_by_reasoning
from tests.support.serving import serve
from tests.support.sites import BASE_URL, settings_for, zip_of_site

pytestmark = pytest.mark.long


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
        player.go(url + "index.html").find("#languages summary").click()
        player.page.get_by_role("link", name="Deutsch").click()
        player.page.wait_for_url(url + "de/index.html")
        begin(player.wait_until_playable())
        win(player)


def test_a_game_outlives_an_upload_to_a_new_path_and_another_publishers_zip_has_its_own(player):
    files = {}
    for upload, title in enumerate(["Margin Mines", "Margin Mines", "Other Mines"]):
        with zipfile.ZipFile(zip_of_site(title=title, languages=("en",))) as archive:
            files |= {f"{upload}/{name}": archive.read(name) for name in archive.namelist()}
    with serve(files, "/html/") as url:
        rows = begin(player.go(url + "0/index.html"))
        assert resume(player.go(url + "1/index.html")) == rows
        assert player.go(url + "2/index.html").status == "ready"


def test_records_outlive_an_upload_to_a_new_path(player):
    with zipfile.ZipFile(zip_of_site(languages=("en",))) as archive:
        files = {f"{n}/{name}": archive.read(name) for n in (0, 1) for name in archive.namelist()}
    with serve(files, "/html/") as url:
        player.go(url + "0/index.html").call("reveal", 3, 3)
        player.wait_for("playing")
        win_by_reasoning(player)
        player.go(url + "1/index.html").open_setup()
        assert player.find("[data-standing=easy]").inner_text().startswith("Best: ")


@pytest.mark.parametrize(
    ("base_url", "start", "words"),
    [(BASE_URL, BASE_URL, "opens this link"), (None, "", "adds this code")],
)
def test_a_page_on_disk_shares_its_published_address_or_else_the_boards_code(
    player, tmp_path, base_url, start, words
):
    mine, friends = tmp_path / "mine.html", tmp_path / "friends.html"
    for page in (mine, friends):
        page.write_bytes(pack_page(settings_for(base_url=base_url), None, print))
    player.go(mine.as_uri())
    rows = player.call("newGame", {"level": "easy", "seed": 5, "start": [2, 3]})["rows"]
    player.do("share")
    assert words in player.find("#share[open] label").inner_text()
    shared = player.find("#share input").input_value()
    assert shared.startswith(start + "#board=")
    player.go(friends.as_uri() + shared.removeprefix(start)).click(2, 3)
    assert player.drawn == rows
