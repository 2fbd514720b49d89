"""The site on https, behind a line that a test can cut."""

import shutil
from contextlib import contextmanager

import pytest

from tests.support.browser import PHONE
from tests.support.line import Line
from tests.support.processes import wait_until
from tests.support.proxy import BEHIND_A_PROXY, ProxiedServer, nginx
from tests.support.server import free_port

HAS_ITS_COMING_DEALS = """async () =>
  !document.querySelector("form.entry") || Boolean(await caches.match(`${location.pathname}coming-deals/`))"""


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
