"""Every URL that a build writes leads to a file in it."""

import json
import re
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest

from tests.support.sites import BASE_URL, build_site, meta, page_data, parse

URL_ATTRIBUTES = ("href", "src", "data-frame-url", "data-widget-url", "data-preview-url")


def urls_in(path, content):
    if path.endswith(".html"):
        document = parse(content)
        for element in document.iter():
            yield from filter(None, map(element.get, URL_ATTRIBUTES))
        yield from filter(None, [meta(document, "og:url"), meta(document, "og:image")])
        if path != "404.html":
            data = page_data(document)
            yield from [data["pageUrl"], data["extras"], data["root"] + "sw.js"]
            yield from filter(None, [data["words"]])
            yield from (offer["href"] for offer in data["offers"])
    elif path.endswith("manifest.json"):
        manifest = json.loads(content)
        yield from [manifest["start_url"], *(icon["src"] for icon in manifest["icons"])]
    elif path.endswith(("oembed.json", "sitemap.xml", "robots.txt")):
        yield from re.findall(r'https://[^"\\<\s]+', content.decode())
    elif path.endswith(".css"):
        yield from re.findall(r"""url\(["']?([^"')]+)""", content.decode())


@pytest.mark.parametrize("base_url", [BASE_URL, None])
def test_every_link_resolves(base_url):
    site = build_site(base_url=base_url, languages=("en", "pt-BR", "ar"))
    links = [(path, url) for path in site for url in urls_in(path, site[path])]
    assert len(links) > 80
    for path, written in links:
        if written.startswith("data:"):
            continue
        url, fragment = urldefrag(urljoin(BASE_URL + path, written))
        assert url.startswith(BASE_URL), f"{path} leaves the site for {written}"
        target = unquote(urlsplit(url).path).removeprefix("/mines/")
        if base_url and urlsplit(url).path.endswith("/"):
            target += "index.html"
        assert target in site, f"{path} links to {written}"
        assert not fragment or f'id="{fragment}"'.encode() in site[target]


@pytest.mark.parametrize(
    ("base_url", "links"),
    [(BASE_URL, ["../", "../de/"]), (None, ["../index.html", "../de/index.html"])],
)
def test_pages_link_to_folders_only_when_the_host_is_known(base_url, links):
    offers = page_data(parse(build_site(base_url=base_url)["de/index.html"]))["offers"]
    assert [offer["href"] for offer in offers] == links


def test_assets_are_linked_relatively_so_that_a_build_can_move():
    document = parse(build_site(base_url=BASE_URL)["de/embed/index.html"])
    urls = [script.get("src") for script in document.findall(".//script[@src]")]
    urls.append(document.find(".//link[@rel='stylesheet']").get("href"))
    assert [url[:13] for url in urls] == ["../../assets/"] * 3
