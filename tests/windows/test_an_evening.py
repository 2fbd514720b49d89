"""The installed program at work under Wine. Only `make test-windows` runs these."""

import shlex
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO

import openpyxl
import pytest
from pypdf import PdfReader

from installer.product import CHECKOUT
from tests.faults.test_killed_server import Phone, check_books
from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tests.support.processes import ProcessGroup, wait_until
from tests.support.visitor import Visitor
from tests.windows.laptop import WindowsServer

pytestmark = pytest.mark.package

NAMES = ["Käthe Öztürk", "山田 花子", "Ole", "Uta"]


@pytest.fixture(scope="module")
def folder(laptop):
    (folder := laptop.home / "Skat für alle 大会").mkdir()
    return folder


@pytest.fixture(scope="module")
def site(laptop, folder):
    with WindowsServer(laptop, folder, data=folder / "data") as server:
        yield server.start()
    assert "Traceback" not in server.log.read_text()


@contextmanager
def held_open(site, file, seconds):
    """As a virus scanner or OneDrive holds a file."""
    code = f"import sys, time; file = open(sys.argv[1]); print(flush=True); time.sleep({seconds})"
    words = ["wine", site.python, "-c", code, site.laptop.path(file)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with ProcessGroup(words, env=site.environment, **pipes) as holder:
        assert holder.stdout.readline()
        yield


def test_the_shared_cases(site):
    if not (check := CHECKOUT.parent / "shared" / "check").exists():
        pytest.skip("The shared cases do not lie beside the checkout")
    words = [sys.executable, check, "--command", shlex.join(site.command)]
    done = subprocess.run(words, env=site.environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_command_for_a_terminal(laptop, site):
    done = laptop.run("cmd", "/c", laptop.path(site.python.with_name("scorekeeper.cmd")), "seat", "--help")
    assert "scorekeeper seat" in done.stdout


def test_a_refusal_keeps_its_kanji(site):
    assert "山田" in site.refusal("password", "山田")


def test_every_library_loads_whatever_other_python_the_laptop_has(laptop, site):
    code = (
        "import ftplib, httpx, icalendar, jsonschema, lzma, paramiko, ssl, tzlocal, wakepy, xlrd, zxingcpp;"
        "from PIL import Image; Image.init(); print(tzlocal.get_localzone_name())"
    )
    done = laptop.run(site.python, "-c", code, PYTHONHOME="C:\\Python27", PYTHONPATH="C:\\Python27")
    assert done.stdout.strip() == "Europe/Berlin"


def test_windows_accepts_the_limit_on_a_workbooks_memory(laptop, site):
    code = "from scorekeeper.base.memory_limit import *; limit_memory(2**29); print(threading.active_count())"
    # A second thread would be the watch that stands in for it.
    assert laptop.run(site.python, "-c", code).stdout.strip() == "1"


def test_a_tournament_from_the_names_to_the_ranking(site):
    day = Day(site, NAMES, series=2, public=True)
    (sheet,) = day.seat([[1, 2, 3, 4]])
    day.deal(sheet, GRAND_WON, declarer=2)
    day.deal(sheet, CLUBS_LOST, declarer=3)
    # At a table of four, each of the others gets 30 for a lost game.
    assert day.points() == {2: 98 + 30, 1: 30, 4: 30, 3: -98}
    site.api("PUT", f"sheets/{sheet}/closed/")
    (sheet,) = day.seat([[1, 2, 3, 4]])
    day.totals(sheet, 500, 100, 300, 50)
    day.do("finish")
    assert list(day.points().items()) == [(1, 530), (2, 228), (3, 202), (4, 80)]
    visitor = Visitor(site.url)
    for language, word in (("de", "Anmelden"), ("ja", "ログイン")):
        assert word in visitor.open("/sign-in/", **{"Accept-Language": language})[1]
    assert "山田 花子" in visitor.open(day.url)[1]
    assert visitor.open("/static/css/base.css")[0] == 200
    assert wait_until(lambda: site.api("GET", "files/backups/"))


def test_a_pdf_in_japanese(site):
    day = Day(site, NAMES, slug="pdf")
    report = site.api("POST", f"{day.route}reports/", {"format": "pdf"}, **{"Accept-Language": "ja"})
    (page,) = PdfReader(BytesIO(site.report_file(report))).pages
    assert all(word in page.extract_text() for word in ("Öztürk", "山田", "順位"))
    assert not site.api("GET", f"reports/{report['id']}/")["warning"]


def test_an_excel_import(site, folder):
    workbook = openpyxl.Workbook()
    for name in ["Name", "Jürgen Weiß", "佐藤 太郎"]:
        workbook.active.append([name])
    workbook.save(folder / "Meldungen März 名簿.xlsx")
    Day(site, [], slug="excel")
    site.run("import-players", "Meldungen März 名簿.xlsx", "--tournament", "excel")
    assert [each["name"] for each in site.api("GET", "tournaments/excel/entrants/")] == [
        "Jürgen Weiß",
        "佐藤 太郎",
    ]


def test_a_backup_and_its_restore_while_the_site_runs(site, folder):
    Day(site, NAMES, slug="before")
    site.run("backup", "Sicherung März.sqlite3")
    Day(site, NAMES, slug="after")
    site.run("restore", "Sicherung März.sqlite3")
    assert [site.fetch("GET", f"tournaments/{slug}/")[0] for slug in ("before", "after")] == [200, 404]
    assert not [*folder.glob(".backup-*"), *folder.glob("data/.scratch-*")]


def test_publishing_to_a_folder(laptop, site, folder):
    day = Day(site, NAMES, slug="online", public=True)
    (sheet,) = day.seat([[1, 2, 3, 4]])
    target = folder / "Webseite\u3000公開"
    address = "file:///" + laptop.path(target).replace("\\", "/")
    site.run("publish", "online", "--to", address, "--keep")
    page = target / "t" / "online" / "index.html"
    assert "山田 花子" in page.read_text()
    assert [*target.rglob("*.pdf")]
    # The server keeps it current, though something else has the page open for a while.
    with held_open(site, page, 3):
        day.totals(sheet, 987, 100, 300, 50)
        wait_until(lambda: "987" in page.read_text(), pause=0.5)


def test_an_address_that_windows_keeps_for_a_device_is_named(laptop, site, folder):
    Day(site, NAMES, slug="aux", public=True)
    address = "file:///" + laptop.path(folder / "aux-site").replace("\\", "/")
    assert "no folder named “aux”" in site.refusal("publish", "aux", "--to", address)


def test_a_file_that_is_open_for_a_moment_is_replaced_after_it(laptop, site, folder):
    (folder / "held").write_text("old")
    code = """
import pathlib, sys, threading
from scorekeeper.base.files import put_in_place
file = pathlib.Path(sys.argv[1])
(draft := file.with_name("draft")).write_text("new")
reader = file.open()
try:
    draft.replace(file)
except PermissionError:
    threading.Timer(0.2, reader.close).start()
    put_in_place(draft, file)
    print(file.read_text())
"""
    assert laptop.run(site.python, "-c", code, laptop.path(folder / "held")).stdout.strip() == "new"


def test_a_second_server_on_the_data_is_refused(site):
    assert "running already" in site.refusal("serve", "--port", site.port + 1)


def test_a_kill_in_mid_entry_loses_nothing(site):
    day = Day(site, players=9, slug="killed", rules={"rounds": 100})
    phones = [Phone(site, sheet) for sheet in day.seat([[1, 2, 3], [4, 5, 6], [7, 8, 9]])]
    for deals in (5, 12):
        progress = threading.Semaphore(0)
        with ThreadPoolExecutor() as hall:
            sending = [hall.submit(phone.send_until_cut_off, progress) for phone in phones]
            try:
                assert all(progress.acquire(timeout=60) for _deal in range(deals))
            finally:
                site.kill()
        for each in sending:
            each.result()
        site.start()
        check_books(day, phones)
