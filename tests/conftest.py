import pytest
from hypothesis import HealthCheck, settings

from tests.support.chromium import chromium

# The same examples on every run, and no limit on wall time.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--runtime",
        choices=("compiled", "stock"),
        default="compiled",
        help="The build that the game's browser tests play on.",
    )


@pytest.fixture(scope="session")
def runtime(request):
    return request.config.getoption("--runtime")


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser
