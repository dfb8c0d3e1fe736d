from contextlib import closing

import pytest

from tests.releases.publisher import build, restore_folder
from tests.releases.release import RELEASES, name_of, read_folder
from tests.releases.visitor import SITE, hosting
from tests.support.player import DESKTOP, PATIENCE, Player, watch_for_errors


@pytest.fixture(scope="session")
def todays_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, "--base-url", SITE, "--languages", "en,de")
    return read_folder(folder / "dist")


@pytest.fixture(scope="session")
def new_visitor(browser, todays_site):
    with hosting(browser, todays_site) as new_visitor:
        yield new_visitor


@pytest.fixture(scope="session", params=RELEASES, ids=name_of)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def rebuilt(release, tmp_path_factory):
    """The release's `dist/`, after today's build into it. Any warning fails the build."""
    folder = restore_folder(release, tmp_path_factory.mktemp("publisher"))
    build(folder, "--strict")
    return read_folder(folder / "dist")


@pytest.fixture
def player(browser):
    """A tab with no proxy. Service workers need HTTPS or a loopback address."""
    with closing(browser.new_context(**DESKTOP)) as context:
        context.set_default_timeout(PATIENCE)
        errors = watch_for_errors(context)
        yield Player(context.new_page())
    assert errors == []
