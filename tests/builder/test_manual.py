"""The examples in docs/publishing.md, run as they are written."""

import json
import re
from queue import Queue

from pencil_mines_builder.build import build
from pencil_mines_builder.config.settings_file import load_settings
from pencil_mines_builder.content import bytes_of
from pencil_mines_builder.resources import PACKAGE
from tests.support.player import DESKTOP, PATIENCE, Player, watch_for_errors
from tests.support.serving import Handler, serve
from tests.support.sites import write_files

MANUAL = (PACKAGE.parents[1] / "docs/publishing.md").read_text("utf-8")


def examples_under(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def test_the_ad_shows_beside_the_game_and_a_visit_and_a_win_are_counted(
    browser, tmp_path, monkeypatch
):
    reports = Queue()

    def receive(handler):
        reports.put((handler.path, handler.rfile.read(int(handler.headers["Content-Length"]))))
        handler.answer(204, {})

    def show_ad(handler, name):
        handler.answer(200, {"Content-Type": "text/html"}, f"<p>{handler.path}".encode())
        return True

    monkeypatch.setattr(Handler, "do_POST", receive, raising=False)
    counter = b"navigator.sendBeacon(new URL('visit', document.currentScript.src), location.href)"
    with serve({"count.js": counter}, "/") as stats, serve({}, "/", interfere=show_ad) as ads:
        settings, template, script = (
            example.replace("https://stats.example.org", stats[:-1]).replace(
                "https://ads.example.org", ads[:-1]
            )
            for example in examples_under("Ads and statistics")
        )
        write_files(
            tmp_path,
            {
                "pencil-mines.toml": f'languages = ["en"]\n{settings}',
                "templates/page.html": template,
                "templates/static/wins.js": script,
            },
        )
        warnings = []
        files = build(load_settings(tmp_path), warnings.append)
        assert warnings == []
        site = {path: bytes_of(content) for path, content in files.items()}
        with serve(site) as url, browser.new_context(**DESKTOP) as context:
            errors = watch_for_errors(context)
            player = Player(context.new_page()).go(url + "en/expert/")
            assert reports.get(timeout=PATIENCE / 1000) == ("/visit", f"{url}en/expert/".encode())
            assert player.page.frame_locator("iframe").locator("p").inner_text() == "/slot?id=1234"
            ad, board = (player.find(part).bounding_box() for part in ("iframe", ".window"))
            assert board["x"] + board["width"] + 16 <= ad["x"] <= 1280 - ad["width"]
            assert ad["y"] < board["y"]

            player.lay("*... .... .... ....")
            player.click(3, 3)
            path, win = reports.get(timeout=PATIENCE / 1000)
            assert (path, json.loads(win)["level"]) == ("/win", "custom")
            assert "tracking" not in player.find("footer").inner_text()
            assert errors == []
