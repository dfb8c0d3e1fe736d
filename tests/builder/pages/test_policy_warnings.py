import base64
import hashlib
from pathlib import Path

import pytest

from pencil_mines_builder.pages.policy import content_security_policy, own_sources
from pencil_mines_builder.pages.policy_warnings import policy_warnings
from tests.support.sites import BASE_URL, build_site, meta, parse, settings_for

ORIGIN = "https://example.org"
TEMPLATE = Path("/site/templates/page.html")


def warnings_about(html, sources=None, **csp):
    added = {name.replace("_", "-"): tuple(each.split()) for name, each in csp.items()}
    settings = settings_for(base_url=BASE_URL, csp=added)
    own = own_sources(settings, embed=False)
    policy = content_security_policy(settings, scripts=["boot()"], own=own)
    return list(policy_warnings(html, policy, ORIGIN, sources or {TEMPLATE: html}))


def hash_of(code):
    return f"'sha384-{base64.b64encode(hashlib.sha384(code.encode()).digest()).decode()}'"


@pytest.mark.parametrize("base_url", [None, BASE_URL])
def test_the_shipped_pages_get_no_warning(base_url):
    site = build_site(base_url=base_url, languages=("en",))
    pages = [page for path, page in site.items() if path.endswith(".html")]
    assert len(pages) >= 4
    for page in pages:
        policy = meta(parse(page), "Content-Security-Policy")
        assert list(policy_warnings(page.decode(), policy, base_url and ORIGIN, {})) == []


@pytest.mark.parametrize(
    ("html", "advice"),
    [
        ("<script>count()</script>", "load that with <script src>"),
        ('<SCRIPT type="module">count()</SCRIPT>', "load that with <script src>"),
        ("<style>p { color: red }</style>", '<link rel="stylesheet">'),
        ('<p style="color: red">', "Use a class"),
        ('<button onclick="go()">', "addEventListener"),
        ('<a href="javascript:go()">', "addEventListener"),
        ('<script src="//stats.test/a.js"></script>', 'script-src = ["https://stats.test"]'),
        ('<link href="https://a.test/a.css" rel=stylesheet>', 'style-src = ["https://a.test"]'),
        ('<link rel="preload" as="font" href="a.woff2">', 'font-src = ["self"]'),
        ('<img src="http://a.test:8080/a.png">', 'img-src = ["http://a.test:8080"]'),
        ('<img srcset="a.png 1x,https://a.test/b,c.png 2x">', 'img-src = ["https://a.test"]'),
        ('<iframe src="https://a.test/v?a=1&amp;b=2"></iframe>', 'frame-src = ["https://a.test"]'),
        ('<video src="film.mp4"></video>', 'media-src = ["self"]'),
        ('<audio><source src="data:audio/wav,x"></audio>', 'media-src = ["data:"]'),
        ('<form action="https://a.test/join">', 'form-action = ["https://a.test"]'),
        ('<form action="mailto:me@a.test">', 'form-action = ["mailto:"]'),
        ('<object data="rules.pdf"></object>', 'object-src = ["self"]'),
    ],
)
def test_what_is_blocked_is_named_with_its_line_and_its_cure(html, advice):
    (warning,) = warnings_about(f"<p>One</p>\n<p>Two</p>\n{html}")
    assert warning.startswith(f"{TEMPLATE}:3: the page's policy blocks ")
    assert advice in warning


@pytest.mark.parametrize(
    "html",
    [
        "<script>boot()</script>",
        '<script type="application/ld+json">{"a": 1}</script>',
        '<script src="../extra.js"></script><script src="https://example.org/a.js"></script>',
        '<img src="data:image/png;base64,AAAA"><img src=""><iframe src="about:blank"></iframe>',
        '<a href="https://a.test/">A</a><link rel="canonical" href="https://a.test/">',
        '<form method="dialog"></form><p style="">',
        "<!-- <script>count()</script> --><code>&lt;p style=color:red&gt;</code>",
    ],
)
def test_what_is_allowed_gets_no_warning(html):
    assert warnings_about(html) == []


@pytest.mark.parametrize(
    ("source", "url", "is_allowed"),
    [
        ("https://a.test", "https://A.test:443/a.js", True),
        ("a.test", "https://a.test/a.js", True),
        ("a.test", "http://a.test/a.js", False),
        ("http://a.test", "https://a.test/a.js", True),
        ("https://a.test", "http://a.test/a.js", False),
        ("https://a.test", "https://www.a.test/a.js", False),
        ("*.a.test", "https://cdn.eu.a.test/a.js", True),
        ("*.a.test", "https://a.test/a.js", False),
        ("https://a.test", "https://a.test:8443/a.js", False),
        ("https://a.test:*", "https://a.test:8443/a.js", True),
        ("https://a.test/js/", "https://a.test/js/a.js?v=2", True),
        ("https://a.test/js", "https://a.test/js/a.js", False),
        ("https:", "https://a.test/a.js", True),
        ("*", "https://a.test/a.js", True),
        ("*", "data:text/javascript,go()", False),
    ],
)
def test_sources_match_as_in_a_browser(source, url, is_allowed):
    warnings = warnings_about(f'<script src="{url}"></script>', script_src=source)
    assert len(warnings) == (0 if is_allowed else 1)


def test_a_directive_that_is_not_set_follows_the_default_but_forms_do_not():
    html = '<video src="https://a.test/a.mp4"></video><form action="https://a.test/">'
    (warning,) = warnings_about(html, default_src="https://a.test")
    assert "form-action" in warning


def test_inline_code_may_be_allowed_outright_by_hash_or_by_nonce():
    html = '<script nonce="abc">go()</script><a onclick="go()">'
    assert warnings_about(html, script_src="'unsafe-inline'") == []
    assert warnings_about(html, script_src=f"'unsafe-hashes' {hash_of('go()')}") == []
    for source in (hash_of("go()"), "'nonce-abc'"):
        (warning,) = warnings_about(html, script_src=source)
        assert "onclick" in warning


def test_one_cure_is_named_once():
    assert len(warnings_about("".join(f'<img src="//a.test/{n}.png">' for n in range(50)))) == 1


def test_what_a_template_filled_in_is_found_in_the_right_file():
    sources = {
        Path("/site/templates/a.html"): '<script src="a.js"></script><img src="logo.png">',
        TEMPLATE: '\n<script>\n{{ extra.call }}("a")</script>\n<img src="{{ extra.banner }}">',
    }
    html = '<script>\ncount("a")</script><img src="https://a.test/b.png">'
    places = [warning.split(": ")[0] for warning in warnings_about(html, sources)]
    assert places == [f"{TEMPLATE}:2", f"{TEMPLATE}:4"]


def test_a_markdown_picture_is_found_on_its_line():
    sources = {Path("/site/pages/about.md"): "# About\n\n![Us](https://a.test/wir%20zwei.png)"}
    (warning,) = warnings_about('<img src="https://a.test/wir%20zwei.png" alt="Us">', sources)
    assert warning.startswith("/site/pages/about.md:3: ")
