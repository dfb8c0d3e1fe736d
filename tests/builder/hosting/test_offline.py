"""One visit is enough, and a release arrives whole or not at all."""

from contextlib import closing
from dataclasses import replace

import pytest

from pencil_mines_builder.game_scripts import game_scripts
from tests.benchmarks.starting import CACHED
from tests.builder.hosting.hosts import PythonHost
from tests.builder.hosting.playing import UPDATE, begin, resume, visit_until_kept, win
from tests.support.player import Player
from tests.support.serving import serve
from tests.support.sites import build_site, page_data, parse, write_files


def release_of(player):
    return player.page.evaluate("window.release ?? 1")


def language_of(player):
    return player.find("html").get_attribute("lang")


@pytest.fixture
def release(monkeypatch):
    """Builds a site whose game and late code both differ from every other release's."""

    def build_release(number, base_url):
        bundle = game_scripts("compiled")
        game, extras = f"window.release={number};{bundle.game}", f"{bundle.extras};{number}"
        changed = replace(bundle, game=game, extras=extras)
        monkeypatch.setattr("pencil_mines_builder.pages.site.game_scripts", lambda _: changed)
        return build_site(base_url=base_url, languages=("en", "de", "ar"))

    return build_release


def test_with_the_host_stopped_a_reload_continues_the_game_with_every_feature(player, host):
    rows = begin(visit_until_kept(player, host.url + "de/"))
    host.stop()
    assert resume(player.reload()) == rows
    assert player.call("hint")["hint"] is not None
    win(player)
    player.call("newGame", {"level": "superhuman", "seed": 1})
    assert player.call("reveal", 25, 25)["status"] == "playing"
    player.find("[data-embed-preview] summary").click()
    player.page.frame_locator("iframe").locator("[data-game][data-status=ready]").wait_for()


def test_visited_languages_are_kept_and_another_falls_back_to_one_of_them(player, host):
    visit_until_kept(player, host.url + "de/")
    visit_until_kept(player, host.url + "ar/")
    host.stop()
    assert language_of(player.go(host.url + "de/")) == "de"
    assert language_of(player.go(host.url + "ar/index.html?theme=dark")) == "ar"
    assert language_of(player.go(host.url + "?level=hard")) in ("de", "ar")
    assert player.state["level"] == "hard"


def test_the_words_of_visited_languages_are_kept_and_no_others(player):
    files = build_site(languages=("en", "de", "ar", "fr"))
    with serve(files) as url:
        visit_until_kept(player, url + "de/")
        visit_until_kept(player, url + "ar/")
        kept = {
            each.removeprefix(url) for each in player.page.evaluate(CACHED) if "/words." in each
        }
    named = [page_data(parse(files[f"{tag}/index.html"]))["words"] for tag in ("de", "ar")]
    assert kept == {each.removeprefix("../") for each in named}
    assert len(kept) == 2


@pytest.mark.long
def test_a_new_release_waits_for_the_next_visit_and_keeps_the_game(player, host, release):
    visit_until_kept(player, host.url + "ar/")
    rows = begin(visit_until_kept(player, host.url + "de/"))
    host.publish(release(2, host.url))
    player.page.evaluate(UPDATE)
    assert (release_of(player), player.rows) == (1, rows)

    host.stop()
    assert (release_of(player.reload()), resume(player)) == (2, rows)
    assert release_of(player.go(host.url + "ar/")) == 2


def test_plain_visits_are_enough_to_get_a_new_release(player, host, release):
    rows = begin(visit_until_kept(player, host.url))
    host.publish(release(2, host.url))
    # On a slow machine the first of them may get the kept page, while the new one downloads.
    assert any(release_of(player.reload()) == 2 for _ in range(20))
    assert resume(player) == rows


