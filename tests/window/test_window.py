"""The window as an organiser uses it. Tab leads from Open through the buttons; Shift+Tab begins at Stop."""

import socket
import subprocess
import sys

import pytest

from scorekeeper.laptop.memory import Memory
from scorekeeper.window.running import Site, StartFailed
from tests.support.processes import ProcessGroup, has_ended, wait_until
from tests.support.server import COMMAND, free_port
from tests.support.services import is_listening, program
from tests.window.screen import App, virtual_screen

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def app(tmp_path, display):
    with App(tmp_path, display) as app:
        yield app


def test_from_the_first_start_to_stop_and_on_to_the_next_evening(app):
    with socket.create_server(("127.0.0.1", app.port)):
        first_page = app.open_window("--port", str(app.port))
    site, _, path = first_page.partition("/setup/")
    assert site != f"http://localhost:{app.port}"
    assert path
    app.port = int(site.rpartition(":")[2])
    app.url = f"http://127.0.0.1:{app.port}"
    assert path not in (app.data / "scorekeeper.log").read_text()

    app.api("POST", "tournaments/", {"slug": "cup", "name": "Winter Cup", "date": _today(app), "series": 2})
    app.run("password", "Olga", typed=b"eichel-unter-7\n")
    servers = app.processes()
    app.run("app")
    assert app.wait_for_page(2) == f"{site}/t/cup/desk/"
    assert app.processes()[:2] == servers[:2]

    app.wait_for_buttons()
    app.press("Tab", "Tab", "space")
    wait_until(lambda: app.data.as_uri() in app.opened)
    app.press("Tab", "space")
    # Too short at first, which leaves the dialogue open.
    app.press(*"herz", "Return", *"herz", "Return", title="A new password")
    app.press(*"bube77", "shift+Tab", "End", *"bube77", "Return", "Return", title="A new password")
    wait_until(lambda: _has_password(app, "herzbube77"), pause=1)
    app.xdotool(
        "windowfocus", "--sync", app.xdotool("search", "--class", "Dialog").split()[0], "key", "Return"
    )
    app.press("Tab", "space")
    assert app.process.wait(120) == 0
    wait_until(lambda: all(map(has_ended, servers[:3])))
    assert app.log.read_text() == (app.data / "scorekeeper.log").read_text() == ""

    # The port that was busy is free again, but printed codes hold the other.
    assert app.open_window() == f"{site}/t/cup/desk/"
    app.process.kill()
    wait_until(lambda: not is_listening(app.port))


def _in_django(app, code):
    script = f"import scorekeeper.window.database as database; {code}"
    return subprocess.check_output([sys.executable, "-c", script], env=app.environment, text=True).strip()


def _today(app):
    return _in_django(app, "from django.utils import timezone; print(timezone.localdate())")


def _has_password(app, password):
    return _in_django(app, f"print(database.User.objects.get().check_password({password!r}))") == "True"


def test_a_site_that_was_started_from_a_terminal_is_opened_as_it_is(app):
    app.start()
    app.run("app")
    assert app.opened == [app.setup_url.replace("127.0.0.1", "localhost")]


# The laptop and a phone, each with networks of its own that reach nothing else.
HALL = """
ip link set lo up
ip link add vboxnet0 type veth peer name guest
ip addr add 192.168.56.1/24 dev vboxnet0
ip link set vboxnet0 up
ip link set guest up
exec "$@"
"""
PHONE = """
ip link add phone type veth peer name wlan0 netns {laptop}
ip addr add 10.0.0.99/24 dev phone
ip link set phone up
nsenter -t {laptop} -n sh -ec 'ip addr add 10.0.0.23/24 dev wlan0; ip link set wlan0 up'
while read -r line; do
  "$1" -c 'import http.client as http
try: (c := http.HTTPConnection("10.0.0.23", 8000)).request("GET", "/healthz"); print(c.getresponse().status)
except OSError: print("refused")'
done
"""


def test_phones_get_in_only_once_they_are_let_in(tmp_path, display):
    program("ip")
    if subprocess.run(["unshare", "-rn", "true"], check=False).returncode:
        pytest.skip("This system allows no networks of a test's own")
    with App(tmp_path, display, ["unshare", "-rn", "sh", "-ec", HALL, "sh", *COMMAND]) as app:
        app.open_window()
        laptop = str(app.process.pid)
        words = ["nsenter", "-t", laptop, "-U", "--preserve-credentials", "unshare", "-n", "sh", "-ec"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with ProcessGroup([*words, PHONE.format(laptop=laptop), "sh", sys.executable], **pipes) as phone:

            def scan():
                print(file=phone.stdin, flush=True)
                return phone.stdout.readline().strip()

            assert scan() == "refused"
            app.wait_for_buttons()
            app.press("Tab", "space")
            wait_until(lambda: scan() == "200", pause=1)
        memory = Memory(app.data)
        assert wait_until(lambda: memory.read("handed-out")) == "10.0.0.23:8000"
        assert "10.0.0.23" in memory.read("arrived-at")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: (data / "scorekeeper.sqlite3").write_text("x" * 5000), "database"),
        (lambda data: (data.rmdir(), data.touch()), "The data folder .* cannot be used"),
    ],
)
def test_a_failed_start_says_why(tmp_path, monkeypatch, spoil, reason):
    monkeypatch.setenv("SCOREKEEPER_DATA", str(tmp_path))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    spoil(tmp_path)
    site = Site(tmp_path, free_port())
    with pytest.raises(StartFailed, match=reason):
        site.start()
    site.stop()


def test_without_a_screen_it_names_the_command_that_needs_none(tmp_path):
    with App(tmp_path, "") as app:
        assert "scorekeeper serve" in app.refusal("app")
