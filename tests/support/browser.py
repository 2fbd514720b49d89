"""Chromium on a real server. Without Chromium these tests skip."""

import os
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.people import PASSWORD

PHONE = {"width": 390, "height": 800}
LAPTOP = {"width": 1280, "height": 800}
# Pages poll and retry every few seconds, and the machine may be busy. The limit only ends a broken test.
PATIENCE_MS = 30_000
# For the tests on https. A context's `ignore_https_errors` does not reach a service worker.
ARGUMENTS = ["--disable-quic", "--ignore-certificate-errors"]
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def chromium():
    """Lasts for a module only: Django refuses queries while Playwright's event loop runs."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("Chromium is not installed; put it on the PATH, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=ARGUMENTS)


@pytest.fixture
def devices(chromium):
    """Gives a page in a browser of its own. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_device(viewport=LAPTOP, **options):
        context = chromium.new_context(viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_device(server, devices):
    return partial(devices, base_url=server.url)


def set_up_club(page, server):
    page.goto(server.setup_url)
    page.get_by_label("The club's name").fill("Herz Bube")
    page.get_by_label("Your name").fill("Olga")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Make the club").click()
    page.get_by_role("link", name="New tournament").wait_for()


@pytest.fixture
def laptop(open_device, server):
    """The organiser's, signed in to a club that has just been set up."""
    page = open_device()
    set_up_club(page, server)
    return page
