"""The site on https, as deploy/nginx.conf serves it, behind a line that a test can cut."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.browser import PHONE
from tests.support.line import Line
from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import Server, free_port
from tests.support.services import is_listening, program

DEPLOY = Path(__file__).parents[2] / "deploy"
HAS_ITS_COMING_DEALS = """async () =>
  !document.querySelector("form.entry") || Boolean(await caches.match(`${location.pathname}coming-deals/`))"""
BEHIND_A_PROXY = {"SCOREKEEPER_PROXY": "true", "SCOREKEEPER_HOSTS": "localhost,127.0.0.1"}


@contextmanager
def nginx(server, without="no such line"):
    """Gives its port. Its certificate, for localhost, is `certificate.pem` in the server's folder."""
    folder, port = server.folder, free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    certificate += " -addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem"
    subprocess.run([program("openssl"), *certificate.split()], cwd=folder, check=True, capture_output=True)
    site = (
        "\n".join(line for line in (DEPLOY / "nginx.conf").read_text().splitlines() if without not in line)
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("http://127.0.0.1:8000", server.url)
        .replace("/etc/ssl/scorekeeper", str(folder))
        .replace("/var/log/nginx", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch} {site} }}"
    )
    with ProcessGroup([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        yield port


class ProxiedServer(Server):
    """A test's own calls go round the line, and say what the proxy would."""

    def fetch(self, method, route, body=None, **headers):
        return super().fetch(method, route, body, **headers, **{"X-Forwarded-Proto": "https"})


class Https:
    """Cut the `line` to go offline: a context's `set_offline` does not reach a service worker."""

    def __init__(self, server, line, port, open_device=None):
        self.server, self.line, self.url = server, line, f"https://localhost:{port}"
        self._open_device = open_device

    def open_device(self, viewport=PHONE, **options):
        return self._open_device(viewport, base_url=self.url, **options)

    def kept(self, page):
        """Waits until the phone has all that it needs to do without a line."""
        page.locator("html[data-ready]").wait_for(state="attached")
        wait_until(lambda: page.evaluate(HAS_ITS_COMING_DEALS))


@contextmanager
def on_https(folder, database, open_device=None):
    (folder / "data").mkdir(mode=0o700, parents=True)
    shutil.copy(database, folder / "data" / "scorekeeper.sqlite3")
    port = free_port()
    with (
        ProxiedServer(folder, **BEHIND_A_PROXY) as server,
        nginx(server.start()) as far_port,
        Line([(port, far_port)], far_host="127.0.0.1") as line,
    ):
        yield Https(server, line, port, open_device)
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def https(tmp_path, migrated_database, devices):
    with on_https(tmp_path / "https", migrated_database, devices) as site:
        yield site
