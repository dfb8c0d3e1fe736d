"""Takes the README's picture from a fresh build: `make picture`."""

import io
from pathlib import Path

from PIL import Image

from tests.support.chromium import chromium
from tests.support.player import Player, phone
from tests.support.serving import serve
from tests.support.sites import build_site
from tests.support.viewer import Viewer

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
GAME = {"level": "medium", "seed": 14, "start": [4, 6]}
GAP = 12


def follow_hints(player, moves):
    """Returns the hint that comes next, which stays on show."""
    for _ in range(moves):
        hint = player.call("hint")["hint"]
        player.call("flag" if hint["isMine"] else "reveal", hint["x"], hint["y"])
    return player.call("hint")["hint"]


def show_hint(player):
    while not player.find("[data-mark=bracketed]").count():
        follow_hints(player, 1)


def show_odds(player):
    follow_hints(player, 12)
    player.do("odds")
    player.find("[data-do=odds][aria-pressed=true]").wait_for()


def show_review(player):
    hint = follow_hints(player, 20)
    while not hint["isMine"]:
        hint = follow_hints(player, 1)
    player.call("reveal", hint["x"], hint["y"])
    player.do("review")
    Viewer(player).wait().do("later")


def screen(browser, url, scheme, show):
    context = browser.new_context(
        **phone(375, 690), device_scale_factor=1.5, color_scheme=scheme, reduced_motion="reduce"
    )
    context.add_init_script("Object.defineProperty(navigator, 'languages', {value: []})")
    player = Player(context.new_page()).go(url)
    player.call("newGame", GAME)
    show(player)
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(1000)
    return Image.open(io.BytesIO(player.page.screenshot()))


def main():
    with serve(build_site(languages=("en", "de", "ar"))) as site, chromium() as browser:
        screens = [
            screen(browser, site + "en/", "light", show_hint),
            screen(browser, site + "de/", "dark", show_odds),
            screen(browser, site + "ar/", "light", show_review),
        ]
    width, height = screens[0].size
    picture = Image.new("RGB", (len(screens) * (width + GAP) - GAP, height), "grey")
    for place, each in enumerate(screens):
        picture.paste(each, (place * (width + GAP), 0))
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
