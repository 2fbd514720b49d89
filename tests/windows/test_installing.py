"""From an upgrade over a released data folder to uninstalling, in this order, and then on a stick."""

import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from installer.product import CHECKOUT, INSTALLER
from installer.runtime import PYTHON_VERSION
from installer.wheels import MACS, WINDOWS, pins_for, wheels_install
from tests.released.formats import FORMAT_1, NOTED, assert_kept
from tests.support.processes import wait_until
from tests.support.visitor import Visitor
from tests.windows.laptop import WindowsServer

pytestmark = pytest.mark.package

LISTED = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Scorekeeper"


def page_after_double_click(laptop, file, *options):
    before = len(laptop.opened)
    laptop.double_click(file, *options)
    return wait_until(lambda: laptop.opened[before:])[0]


def stop_by_its_window(laptop):
    """Stop is its lowest button."""

    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=laptop.environment, capture_output=True, check=False)
        return done.stdout.decode().split()

    def has_stopped():
        for window in xdotool("search", "--onlyvisible", "--name", "^Scorekeeper$"):
            for line in xdotool("getwindowgeometry", "--shell", window):
                if line.startswith("HEIGHT="):
                    xdotool("mousemove", "--window", window, "200", str(int(line[7:]) - 45), "click", "1")
        return not laptop.pythons()

    wait_until(has_stopped, pause=1)


def migrations_in(database):
    with closing(sqlite3.connect(database)) as opened:
        return opened.execute("SELECT count(*) FROM django_migrations").fetchone()[0]


def test_it_holds_each_licence_and_no_trace_of_where_it_was_built(laptop):
    assert INSTALLER.stat().st_size < 120e6
    program = laptop.usual_folder / "scorekeeper-program"
    licences = (program / "Licences.txt").read_text().lower().replace("_", "-")
    for pin in [f"python=={PYTHON_VERSION}", *pins_for(WINDOWS, PYTHON_VERSION)]:
        assert f"\n{pin.replace('==', ' ')}\n" in licences
    assert licences.count("sil open font license") >= 2
    traces = re.compile(re.escape(str(CHECKOUT)).encode() + rb"|Z:\\tmp\\|/tmp/tmp\w{8}/")
    assert not [file for file in program.rglob("*") if file.is_file() and traces.search(file.read_bytes())]


def test_an_upgrade_backs_the_released_data_up_and_keeps_all_of_it(laptop, tmp_path):
    FORMAT_1.extractall(tmp_path)
    shutil.copytree(tmp_path / "data", laptop.usual_data)
    (outdated := laptop.usual_folder / "scorekeeper-program" / "packages" / "outdated.py").touch()
    laptop.install()
    assert not outdated.exists()
    (backup,) = laptop.usual_data.glob("backups/*-upgrade.sqlite3")
    assert migrations_in(backup) == migrations_in(tmp_path / "backup.sqlite3")
    with WindowsServer(laptop, tmp_path) as site:
        site.environment["SCOREKEEPER_TIME_ZONE"] = "UTC"
        site.token = NOTED["token"]
        site.start()
        assert_kept(
            NOTED["answers"], {route: json.loads(site.fetch("GET", route)[1]) for route in NOTED["answers"]}
        )
    assert "Traceback" not in site.log.read_text()


def test_the_start_menu_opens_it_once_and_no_upgrade_touches_it_meanwhile(laptop, tmp_path):
    with WindowsServer(laptop, tmp_path) as site:
        (laptop.usual_data / "laptop").mkdir(parents=True, exist_ok=True)
        (laptop.usual_data / "laptop" / "port").write_text(str(site.port))
        page = page_after_double_click(laptop, laptop.menu_entry)
        assert page.startswith(f"http://localhost:{site.port}/")
        running = laptop.pythons()
        assert laptop.install(check=False).returncode == 2
        assert page_after_double_click(laptop, laptop.menu_entry) == page
        wait_until(lambda: laptop.pythons() == running)
        assert Visitor(site.url).open("/sign-in/")[0] == 200
        stop_by_its_window(laptop)
    assert not (laptop.usual_data / "scorekeeper.sqlite3-wal").exists()
    assert (laptop.usual_data / "scorekeeper.log").read_text() == ""


def test_uninstalling_leaves_the_data(laptop):
    before = {file: file.read_bytes() for file in laptop.usual_data.rglob("*") if file.is_file()}
    assert before
    assert "Uninstall.exe" in laptop.run("reg", "query", LISTED).stdout
    laptop.run(laptop.usual_folder / "Uninstall.exe", "/S")
    wait_until(lambda: laptop.run("reg", "query", LISTED, check=False).returncode, pause=1)
    assert not laptop.usual_folder.exists()
    assert not laptop.menu_entry.exists()
    assert before == {file: file.read_bytes() for file in before}


def test_on_a_stick_it_leaves_no_trace_and_takes_its_data_along(laptop, tmp_path):
    stick = laptop.drive / "Stick für unterwegs 大会"
    listed_before = laptop.run("reg", "query", LISTED, check=False).stdout
    laptop.install(stick)
    assert laptop.run("reg", "query", LISTED, check=False).stdout == listed_before
    assert {each.name for each in stick.iterdir()} == {
        "Scorekeeper.exe",
        "scorekeeper-data",
        "scorekeeper-program",
    }
    with WindowsServer(laptop, tmp_path, stick) as site:
        assert "/setup/" in page_after_double_click(
            laptop, stick / "Scorekeeper.exe", "--port", str(site.port)
        )
        site.api("POST", "tournaments/", {"slug": "cup", "name": "Cup", "date": "2026-01-10", "series": 1})
        stop_by_its_window(laptop)
        # As on the next computer, where the stick has another letter.
        moved = stick.rename(laptop.drive / "elsewhere")
        page_after_double_click(laptop, moved / "Scorekeeper.exe")
        assert site.api("GET", "tournaments/cup/")["name"] == "Cup"
    assert (moved / "scorekeeper-data" / "scorekeeper.sqlite3").exists()


@pytest.mark.parametrize("mac", MACS, ids=lambda mac: mac.platform_machine)
def test_a_mac_needs_no_compiler(tmp_path, mac):
    wheels_install(mac, PYTHON_VERSION, tmp_path / "packages")
    assert [*(tmp_path / "packages").glob("granian/*-darwin.so")]
    shutil.rmtree(tmp_path / "packages")