@pytest.mark.parametrize("fault", ["missing script", "damaged script", "old page"])
@pytest.mark.long
def test_half_an_upload_leaves_the_old_release_whole(context, release, fault):
    with closing(PythonHost()) as host:
        old, new = build_site(base_url=host.url), release(2, host.url)
        host.publish(old)
        host.start()
        player = visit_until_kept(Player(context.new_page()), host.url + "de/")
        extras = next(path for path in new if path.startswith("assets/extras."))
        broken = {
            "missing script": {path: new[path] for path in new if path != extras},
            "damaged script": new | {extras: new[extras][:1000]},
            "old page": old | new | {"de/index.html": old["de/index.html"]},
        }
        host.publish(broken[fault])
        player.page.evaluate(UPDATE)
        assert release_of(player.reload()) == 1
        host.stop()
        assert release_of(player.reload()) == 1
        begin(player)
        assert player.call("hint")["hint"] is not None


@pytest.mark.long
def test_only_the_last_two_releases_are_stored(player, release):
    files = build_site()
    with serve(files) as url:
        visit_until_kept(player, url)
        seen = set(player.page.evaluate("caches.keys()"))
        for number in (2, 3):
            files.update(release(number, None))
            player.page.evaluate(UPDATE)
        kept = set(player.page.evaluate("caches.keys()"))
    assert (len(seen), len(kept), seen & kept) == (1, 2, set())


@pytest.mark.long
def test_a_host_that_redirects_index_html_does_not_break_offline_play(player):
    with closing(PythonHost(redirect_index=True)) as host:
        host.publish(build_site())
        host.start()
        visit_until_kept(player, host.url + "de/index.html")
        rows = begin(visit_until_kept(player, host.url + "de/index.html"))
        assert player.page.url == host.url + "de/"
        host.stop()
        assert resume(player.reload()) == rows
        assert language_of(player.go(host.url + "de/index.html")) == "de"


def test_a_site_that_was_replaced_is_not_hidden_by_its_kept_copy(player):
    files = build_site()
    with serve(files) as url:
        visit_until_kept(player, url)
        files["index.html"] = b"<!doctype html><title>Moved</title>"
        assert any(player.page.reload() and player.page.title() == "Moved" for _ in range(20))


@pytest.mark.long
def test_two_sites_on_one_origin_leave_each_other_alone(player, release):
    inner = {f"inner/{path}": content for path, content in build_site(title="Inner").items()}
    with closing(PythonHost()) as host:
        host.publish(build_site() | inner)
        host.start()
        rows = begin(visit_until_kept(player, host.url))
        assert visit_until_kept(player, host.url + "inner/").status == "ready"
        visit_until_kept(player, host.url)
        for number in (2, 3):
            host.publish(release(number, None) | inner)
            player.page.evaluate(UPDATE)
        host.stop()
        assert resume(player.reload()) == rows
        player.go(host.url + "inner/")
        assert (player.find("h1").inner_text(), release_of(player)) == ("Inner", 1)


def test_a_publishers_own_stylesheet_is_kept_too(player, tmp_path):
    head = '{% block head %}<link rel="stylesheet" href="{{ root }}my é.css">{% endblock %}'
    write_files(
        tmp_path / "templates",
        {"page.html": '{% extends "shipped/page.html" %}' + head, "static/my é.css": "h1{order:7}"},
    )
    with closing(PythonHost()) as host:
        host.publish(build_site(tmp_path))
        host.start()
        visit_until_kept(player, host.url)
        host.stop()
        assert player.reload().find("h1").evaluate("h1 => getComputedStyle(h1).order") == "7"


def app_ids(player, url, folders):
    """As Chromium resolves them."""
    devtools = player.page.context.new_cdp_session(player.page)
    return {
        player.go(url + folder) and devtools.send("Page.getAppManifest")["manifest"]["id"]
        for folder in folders
    }


def test_all_languages_are_the_app_that_the_default_one_was_without_an_id(player, host):
    assert app_ids(player, host.url, ("", "de/", "ar/")) == {host.url}


@pytest.mark.long
def test_without_a_base_url_two_sites_on_one_origin_are_one_app_each(player):
    inner = {f"inner/{path}": content for path, content in build_site(title="Inner").items()}
    with serve(build_site() | inner) as url:
        outer_ids, inner_ids = (app_ids(player, url + at, ("", "de/")) for at in ("", "inner/"))
    assert (len(outer_ids), len(inner_ids), outer_ids & inner_ids) == (1, 1, set())
