"""A `phone` is each of WebKit, Firefox and Chromium, 360 px wide, with text at 100% and at 200%."""

import shutil

import pytest

from tests.support import engines
from tests.support.https import on_https
from tests.support.line import Line
from tests.support.server import Server, free_port


@pytest.fixture(scope="module")
def site(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("site")
    (folder / "data").mkdir(mode=0o700)
    shutil.copy(migrated_database, folder / "data" / "scorekeeper.sqlite3")
    port = free_port()
    with Server(folder) as server, Line([(port, server.start().port)], far_host="127.0.0.1") as line:
        server.line, server.far_url = line, f"http://127.0.0.1:{port}"
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def secure_site(tmp_path_factory, migrated_database):
    with on_https(tmp_path_factory.mktemp("https"), migrated_database) as site:
        yield site


@pytest.fixture(scope="module", params=["webkit", "firefox", "chromium"])
def engine(request, tmp_path_factory):
    if request.param == "chromium":
        screen = {"width": engines.WIDTH, "height": engines.HEIGHT}
        yield engines.ChromiumPhone(request.getfixturevalue("chromium").new_page(viewport=screen))
    else:
        with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as phone:
            yield phone


@pytest.fixture(params=[1, 2], ids=["100%", "200%"])
def phone(request, engine, site):
    engine.text_size = request.param
    yield engine
    site.line.mend()
