"""What the benchmarks share: the site, a browser, and stock Brython's start-up as a yardstick."""

from contextlib import contextmanager
from functools import cached_property
from importlib.resources import files
from statistics import median

from tests.support.chromium import chromium
from tests.support.player import DESKTOP, Player
from tests.support.serving import serve
from tests.support.sites import BASE_URL, build_site

STOCK_PAGE = b"""<!doctype html><script src="brython.js"></script>
<body><p data-game data-status="loading"></p><script type="text/python">
from browser import document; document.querySelector("p").setAttribute("data-status", "ready")
</script>"""

NOTE_READY = """new MutationObserver(() => {
  if (document.querySelector("[data-status=ready]")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });
delete Navigator.prototype.serviceWorker;"""


class Bench:
    def __init__(self, browser, site, url, stock_url):
        self.browser, self.site, self.url, self.stock_url = browser, site, url, stock_url

    @contextmanager
    def visit(self, url=None, device=DESKTOP, slowed=1, browser=None):
        """A first visit, with nothing cached."""
        with (browser or self.browser).new_context(**device) as context:
            context.add_init_script(NOTE_READY)
            page = context.new_page()
            if slowed > 1:
                context.new_cdp_session(page).send(
                    "Emulation.setCPUThrottlingRate", {"rate": slowed}
                )
            page.goto(url or self.url)
            page.wait_for_function("() => window.readyAt", polling=100)
            yield Player(page)

    def start_up(self, url):
        with self.visit(url) as player:
            return player.page.evaluate("readyAt")

    @cached_property
    def stock(self):
        return f"stock start-up {median(self.start_up(self.stock_url) for _ in range(9)):.0f} ms"


@contextmanager
def open_bench():
    site = build_site(languages=None, base_url=BASE_URL)
    brython = (files("brython") / "data" / "brython.js").read_bytes()
    stock = {"index.html": STOCK_PAGE, "brython.js": brython}
    with serve(site) as url, serve(stock) as stock_url, chromium() as browser:
        yield Bench(browser, site, url, stock_url)
