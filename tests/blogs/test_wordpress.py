"""The three forms that the embed section gives, in WordPress's default theme."""

import pytest

from tests.blogs.wordpress import among_blocks, embed_block, html_block, in_classic_text
from tests.support.player import DESKTOP, NARROW, PHONE

pytestmark = pytest.mark.blogs

FORMS = ("address", "frame", "element")
DEVICES = {"phone": PHONE, "desktop": DESKTOP}
HOSTS_SCRIPT, GAMES_SCRIPT = "**/wp-embed*.js*", "**/assets/game.*.js"


@pytest.fixture(scope="module")
def posts(blog, offered):
    """An author may paste no frame or script, so the address is an author's."""
    return {
        "address": blog.publish(among_blocks(embed_block(offered["address"])), by="author"),
        "frame": blog.publish(among_blocks(html_block(offered["frame"]))),
        "element": blog.publish(among_blocks(html_block(offered["element"]))),
    }


def check(reader, site_url):
    if reader.page.locator("iframe.wp-embedded-content").count():
        # A frame that was never resized would be whole too, by shrinking its squares.
        reader.game.find("html[data-grows]").wait_for()
    reader.check_whole()
    reader.check_column()
    assert reader.link().get_attribute("href") == site_url


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("form", FORMS)
def test_it_sits_whole_in_the_column_on_every_load_and_plays_to_a_win(
    new_reader, posts, site_url, form, device
):
    reader = new_reader(DEVICES[device])
    for _ in range(3):
        check(reader.open(posts[form]), site_url)
    reader.win()
    check(reader, site_url)
    assert reader.game.find(".unsaved").is_hidden()


@pytest.mark.parametrize("form", ["frame", "element"])
def test_code_in_the_classic_editor_sits_in_the_column(new_reader, blog, offered, site_url, form):
    post = blog.publish(in_classic_text(offered[form]))
    check(new_reader(DESKTOP).open(post), site_url)


def test_an_address_in_the_classic_editor_fits_the_narrowest_phone(
    new_reader, blog, offered, site_url
):
    post = blog.publish(in_classic_text(offered["address"]), by="author")
    check(new_reader(NARROW).open(post), site_url)


def test_the_address_is_resized_when_wordpresss_script_comes_last(new_reader, posts, site_url):
    reader = new_reader(PHONE)
    with reader.kept_waiting_for(HOSTS_SCRIPT):
        reader.page.goto(posts["address"], wait_until="commit")
        frame = reader.page.frame_locator("iframe")
        # The game has given up waiting for an answer.
        frame.locator("html[data-linked]:not([data-grows])").wait_for(state="attached")
    check(reader.find_game(), site_url)


def test_the_address_is_resized_when_the_games_script_comes_last(new_reader, posts, site_url):
    reader = new_reader(PHONE)
    with reader.kept_waiting_for(GAMES_SCRIPT):
        reader.page.goto(posts["address"], wait_until="domcontentloaded")
        reader.page.frame_locator("iframe").locator("[data-game]").wait_for(state="attached")
        assert reader.page.locator("blockquote a").is_visible()
    check(reader.find_game(), site_url)


def test_an_address_far_down_a_post_is_whole_when_it_is_reached(
    new_reader, blog, offered, site_url
):
    far = html_block('<div style="height:4000px"></div>') + embed_block(offered["address"])
    check(new_reader(PHONE).open(blog.publish(among_blocks(far))), site_url)


def test_the_address_follows_each_level_within_wordpresss_limit(new_reader, posts):
    reader = new_reader(DESKTOP).open(posts["address"])
    heights = []
    for level in ("beginner", "hard", "superhuman"):
        reader.game.call("newGame", {"level": level})
        heights.append(reader.height())
    assert heights[0] < heights[1] <= heights[2] <= 1000


def test_the_link_in_the_addresss_frame_leads_to_the_games_site(new_reader, posts, site_url):
    reader = new_reader(DESKTOP).open(posts["address"])
    reader.link().click()
    reader.page.wait_for_url(site_url)


def test_a_level_pages_address_keeps_its_level_and_language(new_reader, blog, site_url):
    post = blog.publish(among_blocks(embed_block(site_url + "de/hard/")), by="author")
    reader = new_reader(PHONE).open(post)
    check(reader, site_url + "de/")
    assert reader.game.state["level"] == "hard"
