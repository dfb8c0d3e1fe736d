import os
import re
import signal
import subprocess
import sys

import pytest

from pencil_mines_builder.output.writing import write_file

pytestmark = pytest.mark.long

SETTINGS = 'languages = ["en"]\nbase_url = "https://example.org/mines"\n'
FOOTER = '{%% extends "shipped/page.html" %%}\n{%% block footer %%}<p>%s</p>{%% endblock %%}'


@pytest.fixture
def serving(tmp_path):
    (tmp_path / "pencil-mines.toml").write_text(SETTINGS)
    with subprocess.Popen(
        [sys.executable, "-m", "pencil_mines_builder", "serve", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdout=subprocess.PIPE,
        text=True,
        # A run in the background inherits an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        yield process
        process.kill()


def test_the_page_follows_each_edit_and_outlives_a_broken_one(serving, browser, tmp_path):
    address = next(line for line in serving.stdout if line.startswith("Serving")).split()[1]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/mines/", address)
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("[data-game][data-status=ready]")

        write_file(tmp_path / "templates/page.html", (FOOTER % "First footer").encode())
        page.get_by_text("First footer").wait_for()
        write_file(tmp_path / "templates/page.html", (FOOTER % "{{ typo }}").encode())
        page.get_by_text("page.html:2: 'typo' is undefined").wait_for()
        write_file(tmp_path / "templates/page.html", (FOOTER % "{{ site_name }}!").encode())
        page.get_by_text("Pencil Mines!").wait_for()
        write_file(tmp_path / "pencil-mines.toml", f'{SETTINGS}title = "Renamed"'.encode())
        page.get_by_text("Renamed!").wait_for()

    serving.send_signal(signal.SIGINT)
    assert serving.wait(timeout=120) == 0
    assert sorted(os.listdir(tmp_path)) == ["pencil-mines.toml", "templates"]


def test_the_page_follows_an_icon_that_is_named_made_and_edited(serving, browser, tmp_path):
    address = next(line for line in serving.stdout if line.startswith("Serving")).split()[1]
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(address)
        write_file(tmp_path / "pencil-mines.toml", f'{SETTINGS}icon = "art/icon.svg"'.encode())
        page.get_by_text('there is no file "art/icon.svg"').wait_for()
        shown = "none"
        for colour in ("teal", "plum"):
            svg = f'<svg viewBox="0 0 2 2"><circle r="2" fill="{colour}"/></svg>'
            write_file(tmp_path / "art/icon.svg", svg.encode())
            icon = page.locator(f'link[rel=icon][href*=assets]:not([href="{shown}"])')
            shown = icon.get_attribute("href")
            assert colour in context.request.get(address + shown).text()
