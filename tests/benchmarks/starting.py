"""How soon the game is playable, and how much it downloads."""

from statistics import median

import brotli

from tests.benchmarks.report import show
from tests.support.player import Player

CACHED = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(caches_.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


def time_to_playable(bench):
    pairs = [(bench.start_up(bench.url), bench.start_up(bench.stock_url)) for _ in range(25)]
    ours, stock = map(median, zip(*pairs, strict=True))
    figure = f"{ours:.0f} ms, stock {stock:.0f} ms, {ours / stock:.2f} ×"
    show("Time to playable", figure, ours / stock, 1.1)


def sizes(bench):
    def kilobytes(urls):
        names = {
            url.removeprefix(bench.url).split("?")[0] for url in urls if url.startswith("http")
        }
        paths = {name + "index.html" if name[-1:] in ("", "/") else name for name in names}
        return sum(len(brotli.compress(bench.site[path])) for path in paths) / 1000

    with bench.browser.new_context() as context:
        page, urls = context.new_page(), []
        page.on("request", lambda request: urls.append(request.url))
        Player(page).go(bench.url).call("reveal", 3, 4)
        page.wait_for_selector("html[data-offline]")
        cached = page.evaluate(CACHED)
    drawn = kilobytes([url for url in urls if url == bench.url or url.endswith(".css")])
    show("Until the board is drawn, brotli", f"{drawn:.0f} KB", drawn, 25)
    needed = kilobytes([url for url in urls if "/extras." not in url])
    show("Until the first opening is drawn", f"{needed:.0f} KB", needed, 130)
    show("First visit, with the late code", f"{kilobytes(urls):.0f} KB", kilobytes(urls), 320)
    show("Offline cache", f"{kilobytes(cached):.0f} KB")
    widget = kilobytes([bench.url + "widget.js"])
    show("widget.js", f"{widget:.1f} KB", widget, 3)
