"""The game in a plain frame, and in WordPress's."""

import pytest

from pencil_mines.rules.levels import LEVELS, PHONE_LEVELS
from pencil_mines.sharing.embed_code import frame_size
from tests.builder.hosting.playing import begin, enter, settled_height, win

# What WordPress's script does with a frame's messages, and a record of them.
WORDPRESS = """<script>
const heard = [];
addEventListener("message", ({ source, data }) => {
  const frame = document.querySelector(`iframe[data-secret="${data.secret}"]`);
  if (source !== frame.contentWindow) return;
  heard.push(data);
  if (data.message === "height") frame.height = Math.max(200, Math.min(1000, data.value));
});
</script>"""
OVERFLOWING = """() => [...document.querySelectorAll("html, [data-frame], .window")]
    .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
    .map((box) => box.className || box.tagName)"""
FITS = """(element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}"""


def in_a_phones_column(blog, site_url, level):
    width, height = frame_size(level)
    return blog(
        f'<div style="width:320px"><iframe sandbox="allow-scripts" width="{width}"'
        f' src="{site_url}en/embed/#level={level.name}" height="{height}"'
        ' style="border:0;max-width:100%"></iframe></div>'
    )


def in_wordpress(blog, site_url):
    return blog(
        f'{WORDPRESS}<iframe sandbox="allow-scripts" data-secret="s3cretAbCd" frameborder="0"'
        f' src="{site_url}de/embed/?slot=embed#?secret=0ld#?secret=s3cretAbCd"'
        ' width="320" height="200"></iframe>'
    )


@pytest.mark.parametrize("level", PHONE_LEVELS, ids=lambda level: level.name)
def test_a_phone_level_fits_a_narrow_column_whole(blog, site_url, level):
    reader = enter(in_a_phones_column(blog, site_url, level))
    assert reader.where.evaluate(OVERFLOWING) == []
    assert reader.square(level.width - 1, level.height - 1).evaluate(FITS)
    assert reader.find("[data-site-link]").is_hidden()


def test_setup_hints_and_results_work_in_a_sandbox_and_fit_it(blog, site_url):
    reader = enter(in_a_phones_column(blog, site_url, LEVELS["easy"]))
    reader.open_setup()
    assert reader.find("#setup").evaluate(FITS)
    reader.close_setup()
    begin(reader)
    reader.do("hint")
    reader.wait_until("state.aided")
    assert reader.find(".line").evaluate(FITS)
    win(reader)
    assert reader.find(".endings").evaluate(FITS)
    assert reader.find(".line").evaluate(FITS)


def test_wordpress_is_told_the_height_and_again_when_it_is_ready(blog, site_url):
    post = in_wordpress(blog, site_url)
    reader = enter(post)
    height = settled_height(reader)
    assert reader.find("[data-site-link]").evaluate(FITS)
    post.evaluate("heard.length = 0; frames[0].postMessage({message: 'ready'}, '*')")
    post.wait_for_function("() => heard.length")
    assert post.evaluate("heard") == [
        {"message": "height", "value": height, "secret": "s3cretAbCd"}
    ]


def test_in_wordpress_the_frame_shows_the_text_link_and_asks_the_post_to_follow_it(blog, site_url):
    post = in_wordpress(blog, site_url)
    link = enter(post).where.get_by_role("link", name="Pencil Mines")
    link.press("Enter")
    asked = post.wait_for_function("() => heard.find((data) => data.message === 'link')")
    assert asked.json_value()["value"] == site_url + "de/index.html"
