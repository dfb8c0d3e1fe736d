"""A site with all that a publisher can add, built by the installed wheel and served by nginx."""

import io
import json
import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path
from urllib.parse import quote, urldefrag, urljoin
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from tests.builder.hosting.hosts import Nginx
from tests.support.player import DESKTOP, PATIENCE, PHONE, Player, watch_for_errors
from tests.support.programs import find
from tests.support.sites import meta, parse, write_files
from tests.test_packaging import CHECKOUT, NOT_SOURCE, built, run

pytestmark = pytest.mark.outside

SETTINGS = """
title = { en = "Margin Mines", de = "Randminen", ar = "ألغام الهامش" }
languages = ["en", "de", "ar", "pt-BR"]
levels = ["easy", "hard", "expert", "daily"]
logo = "art/logo.svg"
icon = "art/logo.svg"
share_picture = "art/club.jpg"
font = "art/club.ttf"

[options]
questions = true

[extra]
evening = "Thursday"
"""
TEMPLATE = """{% extends "shipped/page.html" %}
{% block above_game %}<p>{{ extra.evening }}</p>{% endblock %}
{% block beside_game %}<p><a href="{{ root }}en/privacy/">Privacy</a></p>{% endblock %}
{% block questions %}{{ super() }}
<details><summary>When?</summary><p>At eight.</p></details>{% endblock %}
"""
ABOUT_DE = """---
title: Über uns
menu: header
---
Wir spielen donnerstags.
Lies das [Impressum](impressum.md) und den [Datenschutz](privacy.md#cookies).

![Der Verein](../art/club.jpg)

## Bestzeiten

| Stufe | Zeit |
|:--|--:|
| [Experte](../expert/) | 1:59 |

<pencil-mines level="hard"></pencil-mines>
"""
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">
<circle cx="4" cy="4" r="4" fill="#b3261e"/></svg>"""
URL_ATTRIBUTES = ("href", "src", "data-frame-url", "data-widget-url")


def write_publishers_files(folder):
    photo = io.BytesIO()
    Image.linear_gradient("L").resize((1600, 900)).convert("RGB").save(photo, "JPEG")
    # Chromium's installation brings fontconfig, and fonts.
    font = subprocess.check_output(["fc-match", "-f", "%{file}", "serif:fontformat=TrueType"])
    write_files(
        folder,
        {
            "pencil-mines.toml": SETTINGS,
            "templates/page.html": TEMPLATE,
            "pages/About.de.MD": b"\xef\xbb\xbf" + ABOUT_DE.replace("\n", "\r\n").encode(),
            "pages/about.pt_br.md": "# Sobre nós\n\nJogamos às quintas.",
            "pages/privacy.md": "# Privacy\n\n## Cookies\n\nThere are none. {{ really }}",
            "pages/impressum.de.md": "# Impressum\n\nAngaben zum Verein.",
            "art/logo.svg": LOGO,
            "art/club.jpg": photo.getvalue(),
            "art/club.ttf": Path(font.decode()).read_bytes(),
        },
    )


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    top = tmp_path_factory.mktemp("publisher")
    source = shutil.copytree(CHECKOUT, top / "source", ignore=NOT_SOURCE)
    venv.create(top / "venv")
    pip = (sys.executable, "-m", "pip", "--python", top / "venv/bin/python")
    run(*pip, "install", "--no-compile", built("wheel", source), cwd=top)
    shutil.rmtree(source)

    command = top / "venv/bin/pencil-mines"
    run(command, "init", "site", cwd=top)
    write_publishers_files(top / "site")
    with closing(Nginx(top)) as nginx:
        flags = ("--strict", "--base-url", nginx.url, "--out", top / "www/mines")
        run(command, "build", *flags, cwd=top / "site")
        nginx.start()
        yield nginx.url


def links_in(url, body):
    if url.endswith("/"):
        page = parse(body)
        yield from (it.get(name) for it in page.iter() for name in URL_ATTRIBUTES if it.get(name))
        yield from filter(None, [meta(page, "og:image"), meta(page, "og:url")])
    elif url.endswith("manifest.json"):
        manifest = json.loads(body)
        yield from [manifest["start_url"], *(icon["src"] for icon in manifest["icons"])]
    elif url.endswith("oembed.json"):
        answer = json.loads(body)
        yield answer["thumbnail_url"]
        yield ElementTree.fromstring(answer["html"]).find("iframe").get("src")


@pytest.fixture(scope="module")
def crawled(url):
    """What links lead to from the site's top, and the links. A dead one raises."""
    bodies, links, waiting = {}, set(), [url]
    while waiting:
        if (address := waiting.pop()) not in bodies:
            with urlopen(quote(address, ":/%")) as reply:
                assert reply.url == quote(address, ":/%")
                bodies[address] = reply.read()
            written = links_in(address, bodies[address])
            found = {re.sub(r"\?[^#]*", "", urljoin(address, link)) for link in written}
            links |= (inside := {link for link in found if link.startswith(url)})
            waiting += [urldefrag(link).url for link in inside]
    return bodies, links


@pytest.fixture(scope="module")
def pages(crawled):
    return {url: parse(body) for url, body in crawled[0].items() if url.endswith("/")}


def test_links_reach_just_what_the_sitemap_lists_and_every_anchor_exists(url, crawled, pages):
    with urlopen(url + "sitemap.xml") as reply:
        listed = [loc.text for loc in ElementTree.parse(reply).findall("{*}url/{*}loc")]
    assert len(listed) == 4 * 7 + 5
    assert sorted(listed) == sorted(it for it in pages if meta(pages[it], "robots") is None)
    anchors = [urldefrag(link) for link in crawled[1] if "#" in link]
    assert (url + "en/privacy/", "cookies") in anchors
    for address, anchor in anchors:
        assert pages[address].find(f".//*[@id='{anchor}']") is not None, (address, anchor)


def test_hreflang_is_reciprocal(pages):
    alternates = {
        url: {
            link.get("hreflang"): link.get("href") for link in page.findall("head/link[@hreflang]")
        }
        for url, page in pages.items()
        if meta(page, "robots") is None
    }
    for url, named in alternates.items():
        assert named[pages[url].get("lang")] == url
        assert all(alternates[other] == named for other in named.values()), url


def test_every_page_passes_the_nu_checker(crawled, pages, tmp_path):
    write_files(tmp_path, {f"{number}.html": crawled[0][url] for number, url in enumerate(pages)})
    command = [find("java"), "-jar", find("vnu"), "--errors-only", "--stdout", *tmp_path.iterdir()]
    checked = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (checked.stdout, checked.returncode) == ("", 0)


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
def test_each_kind_of_page_passes_axe_in_the_publishers_font(browser, url, device, scheme):
    with browser.new_context(**device, color_scheme=scheme) as context:
        context.set_default_timeout(PATIENCE)
        errors, page = watch_for_errors(context), context.new_page()
        for path in ("", "ar/daily/", "de/easy/", "de/embed/", "de/about/", "en/about/"):
            page.goto(url + path)
            if path == "de/about/":
                page.locator("pencil-mines").evaluate("(game) => game.state()")
            elif "about" not in path:
                Player(page).wait_until_playable()
            for summary in [None, *page.locator("header summary").all()]:
                if summary:
                    summary.click()
                found = Axe().run(page).response["violations"]
                assert [(v["id"], v["nodes"][0]["html"]) for v in found] == [], path
            fonts = page.evaluate(
                "document.fonts.ready.then((all) => [...all].map((it) => it.status))"
            )
            assert fonts == ["loaded"], path
        assert errors == []
