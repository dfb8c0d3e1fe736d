"""A replay on a blog."""

from tests.builder.hosting.playing import enter
from tests.support.viewer import Viewer, code_of


def test_the_element_shows_a_replay_and_grows_to_hold_its_review(post):
    page = post(f'<pencil-mines id="game" replay="{code_of()}"></pencil-mines>')
    viewer = Viewer(enter(page)).wait()
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    viewer.do("later", "later", "later")
    assert viewer.place == 6
    assert page.evaluate("game.state()")["status"] == "replaying"
    assert page.evaluate("game.replay") == code_of()
    assert [event["name"] for event in page.evaluate("heard")] == ["ready"]
    viewer.player.wait_until("document.documentElement.scrollHeight <= innerHeight")
    assert viewer.find("[data-lessons] a").first.get_attribute("target") == "_blank"


def test_the_share_dialogs_code_shows_it_in_a_frame_that_needs_no_scrolling(player, blog, site_url):
    Viewer(player.go(f"{site_url}en/#replay={code_of()}")).wait().do("share")
    page = blog(player.find("[data-replay-share=embed] input").input_value())
    viewer = Viewer(enter(page)).wait()
    assert viewer.notes == ["needless", "blunder"]
    assert viewer.find(".sheet").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    assert page.locator("a").get_attribute("href").startswith(site_url)
