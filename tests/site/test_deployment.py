"""The files of deploy/, with nginx on loopback."""

import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from scorekeeper.web.rates import SIGN_INS_AS_ONE_NAME
from tests.support.days import Day
from tests.support.people import PASSWORD
from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import Server, free_port
from tests.support.services import is_listening, program
from tests.support.visitor import Visitor

pytestmark = pytest.mark.system

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.fixture
def deployed(tmp_path, database_url, redis):
    settings = dict(line.split("=", 1) for line in (DEPLOY / "scorekeeper.env").read_text().split())
    settings |= {
        "SCOREKEEPER_DATA": str(tmp_path / "data"),
        "SCOREKEEPER_HOSTS": "localhost",
        "DATABASE_URL": database_url,
        "REDIS_URL": redis.url,
    }
    with Server(tmp_path, options=["--workers", "2"], **settings) as server:
        yield server


@contextmanager
def nginx(server, without="no such line"):
    """Gives a maker of visitors who come through the proxy."""
    folder, port = server.folder, free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    certificate += " -addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem"
    subprocess.run([program("openssl"), *certificate.split()], cwd=folder, check=True, capture_output=True)
    site = (
        "\n".join(line for line in (DEPLOY / "nginx.conf").read_text().splitlines() if without not in line)
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("http://127.0.0.1:8000", server.url)
        .replace("/etc/ssl/scorekeeper", str(folder))
        .replace("/var/log/nginx", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch} {site} }}"
    )
    with ProcessGroup([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        tls = ssl.create_default_context(cafile=folder / "certificate.pem")
        yield lambda **headers: Visitor(f"https://localhost:{port}", tls, **headers)


def test_djangos_deployment_check_is_clean(deployed):
    deployed.command = [deployed.command[0], DEPLOY.parent / "manage.py"]
    done = deployed.run("check", "--deploy", "--fail-level", "WARNING")
    assert b"no issues (0 silenced)" in done.stdout


def test_a_club_is_set_up_and_signs_in_behind_the_proxy(deployed):
    deployed.start()
    path = deployed.setup_url.removeprefix(deployed.url)
    assert f"https://localhost{path}" in deployed.log.read_text()
    with nginx(deployed) as visitor:
        visitor().send(path, club_name="Herz Bube", name="Olga", password=PASSWORD)
        organiser = visitor()
        assert "Sign out" in organiser.sign_in("Olga", PASSWORD)[1]
        assert "max-age" in organiser.last.headers["Strict-Transport-Security"]
        assert {cookie.name for cookie in organiser.cookies if cookie.secure} == {"csrftoken", "sessionid"}
        assert organiser.open("/static/css/base.css")[0] == 200

        status, page = visitor(Host="other.example.org").open("/")
        assert (status, "SCOREKEEPER_HOSTS" in page) == (400, True)

        # All web processes share the count, and the proxy overrules the address that a client claims.
        # Twice the rate, since the count may start afresh on the way.
        assert any(
            "Too many tries" in visitor(**{"X-Forwarded-For": f"192.0.2.{n}"}).sign_in("Nobody", "guess")[1]
            for n in range(2 * SIGN_INS_AS_ONE_NAME.times + 1)
        )
    with nginx(deployed, without="X-Forwarded-Proto") as visitor:
        assert "sends X-Forwarded-Proto" in visitor().open("/sign-in/")[1]
    with nginx(deployed, without="Host $http_host") as visitor:
        assert "Host header" in visitor().open("/sign-in/")[1]


def test_behind_a_proxy_that_it_does_not_know_of_the_error_names_the_setting(server):
    day = Day(server)
    with nginx(server) as visitor:
        assert visitor().open(day.url)[0] == 200
        status, page = visitor().sign_in("Olga", PASSWORD)
    assert (status, "SCOREKEEPER_PROXY=true" in page) == (403, True)
