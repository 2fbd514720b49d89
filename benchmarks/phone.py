"""An old phone on a weak line: Chromium with the processor slowed four times, at 400 kbit/s and 400 ms.

`BENCH_TURNS=1` runs it small.
"""

import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.figures import Figure, stolen_seconds
from tests.support.proxy import BEHIND_A_PROXY, ProxiedServer, nginx
from tests.support.server import Server

_TURNS = int(os.environ.get("BENCH_TURNS", "5"))
_SETTLING_MS = 1000
_SECONDS_BETWEEN_TAPS, _SECONDS_ON_THE_GLASS = 0.25, 0.06
_DEALS = 24
_ARGUMENTS = ["--disable-quic", "--ignore-certificate-errors"]
_LINE = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
_GRAND = {"contract": "grand", "matadors": 1, "won": True}
# With one matador, by the game's place on the form.
_VALUES = {"Diamonds": 18, "Hearts": 20, "Spades": 22, "Clubs": 24, "Grand": 48}

# Modules run before DOMContentLoaded.
_SECONDS_UNTIL_READY = """() => Math.max(
  performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd,
  performance.getEntriesByName("first-contentful-paint")[0].startTime,
) / 1000"""
# From the finger's leaving the screen to the end of the frame that shows the value.
_TIME_NEXT_TAP = """(value) => {
  let left;
  addEventListener("pointerup", ({ timeStamp }) => (left = timeStamp), { once: true });
  const output = document.querySelector(".save-bar output");
  window.shown = new Promise((done) => new MutationObserver((_changes, observer) => {
    if (!output.textContent.includes(value)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - left)));
  }).observe(output, { childList: true }));
}"""
_MIDDLE_OF = """(label) => {
  const taps = [...document.querySelectorAll("form.entry .tap")];
  const tap = taps.find((each) => each.textContent.trim() === label);
  tap.scrollIntoView({ block: "center" });
  const { x, y, width, height } = tap.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""


class _Phone:
    def __init__(self, browser: Browser) -> None:
        screen: Any = {"width": 360, "height": 740}
        self.page: Page = browser.new_page(viewport=screen, has_touch=True, is_mobile=True)
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.addresses: dict[str, str] = {}
        self.fetched: list[tuple[str, int]] = []
        self.devtools.on("Network.requestWillBeSent", self._note_request)
        self.devtools.on("Network.loadingFinished", self._note_size)
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", _LINE)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def _note_request(self, event: Any) -> None:
        self.addresses[event["requestId"]] = event["request"]["url"]

    def _note_size(self, event: Any) -> None:
        self.fetched.append((self.addresses.get(event["requestId"], ""), event["encodedDataLength"]))

    def load(self, url: str) -> float:
        """Waits for all that the page fetches by itself, too."""
        self.fetched.clear()
        with self.page.expect_response("**/coming-deals/") as tables:
            self.page.goto(url)
        tables.value.finished()
        self.page.wait_for_timeout(_SETTLING_MS)
        return float(self.page.evaluate(_SECONDS_UNTIL_READY))

    def _touch(self, point: object) -> None:
        """At a finger's pace. Playwright's own tap runs scripts in the slowed page, which would count."""
        time.sleep(_SECONDS_BETWEEN_TAPS)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        time.sleep(_SECONDS_ON_THE_GLASS)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def milliseconds_of_taps(self) -> list[float]:
        self.page.locator("form.entry .who .tap:not(.out) input").first.tap()
        for label in ("Grand", "with 1", "Won"):
            self.page.get_by_label(label, exact=True).tap()
        times = []
        for label, value in _VALUES.items():
            self.page.evaluate(_TIME_NEXT_TAP, f"+{value}")
            self._touch(self.page.evaluate(_MIDDLE_OF, label))
            times.append(self.page.evaluate("shown"))
        return times


def _table_link(server: Server) -> str:
    """Of a tournament's table, half way through its list."""
    server.api("POST", "tournaments/", {"slug": "open", "name": "Open", "series": 1})
    server.api("POST", "tournaments/open/entrants/", [{"name": f"Player {number}"} for number in range(4)])
    server.api("POST", "tournaments/open/series/", {"seating": "lot"})
    sheet = server.api("GET", "tournaments/open/series/")[0]["tables"][0]["sheet"]
    for number in range(1, _DEALS + 1):
        deal = {"declarer": number % 4 + 1, **_GRAND}
        server.api("POST", f"sheets/{sheet}/deals/", {"number": number, "deal": deal})
    return str(server.api("GET", "tournaments/open/hall/")["series"][0]["tables"][0]["link"])


def _measure(browser: Browser, name: str, link: str) -> list[Figure]:
    first, again, sizes, files, online, offline = [], [], [], [], [], []
    began, stolen_before = time.monotonic(), stolen_seconds()
    for _turn in range(_TURNS):
        phone = _Phone(browser)
        first.append(phone.load(link))
        sizes.append(sum(size for _url, size in phone.fetched) / 1000)
        online += phone.milliseconds_of_taps()
        again.append(phone.load(link))
        files.append(sum("/static/" in url and size > 0 for url, size in phone.fetched))
        phone.page.context.set_offline(True)
        offline += phone.milliseconds_of_taps()
        phone.page.context.close()
    stolen = (stolen_seconds() - stolen_before) / (time.monotonic() - began)
    return [
        Figure(f"{name}: until it can be tapped, first load", statistics.median(first), "s", at_most=3),
        Figure(f"{name}: all that the first load fetches", max(sizes), "KB", at_most=150),
        Figure(f"{name}: until it can be tapped, second load", statistics.median(again), "s"),
        Figure(f"{name}: styles and scripts asked for again", max(files), "files", at_most=0),
        Figure(f"{name}: the median tap", statistics.median(online + offline), "ms"),
        Figure(f"{name}: taps that took over 100 ms", sum(tap > 100 for tap in online + offline), "taps"),
        Figure(f"{name}: taken from this virtual machine meanwhile", stolen, "cores"),
        Figure(f"{name}: the slowest tap, with a line", max(online), "ms", at_most=100),
        Figure(f"{name}: the slowest tap, without", max(offline), "ms", at_most=100),
    ]


def _measure_on_https(browser: Browser, folder: Path) -> Figure:
    with ProxiedServer(folder, **BEHIND_A_PROXY) as server, nginx(server.start()) as port:
        link, seconds = f"https://localhost:{port}{urlsplit(_table_link(server)).path}", []
        for _turn in range(_TURNS):
            phone = _Phone(browser)
            seconds.append(phone.load(link))
            phone.page.context.close()
    what = "a tournament list on https: until it can be tapped, first load"
    return Figure(what, statistics.median(seconds), "s", at_most=3)


def run() -> list[Figure]:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        server.start()
        pub = {"players": ["Anke", "Bernd", "Cleo", "Dirk", "Elke"], "rules": {"preset": "pub"}}
        links = {
            "a tournament list": _table_link(server),
            "a pub list": server.api("POST", "sheets/", pub)["link"],
        }
        browser = playwright.chromium.launch(executable_path=chromium, args=_ARGUMENTS)
        figures = [figure for name, link in links.items() for figure in _measure(browser, name, link)]
        server.kill()
        (proxied := Path(folder, "proxied")).mkdir()
        return [*figures, _measure_on_https(browser, proxied)]
