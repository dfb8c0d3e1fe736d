import pytest

from tests.support.player import DESKTOP, PATIENCE, SEEDED_RANDOM, Player, watch_for_errors
from tests.support.serving import serve
from tests.support.sites import build_site

# As on a plain-HTTP host. Offline play has tests of its own.
NO_WORKER = "delete Navigator.prototype.serviceWorker"


@pytest.fixture(scope="session")
def site(runtime):
    with serve(build_site(languages=None, runtime=runtime)) as url:
        yield url


@pytest.fixture
def visit(browser, site):
    """Opens a page in a fresh profile. A console error fails the test, unless it is `expected`."""
    contexts = []

    def visit(path="", device=DESKTOP, before=None, expected=(), wait=True, **options):
        context = browser.new_context(**device | options)
        context.set_default_timeout(PATIENCE)
        contexts.append((context, watch_for_errors(context), expected))
        for script in filter(None, (NO_WORKER, SEEDED_RANDOM, before)):
            context.add_init_script(f"if (location.href != 'about:blank') {{ {script} }}")
        player = Player(context.new_page())
        return player.go(path if "://" in path else site + path) if wait else player

    yield visit
    for context, errors, _ in contexts:
        heard = len(errors)
        context.close()
        # A test's own server stops before its pages do, which may still be fetching.
        errors[heard:] = [error for error in errors[heard:] if "net::ERR_" not in error]
    for _, errors, expected in contexts:
        assert [error for error in errors if not any(part in error for part in expected)] == []
