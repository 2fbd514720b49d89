"""The pasted line on a club's page, which another server serves."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.days import Day
from tests.support.processes import wait_until
from tests.support.server import in_background

pytestmark = pytest.mark.browser


@pytest.fixture
def club_site(tmp_path):
    (folder := tmp_path / "club-site").mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        in_background(site.serve_forever)
        yield folder / "index.html", f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


def test_the_frame_fits_its_standings_as_they_grow(server, open_device, club_site):
    file, address = club_site
    day = Day(server, 24)
    line = server.api("GET", day.route + "embed/")["html"]
    without_script = re.sub(r"<script.*| data-scorekeeper", "", line)
    file.write_text(f"<!doctype html>{line}{without_script}")
    page = open_device(PHONE)
    page.goto(address)
    fitted, plain = page.locator("iframe").all()

    def fitted_height():
        inner = fitted.content_frame.locator("html").bounding_box()["height"]
        return abs(fitted.bounding_box()["height"] - inner) <= 1 and inner

    wait_until(fitted_height)
    assert fitted_height() < 600
    for sheet in day.seat():
        day.totals(sheet, 40, 30, 20, 10)
    for frame in (fitted, plain):
        frame.content_frame.locator("[data-live]").dispatch_event("stale")
        expect(frame.content_frame.locator("tbody tr")).to_have_count(24)
    wait_until(lambda: fitted_height() > 600)
    assert plain.bounding_box()["height"] == 600
