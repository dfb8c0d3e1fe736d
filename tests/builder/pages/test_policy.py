import base64
import hashlib

from tests.support.sites import BASE_URL, build_site, meta, parse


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
