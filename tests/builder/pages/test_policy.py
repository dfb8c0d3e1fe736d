import base64
import hashlib

import pytest

from pencil_mines_builder.pages.policy import content_security_policy, loads_from_others
from pencil_mines_builder.preview.rebuilding import previewed
from tests.support.sites import BASE_URL, build_site, meta, parse, settings_for


def policy_of(page):
    directives = meta(parse(page), "Content-Security-Policy").split("; ")
    return {name: sources for name, *sources in map(str.split, directives)}


def test_a_page_may_run_only_its_own_files_and_its_boot_script():
    page = build_site()["index.html"]
    boot = next(script for script in parse(page).iter("script") if not script.attrib)
    digest = base64.b64encode(hashlib.sha256(boot.text.encode()).digest()).decode()
    policy = policy_of(page)
    assert policy["default-src"] == ["'none'"]
    assert policy["script-src"] == ["'self'", f"'sha256-{digest}'"]
    assert policy["style-src"] == ["'self'"]


def test_the_sites_origin_is_named_for_sandboxed_frames():
    policy = policy_of(build_site(base_url=BASE_URL)["en/embed/index.html"])
    assert policy["style-src"] == ["'self'", "https://example.org"]


def test_an_embed_page_that_does_not_know_its_origin_allows_any():
    policy = policy_of(build_site()["en/embed/index.html"])
    assert policy["style-src"] == ["'self'", "https:", "http:"]


def test_a_publisher_adds_sources_and_directives():
    stats = "https://stats.example.org"
    added = {"style-src": (stats, "'self'"), "connect-src": (stats,), "form-action": (stats,)}
    policy = policy_of(build_site(csp=added)["index.html"])
    assert policy["style-src"] == ["'self'", stats]
    assert policy["connect-src"] == policy["form-action"] == [stats]


def test_allowing_inline_scripts_drops_the_hash_that_would_cancel_it():
    policy = policy_of(build_site(csp={"script-src": ("'unsafe-inline'",)})["index.html"])
    assert policy["script-src"] == ["'self'", "'unsafe-inline'"]


def test_the_policy_can_be_turned_off():
    site = build_site(csp=None)
    for page in ("index.html", "en/embed/index.html", "404.html"):
        assert meta(parse(site[page]), "Content-Security-Policy") is None


def test_the_sites_font_takes_nothing_from_what_a_publisher_allowed(tmp_path):
    def font_sources(csp):
        settings = settings_for(font=tmp_path / "a.ttf", csp=csp)
        return content_security_policy(settings, own=["'self'"]).split("font-src ")[1].split(";")[0]

    assert font_sources({}) == "'self'"
    assert font_sources({"default-src": ("cdn.example",)}) == "'self' cdn.example"
    assert font_sources({"font-src": ("fonts.example",)}) == "'self' fonts.example"


@pytest.mark.parametrize(
    "source",
    ["'self'", "'unsafe-inline'", "'sha256-a'", "data:", "blob:", "example.org", BASE_URL + "a.js"],
)
def test_some_sources_name_no_other_host(source):
    assert not loads_from_others(settings_for(base_url=BASE_URL, csp={"script-src": (source,)}))


@pytest.mark.parametrize(
    "source",
    [
        "*",
        "https:",
        "*.example.org",
        "https://example.org:8443",
        "example.org.x",
        "'strict-dynamic'",
    ],
)
def test_any_other_source_lets_pages_load_from_others(source):
    assert loads_from_others(settings_for(base_url=BASE_URL, csp={"script-src": (source,)}))


def test_a_preview_loads_from_no_others_but_a_site_without_a_policy_may():
    assert not loads_from_others(previewed(settings_for(), "http://127.0.0.1:8000"))
    assert loads_from_others(settings_for(csp=None))
