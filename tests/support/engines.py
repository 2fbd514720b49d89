"""A phone in each of the three browser engines, behind one small interface.

Playwright drives only its own builds of WebKit and Firefox. Debian's take the WebDriver commands: WebKit's
over HTTP, and Firefox, for which Debian has no geckodriver, over its Marionette port.
"""

import base64
import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Error

from tests.support.browser import PATIENCE_MS
from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import free_port
from tests.support.services import is_listening, program

WIDTH, HEIGHT = 360, 740
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
ENTER = "\ue007"
CAPABILITIES = {"acceptInsecureCerts": True, "unhandledPromptBehavior": "accept"}
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

# The first that shows, of those that match a selector and read as `text`.
FIND = """(selector, text) => {
  const reads = (each) => (each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent)
    .replace(/\\s+/g, " ").trim();
  const found = [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length && !each.closest("details:not([open]) > :not(summary)"))
    .find((each) => !text || reads(each) === text);
  found?.scrollIntoView({ block: "center" });
  return found ?? null;
}"""


class Refused(Exception):
    """The browser could not do that, perhaps not yet."""


class Phone:
    """Each page is given its text size and width: WebKitGTK has no such setting, nor so narrow a window."""

    text_size = 1

    def run(self, function, *arguments):
        style = json.dumps({"fontSize": f"{112.5 * self.text_size}%", "width": f"{WIDTH}px"})
        sized = f"Object.assign(document.documentElement.style, {style})"
        return self.evaluate(f"(all) => ({sized}, ({function})(...all))", list(arguments))

    def eventually(self, attempt):
        give_up = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                return attempt()
            except (Refused, AssertionError):
                if time.monotonic() > give_up:
                    raise
            time.sleep(0.05)

    def expect(self, function, wanted, *arguments):
        def check():
            assert (found := self.run(function, *arguments)) == wanted, f"{found!r} is not {wanted!r}"

        self.eventually(check)

    def expect_texts(self, selector, *texts):
        read = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim())"
        self.expect(read, list(texts), selector)

    def tap(self, selector, text=""):
        """As a finger does, so it fails on what is covered or cannot be reached."""
        self.eventually(lambda: self.click(self.find(selector, text)))

    def type(self, selector, keys):
        self.eventually(lambda: self.send_keys(self.find(selector, ""), keys))


class WebDriverPhone(Phone):
    def __init__(self, send):
        self.send = send
        width, height = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        send("SetWindowRect", width=WIDTH + width, height=HEIGHT + height)

    def goto(self, url):
        self.send("Navigate", url=url)

    def reload(self):
        """As the browser's button does. Firefox's own command would pass the service worker by."""
        self.run("() => { window.isOld = true; setTimeout(() => location.reload()); }")
        self.expect("() => !window.isOld && document.readyState", "complete")

    def evaluate(self, function, argument):
        return self.send("ExecuteScript", script=f"return ({function})(arguments[0])", args=[argument])

    def find(self, selector, text):
        found = self.run(FIND, selector, text)
        assert found, f"Nothing shows for {selector} {text}"
        return found[ELEMENT]

    def click(self, element):
        self.send("ElementClick", id=element)

    def send_keys(self, element, keys):
        self.send("ElementSendKeys", id=element, text=keys.replace("\n", ENTER))

    def screenshot(self):
        return base64.b64decode(self.send("TakeScreenshot", full=False))


class ChromiumPhone(Phone):
    def __init__(self, page):
        self.page = page
        self.goto, self.reload, self.screenshot = page.goto, page.reload, page.screenshot

    def evaluate(self, function, argument):
        try:
            return self.page.evaluate(function, argument)
        except Error as error:
            raise Refused from error

    def find(self, selector, text):
        self.run("() => null")
        found = self.page.wait_for_function(f"(all) => ({FIND})(...all)", arg=[selector, text])
        return found.as_element()

    def click(self, element):
        element.click()

    def send_keys(self, element, keys):
        element.focus()
        self.page.keyboard.type(keys)


_ROUTES = {
    "SetWindowRect": "POST /window/rect",
    "Navigate": "POST /url",
    "ExecuteScript": "POST /execute/sync",
    "ElementClick": "POST /element/{id}/click",
    "ElementSendKeys": "POST /element/{id}/value",
    "TakeScreenshot": "GET /screenshot",
}


@contextmanager
def _screen():
    """WebKitGTK needs one."""
    words = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with ProcessGroup(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        yield f":{int(process.stdout.readline())}"


def _own_home(folder):
    inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    return inherited | {"HOME": str(folder)}


@contextmanager
def webkit(folder):
    driver, port = program("WebKitWebDriver"), free_port()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None) or pytest.skip("No MiniBrowser")
    options = {"binary": str(browser), "args": ["--automation"]}
    with (
        _screen() as display,
        ProcessGroup([driver, f"--port={port}"], env=_own_home(folder) | {"DISPLAY": display}, **QUIET),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        wait_until(lambda: is_listening(port))

        def call(method, route, body):
            answer = client.request(method, route, json=body if method == "POST" else None)
            if answer.is_error:
                raise Refused(answer.text)
            return answer.json()["value"]

        wanted = {"alwaysMatch": CAPABILITIES | {"webkitgtk:browserOptions": options}}
        session = call("POST", "/session", {"capabilities": wanted})["sessionId"]

        def send(command, **values):
            method, route = _ROUTES[command].format(**values).split()
            return call(method, f"/session/{session}{route}", values)

        yield WebDriverPhone(send)


@contextmanager
def firefox(folder):
    port, dead_end = free_port(), socket.socket()
    dead_end.bind(("127.0.0.1", 0))
    preferences = {
        "marionette.port": port,
        # Nothing but loopback, which passes by any proxy: Firefox would call home at each start.
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": dead_end.getsockname()[1],
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
    }
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items())
    (folder / "user.js").write_text("\n".join(lines))
    words = [program("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", folder]
    with dead_end, ProcessGroup(words, env=_own_home(folder), **QUIET):
        wait_until(lambda: is_listening(port), pause=0.2)
        with (
            socket.create_connection(("127.0.0.1", port), timeout=120) as line,
            line.makefile("rb") as answers,
        ):

            def read():
                length = b"".join(iter(lambda: answers.read(1) or b":", b":"))
                return json.loads(answers.read(int(length)))

            def send(command, **values):
                message = json.dumps([0, 0, f"WebDriver:{command}", values]).encode()
                line.sendall(b"%d:%b" % (len(message), message))
                _kind, _number, error, answer = read()
                if error:
                    raise Refused(error["message"])
                return answer.get("value")

            read()
            send("NewSession", **CAPABILITIES)
            yield WebDriverPhone(send)
