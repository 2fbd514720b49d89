"""Each way to install, into an environment of its own. Slow, so only `make test-package` runs these."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from django.conf import settings
from pypdf import PdfReader

from tests.support.days import Day
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.services import program
from tests.support.visitor import Visitor

pytestmark = pytest.mark.package

CHECKOUT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*words, cwd):
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    program("git")
    return f"git+{CHECKOUT.as_uri()}"


@pytest.fixture
def folder(tmp_path):
    yield tmp_path
    # An environment is too large to keep.
    shutil.rmtree(tmp_path, ignore_errors=True)


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_runs_outside_the_checkout(folder, source):
    scripts = folder / "environment" / SCRIPTS
    run(sys.executable, "-m", "venv", scripts.parent, cwd=folder)
    run(scripts / "python", "-m", "pip", "install", source(folder), cwd=folder)
    server = Server(folder, [scripts / "scorekeeper"], PYTHONPATH="")
    server.run("demo", "--players", 8, "--series", 1)
    assert server.run("report", "demo", "--format", "pdf").stdout.startswith(b"%PDF")
    try:
        visitor = Visitor(server.start().url)
        for path in ("/t/demo/", "/static/css/base.css", "/static/django_htmx/htmx-2.min.js"):
            assert visitor.open(path)[0] == 200, path
        assert "<table" in visitor.open("/manual/games/skat.md")[1]
        for language, _name in settings.LANGUAGES:
            page = visitor.open("/sign-in/", **{"Accept-Language": language})[1]
            assert ("<h1>Sign in</h1>" in page) == (language == "en")
        report = Day(server, ["Käthe Öztürk", "山田 花子", "Ole"]).do("reports", format="pdf")
        (page,) = PdfReader(BytesIO(server.report_file(report))).pages
    finally:
        server.kill()
    assert all(name in page.extract_text() for name in ("Öztürk", "山田"))
    fonts = " ".join(font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values())
    assert all(name in fonts for name in ("SourceSans", "Noto"))
    assert "[server]" in Server(folder, server.command, REDIS_URL="redis://127.0.0.1/0").refusal(
        "token", "Olga"
    )


def test_make_run_in_a_fresh_clone(folder):
    run(program("git"), "clone", "--quiet", CHECKOUT, "clone", cwd=folder)
    server = Server(folder, [program("make"), "--directory=clone", f"PYTHON={sys.executable}"])
    server.run(".venv/base.installed")
    server.environment["PORT"] = str(server.port)
    try:
        server.process = server.launch("run", "LAN=1")
        wait_until(server.is_healthy)
        assert Visitor(server.url).open("/sign-in/")[0] == 200
        listening = {each.laddr.ip for process in server.processes() for each in process.net_connections()}
    finally:
        server.kill()
    assert "0.0.0.0" in listening
    assert "hall" in server.log.read_text()
