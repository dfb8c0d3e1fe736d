"""Finds and starts Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
DISABLED_FEATURES = (
    # Each new window would start a renderer for its address bar, which doubles a short test's time.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Chromium reads one such list, so this one replaces Playwright's, and must repeat these.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium():
    """The Chromium on PATH, or else Playwright's own. Without either, this raises."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=on_path(), args=["--disable-features=" + ",".join(DISABLED_FEATURES)]
        )
        try:
            yield browser
        finally:
            browser.close()
