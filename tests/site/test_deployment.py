"""The files of deploy/, with nginx on loopback."""

import ssl
from contextlib import contextmanager

import pytest

from scorekeeper.web.rates import SIGN_INS_AS_ONE_NAME
from tests.support.days import Day
from tests.support.people import PASSWORD
from tests.support.proxy import DEPLOY, nginx
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.system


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
def visitors_of(server, **changes):
    """Gives a maker of visitors who come through the proxy."""
    with nginx(server, **changes) as port:
        tls = ssl.create_default_context(cafile=server.folder / "certificate.pem")
        yield lambda **headers: Visitor(f"https://localhost:{port}", tls, **headers)


def test_djangos_deployment_check_is_clean(deployed):
    deployed.command = [deployed.command[0], DEPLOY.parent / "manage.py"]
    done = deployed.run("check", "--deploy", "--fail-level", "WARNING")
    assert b"no issues (0 silenced)" in done.stdout


def test_a_club_is_set_up_and_signs_in_behind_the_proxy(deployed):
    deployed.start()
    path = deployed.setup_url.removeprefix(deployed.url)
    assert f"https://localhost{path}" in deployed.log.read_text()
    with visitors_of(deployed) as visitor:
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
    with visitors_of(deployed, without="X-Forwarded-Proto") as visitor:
        assert "sends X-Forwarded-Proto" in visitor().open("/sign-in/")[1]
    with visitors_of(deployed, without="Host $http_host") as visitor:
        assert "Host header" in visitor().open("/sign-in/")[1]


def test_behind_a_proxy_that_it_does_not_know_of_the_error_names_the_setting(server):
    day = Day(server)
    with visitors_of(server) as visitor:
        assert visitor().open(day.url)[0] == 200
        status, page = visitor().sign_in("Olga", PASSWORD)
    assert (status, "SCOREKEEPER_PROXY=true" in page) == (403, True)
