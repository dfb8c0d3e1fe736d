"""Whatever a failing host sends, the player gets the kept game. A real move is followed."""

from contextlib import closing

import pytest

from tests.builder.hosting.failures import (
    FAILURES,
    PAGE,
    FailingHost,
    answers,
    half,
    only,
    redirects,
    sends,
    to_portal,
)
from tests.builder.hosting.playing import UPDATE, begin, resume, visit_until_kept
from tests.support.player import DESKTOP, PATIENCE, Player
from tests.support.serving import serve
from tests.support.sites import build_site, write_files

pytestmark = pytest.mark.long

# The worker looks at these more closely when they come again.
LIKE_A_MOVE = (
    "a portal's page",
    "a maintenance page that spares the assets",
    "a redirect to a portal",
    "a redirect to a notice",
)
CUT_UNNOTICED = ("damaged assets", "files cut by a closed connection")  # in a file with no hash
AGE_THE_DOUBT = """async (days) => {
    const cache = await caches.open((await caches.keys())[0]);
    let note; // it comes after the kept page, if the host was slow
    while (!note) note = (await cache.keys()).find((key) => key.url.endsWith(".doubted"));
    await cache.put(note, new Response(String(Date.now() - days * 86400000)));
}"""


@pytest.fixture(scope="module")
def failing(tmp_path_factory):
    """The site has a stylesheet of its publisher's, whose name holds no hash."""
    root = tmp_path_factory.mktemp("publisher")
    head = '{% block head %}<link rel="stylesheet" href="{{ root }}assets/my.css">{% endblock %}'
    page = '{% extends "shipped/page.html" %}' + head
    write_files(root / "templates", {"page.html": page, "static/assets/my.css": "h1{order:7}"})
    with closing(FailingHost(build_site(root))) as host:
        yield host


@pytest.fixture(scope="module")
def regular(browser, failing):
    """One player for the whole table, with a game in progress, and its rows."""
    with closing(browser.new_context(**DESKTOP)) as context:
        context.set_default_timeout(PATIENCE)
        player = visit_until_kept(Player(context.new_page()), failing.url + "de/")
        yield player, begin(player)


@pytest.fixture
def visitor(context, failing):
    """A player of a test's own. Failures are logged in the console, so it is not watched."""
    return visit_until_kept(Player(context.new_page()), failing.url)


def arrives(player, url):
    """Goes to an address, and waits out the page with which the worker looks behind a redirect."""
    player.page.goto(url, wait_until="commit")
    player.page.wait_for_function("() => document.title")
    return player.page


def ever_arrives(player, url, has_arrived):
    """On a slow machine, some visits get the kept page because the host's is late."""
    return any(has_arrived(arrives(player, url)) for _ in range(20))


@pytest.mark.parametrize("failure", FAILURES)
def test_the_kept_game_is_played_with_its_late_code(regular, failing, failure):
    player, rows = regular
    with failing.failing(FAILURES[failure]):
        for _ in range(2 if failure in LIKE_A_MOVE else 1):
            assert "Minesweeper" in arrives(player, failing.url + "de/").title()
            assert player.page.url == failing.url + "de/"
        assert resume(player.wait_until_playable()) == rows
        assert player.call("hint")["hint"] is not None
        if failure not in CUT_UNNOTICED:
            assert player.find("h1").evaluate("h1 => getComputedStyle(h1).order") == "7"


@pytest.mark.parametrize("status", [404, 410])
def test_a_page_that_is_gone_says_so(visitor, failing, status):
    with failing.failing(answers(status)):
        assert ever_arrives(visitor, failing.url, lambda page: page.title() == "Sign in")


def test_a_page_that_the_host_adds_to_is_still_the_sites(visitor, failing):
    with failing.failing(only(PAGE, sends(lambda page: page + b"<p id=banner>Free hosting</p>"))):
        assert ever_arrives(visitor, failing.url, lambda page: page.locator("#banner").count())


def test_a_site_that_moved_to_another_origin_is_followed(visitor, failing):
    with serve(failing.files, "/new/") as home:
        with failing.failing(redirects(301, lambda handler, name: home + name)):
            assert ever_arrives(visitor, failing.url, lambda page: page.url.startswith(home))
        assert visitor.wait_until_playable().status == "ready"


def test_a_site_that_moved_to_another_folder_is_followed(visitor, failing):
    def moved(handler, name):
        if name.startswith("/new/"):
            return sends(bytes)(handler, name.removeprefix("/new/"))
        return redirects(301, lambda *_: "/new/" + name)(handler, name)

    with failing.failing(moved):
        assert ever_arrives(visitor, failing.url, lambda page: "/new/" in page.url)


@pytest.mark.parametrize("failure", [answers(200), to_portal], ids=["page", "redirect"])
def test_what_stands_in_for_the_whole_site_for_a_week_is_shown(visitor, failing, failure):
    with failing.failing(failure):
        arrives(visitor, failing.url)
        visitor.page.evaluate(AGE_THE_DOUBT, 6)
        assert arrives(visitor, failing.url).title() != "Sign in"
        visitor.page.evaluate(AGE_THE_DOUBT, 8)
        assert ever_arrives(visitor, failing.url, lambda page: page.title() == "Sign in")


def test_a_release_whose_page_is_cut_short_is_not_kept(visitor, failing):
    rows = begin(visitor)
    worker = only("^sw.js$", sends(lambda script: script.replace(b'{"id":"', b'{"id":"next')))
    cut = only(PAGE, sends(half))
    with failing.failing(lambda *request: worker(*request) or cut(*request)):
        visitor.page.evaluate(UPDATE)
        assert len(visitor.page.evaluate("caches.keys()")) == 1
        assert resume(visitor.reload()) == rows


def test_a_page_that_could_not_be_kept_is_kept_with_the_next_game(context, failing):
    player = Player(context.new_page())
    with failing.failing(only("^sw.js$", answers(503))):
        player.go(failing.url).call("hint")
        player.page.evaluate("navigator.serviceWorker.register('sw.js').catch(() => {})")
    player.do("new-game")
    player.find("html[data-offline]").wait_for()


@pytest.mark.parametrize("failure", ["a reset", "503"])
def test_a_language_that_was_never_kept_says_why_it_does_not_open(browser, failing, failure):
    with closing(browser.new_context(**DESKTOP, locale="de")) as context:
        context.set_default_timeout(PATIENCE)
        player = visit_until_kept(Player(context.new_page()), failing.url + "en/")
        rows, offer = begin(player), player.find("[data-language-offer] a")
        with failing.failing(FAILURES[failure]):
            offer.click()
            player.find(".line:has-text('That language')").wait_for()
            assert not offer.is_visible() and resume(player) == rows
            # The root is another address for the same language, and needs no excuse.
            assert "That language" not in visit_until_kept(player, failing.url).message
