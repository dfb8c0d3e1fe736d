"""<pencil-mines> on someone else's page."""

import pytest

from tests.builder.hosting.playing import begin, enter, resume, settled_height, win
from tests.releases.release import RELEASES


def test_it_fires_ready_start_win_and_loss(post):
    page = post('<pencil-mines id="a"></pencil-mines>')
    reader = enter(page)
    page.wait_for_function("() => heard.shift()?.name === 'ready'")
    begin(reader)
    win(reader)
    begin(reader)
    reader.call("reveal", 1, 3)
    page.wait_for_function("() => heard.length === 4")
    heard = page.evaluate("heard")
    assert [event["name"] for event in heard] == ["start", "win", "start", "loss"]
    assert heard[1].pop("elapsedMs") > 0
    assert heard[1] == {"name": "win", "id": "a", "level": "custom", "aided": False}


@pytest.mark.parametrize(("share", "allowed"), [("() => {}", "web-share"), ("undefined", "")])
def test_its_frame_may_use_the_share_sheet_where_there_is_one(post, share, allowed):
    page = post(f"<script>navigator.share = {share}</script><pencil-mines></pencil-mines>")
    enter(page)
    assert page.locator("pencil-mines iframe").evaluate("(frame) => frame.allow") == allowed


def test_it_follows_the_games_height_up_and_down(post):
    page = post('<div style="width:320px"><pencil-mines level="medium"></pencil-mines></div>')
    reader = enter(page)
    heights = []
    for level in ("medium", "hard", "beginner"):
        reader.call("newGame", {"level": level})
        heights.append(settled_height(reader))
    assert heights[2] < heights[0] < heights[1]


def test_it_loads_only_near_the_viewport_and_takes_neither_focus_nor_scroll(post):
    page = post(
        '<input autofocus><pencil-mines id="near"></pencil-mines>'
        '<div style="height:5000px"></div><pencil-mines id="far"></pencil-mines>'
    )
    page.frame_locator("#near iframe").locator("[data-game][data-status=ready]").wait_for()
    assert page.locator("#far iframe").count() == 0
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
    assert page.evaluate("document.styleSheets.length") == 1  # the post's own
    page.locator("#far a").scroll_into_view_if_needed()
    page.frame_locator("#far iframe").locator("[data-game][data-status=ready]").wait_for()


@pytest.mark.long
def test_each_element_and_each_post_keeps_its_own_game(post):
    two = "<pencil-mines></pencil-mines>" * 2
    page = post(two)
    page.locator("pencil-mines a").last.scroll_into_view_if_needed()
    rows = begin(enter(page, 1))

    page = post(two, "another.html")
    page.locator("pencil-mines a").last.scroll_into_view_if_needed()
    assert enter(page, 1).status == "ready"

    page = post(two)
    assert enter(page, 0).status == "ready"
    page.locator("pencil-mines a").last.scroll_into_view_if_needed()
    assert resume(enter(page, 1)) == rows


@pytest.mark.parametrize(
    ("first", "same", "other", "head"),
    [
        ("?p=1", "?utm_source=feed&p=1&m=1#comments", "?p=2", ""),
        (
            "?beitrag=1",
            "?beitrag=1&ref=x",
            "?beitrag=2",
            '<link rel="canonical" href="?beitrag=1">',
        ),
        ("#/posts/1", "#/posts/1?from=home", "#/posts/2", ""),
    ],
)
@pytest.mark.long
def test_posts_with_one_path_keep_a_game_each(player, post, first, same, other, head):
    def reader_at(rest):
        player.page.goto("about:blank")  # or a new fragment would load nothing
        return enter(post("<pencil-mines></pencil-mines>", "post.html" + rest, head))

    rows = begin(reader_at(first))
    assert reader_at(other).status == "ready"
    assert resume(reader_at(same)) == rows


@pytest.mark.long
def test_a_game_that_the_first_release_saved_moves_once_to_the_first_post_to_ask(
    blog, context, site_url
):
    code = f'<script src="{site_url}widget.js"></script><pencil-mines></pencil-mines>'
    released = RELEASES[0].dist()["widget.js"]
    context.route("**/widget.js", lambda route: route.fulfill(body=released))
    rows = begin(enter(blog(code)))
    context.unroute("**/widget.js")
    assert resume(enter(blog(code))) == rows
    assert enter(blog(code, "post.html?p=2")).status == "ready"
    assert resume(enter(blog(code))) == rows


@pytest.mark.long
def test_posts_that_share_the_oembed_code_keep_a_game_each(blog, site_url):
    def reader_at(address, policy="no-referrer-when-downgrade"):
        frame = f'src="{site_url}en/embed/?slot=embed" width="400" height="600"'
        return enter(blog(f'<iframe {frame} referrerpolicy="{policy}"></iframe>', address))

    rows = begin(reader_at("one.html", "no-referrer"))  # in the slot that all posts once shared
    assert resume(reader_at("one.html")) == rows
    assert resume(reader_at("one.html?ref=newsletter")) == rows
    begin(reader_at("untold.html", "origin"))
    assert reader_at("two.html").status == "ready"


def test_it_ignores_messages_that_are_not_from_its_frame(post):
    page = post("<pencil-mines></pencil-mines>")
    enter(page)
    page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("message", ({ data }) => data === "done" && resolve());
            postMessage({ message: "win", value: {} }, "*");
            postMessage({ message: "height", value: 7 }, "*");
            postMessage("done", "*");
        })"""
    )
    assert "win" not in [event["name"] for event in page.evaluate("heard")]
    assert page.locator("iframe").bounding_box()["height"] > 400


def test_it_takes_the_sites_nearest_language(post, site_url):
    folders = {"de-AT": "de/", "PT_pt": "pt-br/", "zh-TW": "zh-hant/", "zh": "zh-hans/"}
    folders |= {"cy": "", "not a tag": "", "deu": "de/", "zh-Hans-HK": "zh-hans/"}
    elements = "".join(f'<pencil-mines lang="{tag}"></pencil-mines>' for tag in folders)
    page = post(f'<div hidden lang="de">{elements}<pencil-mines></pencil-mines></div>')
    links = page.locator("pencil-mines a").evaluate_all("links => links.map((link) => link.href)")
    assert links == [f"{site_url}{folder}index.html" for folder in [*folders.values(), "de/"]]


def test_changing_an_attribute_loads_that_game(post):
    page = post('<pencil-mines level="hard"></pencil-mines>')
    assert enter(page).state["level"] == "hard"
    page.locator("pencil-mines").evaluate("element => element.setAttribute('level', 'medium')")
    assert enter(page).state["level"] == "medium"
