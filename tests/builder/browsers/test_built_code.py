"""The built site keeps to what the oldest browsers have, by MDN's data."""

import re

import pytest

from pencil_mines_builder.pages.minifying import OLDEST_BROWSERS
from tests.builder.browsers.allowed import ALLOWED
from tests.builder.browsers.checking import ageing_script, code_of, lacked
from tests.support.player import PHONE, SEEDED_RANDOM, Player, watch_for_errors
from tests.support.serving import serve
from tests.support.sites import BASE_URL, build_site

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def code():
    return code_of(build_site(base_url=BASE_URL))


def test_the_site_uses_nothing_that_an_oldest_browser_lacks(code):
    """Mend what this finds, or give the reason why it is harmless in allowed.py."""
    scripts = ["boot.es5", "runtime", "game", "extras", "words", "learn", "solver"]
    scripts += ["sw", "widget", "404", "text-page"]
    assert set(code) == {"site.css", "study.css", "404.css", *(f"{it}.js" for it in scripts)}
    faults = [
        f"{name}: {feature} is not in {', '.join(browsers)}"
        for name, features in lacked(code).items()
        for feature, browsers in features.items()
        if feature not in ALLOWED
    ]
    assert not faults, "\n".join(faults)


def test_unmodified_brython_has_no_later_syntax():
    runtime = code_of(build_site(runtime="stock"))["runtime.js"]
    features = lacked({"runtime.js": runtime})["runtime.js"]
    names = ("api.", "javascript.builtins.")
    assert [feature for feature in features if not feature.startswith(names)] == []


def test_the_boot_scripts_tests_fail_just_below_each_oldest_browser_and_not_at_it(code):
    interface = re.search(r"window\.HTML\w+", code["boot.es5.js"])[0]
    name, value = re.search(r'CSS\.supports\("(.+?)","(.+?)"\)', code["boot.es5.js"]).groups()
    tested = {"a.js": interface, "a.css": f"a{{{name}:{value}}}"}
    assert lacked(tested) == {"a.js": {}, "a.css": {}}
    for browser, version in OLDEST_BROWSERS.items():
        assert any(lacked(tested, {browser: f"{float(version) - 0.1:.1f}"}).values()), browser


@pytest.mark.parametrize("runtime", ["compiled", "stock"])
@pytest.mark.parametrize("oldest", ["ios_saf", "and_chr", "and_ff"])
def test_a_game_is_won_with_only_what_an_oldest_browser_has(browser, oldest, runtime):
    with serve(build_site(runtime=runtime)) as url, browser.new_context(**PHONE) as context:
        errors = watch_for_errors(context)
        context.add_init_script(ageing_script(oldest))
        context.add_init_script(f"if (location.href != 'about:blank') {SEEDED_RANDOM}")
        player = Player(context.new_page()).go(url)
        assert player.page.evaluate("() => [[].toSorted, URL.parse]") == [None, None]
        player.open_setup()
        player.close_setup()
        layout = "..... .*... ..... ...*. ....."
        player.lay(layout)
        with player.timers_stopped():
            player.tap(0, 0)
        player.do("hint")
        player.clear(layout)
        player.wait_for("won")
        assert errors == []
