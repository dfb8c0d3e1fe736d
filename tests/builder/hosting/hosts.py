"""Two hosts that a test can publish to and stop: a Python one, and a real nginx."""

import os
import re
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from pencil_mines_builder.output.compression import gzipped
from pencil_mines_builder.output.folder import write_site
from tests.support.programs import find
from tests.support.serving import serve

HOSTING_GUIDE = Path(__file__).parents[3] / "docs" / "hosting.md"
NGINX_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    types {{
        text/html html; text/css css; application/javascript js; application/json json;
        image/png png; image/svg+xml svg; text/xml xml; text/plain txt;
    }}
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        {documented}
    }}
}}
"""


class Host:
    """It holds its port while stopped, so that visits are refused and no other test answers."""

    def __init__(self):
        self._running = ExitStack()
        self.port = self._hold_port(0)
        self.url = f"http://127.0.0.1:{self.port}/mines/"

    def start(self):
        self._running.close()
        self._listen()

    def stop(self):
        self._running.close()
        self._hold_port(self.port)

    def close(self):
        self._running.close()

    def _hold_port(self, port):
        holder = self._running.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", port))
        return holder.getsockname()[1]


class PythonHost(Host):
    def __init__(self, redirect_index=False):
        super().__init__()
        self._files = {}
        self._redirect_index = redirect_index

    def publish(self, files):
        self._files.update(files)
        for stale in set(self._files) - set(files):
            del self._files[stale]

    def _listen(self):
        serving = serve(self._files, port=self.port, redirect_index=self._redirect_index)
        self._running.enter_context(serving)


class Nginx(Host):
    """Runs the configuration that docs/hosting.md gives."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._releases = 0

    def publish(self, files):
        site = self._folder / "www" / "mines"
        scripts = {f"{path}.gz": gzipped(files[path]) for path in files if path.endswith(".js")}
        write_site(site, files | scripts)
        # nginx tells versions apart by size and second, and a test can publish twice in one.
        self._releases += 1
        for path in site.rglob("*"):
            os.utime(path, (self._releases, self._releases))

    def _listen(self):
        documented = re.search(r"```nginx\n(.*?)```", HOSTING_GUIDE.read_text("utf-8"), re.DOTALL)[
            1
        ]
        documented = documented.replace("/var/www", f'"{self._folder / "www"}"')
        configuration = NGINX_CONFIGURATION.format(port=self.port, documented=documented)
        (self._folder / "nginx.conf").write_text(configuration)
        command = [find("nginx"), "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"]
        process = self._running.enter_context(subprocess.Popen(command))
        self._running.callback(process.kill)
        deadline = time.monotonic() + 60
        while not self._answers():
            assert process.poll() is None and time.monotonic() < deadline, "nginx did not start"
            time.sleep(0.02)

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
