"""How soon the game is playable, and how much it downloads."""

from statistics import median

import brotli

from tests.benchmarks.report import show
from tests.support.player import Player
from tests.support.serving import serve
from tests.support.sites import BASE_URL, build_site

CACHED = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(caches_.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


def time_to_playable(bench):
    pairs = [(bench.start_up(bench.url), bench.start_up(bench.stock_url)) for _ in range(25)]
    ours, stock = map(median, zip(*pairs, strict=True))
    figure = f"{ours:.0f} ms, stock {stock:.0f} ms, {ours / stock:.2f} ×"
    show("Time to playable", figure, ours / stock, 1.1)


def kilobytes(site, root, urls):
    names = {url.removeprefix(root).split("?")[0] for url in urls if url.startswith("http")}
    paths = {name + "index.html" if name[-1:] in ("", "/") else name for name in names}
    return sum(len(brotli.compress(site[path])) for path in paths) / 1000


def first_visit(browser, root):
    """The addresses asked for until the first opening, those asked for in all, and those kept."""
    with browser.new_context() as context:
        page, urls = context.new_page(), []
        page.on("request", lambda request: urls.append(request.url))
        Player(page).go(root).call("reveal", 3, 4)
        page.wait_for_selector("html[data-offline]")
        early = [url for url in urls if "/extras." not in url and "/words." not in url]
        return early, urls, page.evaluate(CACHED)


def sizes(bench):
    def size(urls):
        return kilobytes(bench.site, bench.url, urls)

    early, urls, cached = first_visit(bench.browser, bench.url)
    drawn = size([url for url in urls if url == bench.url or url.endswith(".css")])
    show("Until the board is drawn, brotli", f"{drawn:.0f} KB", drawn, 25)
    show("Until the first opening is drawn", f"{size(early):.0f} KB", size(early), 130)
    stock_site = build_site(languages=None, base_url=BASE_URL, runtime="stock")
    with serve(stock_site) as root:
        stock = kilobytes(stock_site, root, first_visit(bench.browser, root)[0])
    show("The same with --runtime stock", f"{stock:.0f} KB")
    show("First visit, with the late code", f"{size(urls):.0f} KB", size(urls), 320)
    show("Offline cache", f"{size(cached):.0f} KB")
    widget = size([bench.url + "widget.js"])
    show("widget.js", f"{widget:.1f} KB", widget, 4)
