"""A visitor whose browser holds a release's service worker and caches when the site is rebuilt."""

import pytest

from tests.builder.hosting.playing import UPDATE, begin, resume, visit_until_kept, win
from tests.support.serving import serve
from tests.support.sites import parse

pytestmark = pytest.mark.long


def shows(player, page):
    """Whether the tab runs this page's scripts, whose names hold their digests."""
    scripts = [script.get("src") for script in parse(page).iterfind(".//script[@src]")]
    assert scripts
    return all(player.find(f'script[src="{script}"]').count() for script in scripts)


def test_plain_visits_bring_todays_build_and_keep_the_game(player, release, rebuilt):
    files = release.dist()
    with serve(files) as url:
        rows = begin(visit_until_kept(player, url))
        files.update(rebuilt)
        # On a slow machine the first of them may get the kept page, while the new one downloads.
        assert any(shows(player.reload(), rebuilt["index.html"]) for _ in range(20))
        assert resume(player) == rows
        win(player)


def test_an_open_tab_plays_on_and_todays_build_takes_over_offline(player, release, rebuilt):
    files = release.dist()
    with serve(files) as url:
        visit_until_kept(player, url + "en/")
        begin(visit_until_kept(player, url))
        files.update(rebuilt)
        player.page.evaluate(UPDATE)

    assert shows(player, release.dist()["index.html"])
    assert player.call("hint")["hint"] is not None
    rows = player.call("flag", 1, 3)["rows"]
    assert shows(player.reload(), rebuilt["index.html"])
    assert shows(player.go(url + "en/"), rebuilt["en/index.html"])
    assert (resume(player), player.state["aided"]) == (rows, True)
    assert player.call("hint")["hint"] is not None
    win(player)
