import threading
from http.client import HTTPConnection

import pytest

from pencil_mines_builder.content import DiskFile
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.preview.server import IDLE_WORKER, BuildResult, Server

FILES = {
    "index.html": b"<body>home</body>",
    "de/index.html": b"<body>Hallo</body>",
    "404.html": b"<body>missing</body>",
    "assets/game.js": b"code",
    "mon café.txt": b"text",
    "sw.js": b"caches everything",
}


@pytest.fixture(scope="module")
def running():
    with Server(0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server(running):
    running.result = BuildResult(FILES, "/my%20mines/")
    return running


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.server_port, timeout=60)
    connection.request("GET", path)
    reply = connection.getresponse()
    return reply.status, reply.headers, reply.read().decode()


def test_only_this_machine_is_served(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_files_are_served_under_the_prefix_and_never_stored(server):
    status, headers, body = get(server, "/my%20mines/assets/game.js?v=1")
    assert (status, body) == (200, "code")
    assert headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert headers["Cache-Control"] == "no-store"
    assert get(server, "/my%20mines/mon%20caf%C3%A9.txt")[2] == "text"


@pytest.mark.parametrize(
    ("path", "location"),
    [
        ("/", "/my%20mines/"),
        ("/my%20mines", "/my%20mines/"),
        ("/my%20mines/de?level=hard", "/my%20mines/de/?level=hard"),
    ],
)
def test_folders_are_redirected_as_a_host_would(server, path, location):
    status, headers, _ = get(server, path)
    assert (status, headers["Location"]) == (302, location)


@pytest.mark.parametrize("path", ["/my%20mines/fr/", "/assets/game.js", "/my%20mines/../sw.js"])
def test_what_is_not_in_the_site_is_not_found(server, path):
    assert get(server, path)[0] == 404


def test_a_publishers_files_are_served_from_disk(server, tmp_path):
    (tmp_path / "film.mp4").write_text("frames" * 100_000)
    (tmp_path / "about.html").write_text("<body>About</body>")
    server.result = BuildResult({path.name: DiskFile.at(path) for path in tmp_path.iterdir()})
    assert get(server, "/film.mp4")[2] == "frames" * 100_000
    assert get(server, "/about.html")[2].startswith("<body>About<script")


def test_the_sites_own_worker_is_never_served(server):
    assert get(server, "/my%20mines/sw.js")[2] == IDLE_WORKER


def test_a_notice_stands_in_for_each_page_and_stays_text(server):
    server.result = BuildResult(FILES, notice=("Failed", "<script>{x}"))
    status, _, body = get(server, "/de/")
    assert status == 503
    assert "&lt;script&gt;{x}" in body


def test_a_port_in_use_is_named(server):
    with pytest.raises(BuildError, match=f"port {server.server_port}: .*--port"):
        Server(server.server_port)


def test_a_worker_left_at_the_address_cannot_show_stale_pages(server, browser):
    stale = "onfetch = (e) => e.respondWith(new Response('stale'))"
    server.result = BuildResult(FILES)
    with browser.new_context() as context, pytest.MonkeyPatch.context() as patch:
        context.set_default_timeout(120_000)
        patch.setattr("pencil_mines_builder.preview.server.IDLE_WORKER", stale)
        page = context.new_page()
        page.goto(server.origin)
        page.evaluate("navigator.serviceWorker.register('sw.js')")
        page.evaluate("navigator.serviceWorker.ready")
        page.reload()
        assert page.inner_text("body") == "stale"
        # Browsers do this by themselves, a moment after each visit.
        page.evaluate(
            "setInterval(async () => (await navigator.serviceWorker.ready).update(), 500)"
        )
        patch.undo()
        page.get_by_text("home").wait_for()
