"""Every page on the narrowest phone: accessible, no wider than the screen, and self-contained."""

from importlib.resources import files

import pytest

from tests.seasons.year import Year
from tests.support.browser import set_up_club
from tests.support.days import Day
from tests.support.full_club import FullClub
from tests.support.pages import left_by_uploads, pages_of

pytestmark = pytest.mark.browser

NARROWEST = {"width": 320, "height": 640}
AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
MISSING_ON_PURPOSE = ("/q/revoked/", "/no-such-page/")

GRAVE_FAULTS = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"], preload: false });
  return violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => `${each.id} at ${each.nodes[0].target}`);
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
UNFOLD = "document.querySelectorAll('details').forEach((each) => (each.open = true))"
OVERHANG = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


class Inspector:
    def __init__(self, open_device, server, signed_in_on=None):
        state = signed_in_on and signed_in_on.context.storage_state()
        self.english, self.german = (
            open_device(NARROWEST, locale=language, storage_state=state) for language in ("en", "de")
        )
        self.own_site = server.url + "/"
        self.fetched = set()
        for page in (self.english, self.german):
            page.on("request", lambda request: self.fetched.add(request.url))

    def faults_of(self, url):
        for language, page in (("German", self.german), ("English", self.english)):
            status = page.goto(url).status
            if status != (404 if url in MISSING_ON_PURPOSE else 200):
                yield f"status {status}: give the route its arguments, or list it in NO_PAGES"
                return
            page.evaluate(UNFOLD)
            if overhang := page.evaluate(OVERHANG):
                yield f"{overhang} px too wide in {language}"
        self.english.evaluate(AXE)
        yield from self.english.evaluate(GRAVE_FAULTS, {})
        # Only the colours differ in the dark.
        self.english.emulate_media(color_scheme="dark")
        in_the_dark = self.english.evaluate(GRAVE_FAULTS, {"runOnly": COLOUR_RULES})
        self.english.emulate_media(color_scheme="light")
        yield from (f"{fault} in the dark" for fault in in_the_dark)

    def faults(self, urls):
        found = [f"{url}: {fault}" for url in urls for fault in self.faults_of(url)]
        return found + [f"loads {url}" for url in self.fetched if not url.startswith(self.own_site)]


def test_every_page_of_a_full_club(laptop, open_device, server):
    club = FullClub(server)
    pages = pages_of(club, *left_by_uploads(laptop))
    faults = Inspector(open_device, server, laptop).faults(pages)
    public = ["/", "/sign-in/", club.cup.url, f"/sheets/{club.sheets[0]}/"]
    faults += Inspector(open_device, server).faults(public)
    assert not faults, "\n".join(faults)


def test_the_pages_of_an_empty_club(open_device, server):
    faults = Inspector(open_device, server).faults(["/", server.setup_url])
    laptop = open_device()
    set_up_club(laptop, server)
    organiser = Inspector(open_device, server, laptop)
    faults += organiser.faults(["/", "/s/", "/club/", "/club/players/", "/club/money/", "/files/"])
    day, year = Day(server, players=0), Year(server)
    tabs = []
    for desk in (day.url + "desk/", year.url + "desk/"):
        laptop.goto(desk)
        tabs += [tab.get_attribute("href") for tab in laptop.locator(".desk-nav a").all()]
    faults += organiser.faults([day.url, day.url + "projector/", *tabs])
    assert not faults, "\n".join(faults)


def test_the_inspector_finds_faults(open_device, server):
    inspector = Inspector(open_device, server)
    html = f"""<html lang="en"><title>Faulty</title><input><p style="width: 500px">Wide</p>
        <style>@media (prefers-color-scheme: dark) {{ p {{ color: #eee }} }}</style>
        <img alt="" src="http://localhost:{server.port}/static/icon.svg">"""
    for page in (inspector.english, inspector.german):
        page.route("**/faulty/", lambda route: route.fulfill(body=html, content_type="text/html"))
    assert inspector.faults(["/faulty/"]) == [
        "/faulty/: 188 px too wide in German",
        "/faulty/: 188 px too wide in English",
        "/faulty/: label at input",
        "/faulty/: color-contrast at p in the dark",
        f"loads http://localhost:{server.port}/static/icon.svg",
    ]
