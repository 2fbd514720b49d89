"""A club's database and its backup, as format 1 wrote them, under today's server."""

import json

import pytest

from tests.released.formats import FORMAT_1, NOTED, assert_kept
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.system


@pytest.fixture(scope="module", params=["sqlite", "sqlite-backup", "postgresql", "postgresql-backup"])
def upgraded(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    FORMAT_1.extractall(folder / "old")
    environment = {"TZ": "UTC"}
    if request.param == "sqlite":
        (folder / "old" / "data").rename(folder / "data")
    if request.param.startswith("postgresql"):
        cluster = request.getfixturevalue("postgresql")
        environment["DATABASE_URL"] = cluster.new_database()
    if request.param == "postgresql":
        cluster.load(environment["DATABASE_URL"], folder / "old" / "postgresql.sql")
    with Server(folder, **environment) as server:
        if request.param.endswith("backup"):
            server.run("restore", folder / "old" / "backup.sqlite3")
        server.token = NOTED["token"]
        yield server.start()
    assert "Traceback" not in server.log.read_text()


def answers(server, routes):
    return {route: json.loads(server.fetch("GET", route)[1]) for route in routes}


def test_the_old_token_reads_equal_standings_cash_sheets_lists_and_logs(upgraded):
    assert_kept(NOTED["answers"], answers(upgraded, NOTED["answers"]))


@pytest.mark.parametrize("name", ["Olga", "Dirk"])
def test_old_passwords(upgraded, name):
    visitor = Visitor(upgraded.url)
    visitor.sign_in(name, PASSWORD)
    assert visitor.open("/t/under-way/desk/")[0] == 200
    assert visitor.last.url.endswith("/desk/")


@pytest.mark.parametrize(("name", "status"), [("Olga", 200), ("Dirk", 403)])
def test_the_organisers_have_become_operators(upgraded, name, status):
    visitor = Visitor(upgraded.url)
    visitor.sign_in(name, PASSWORD)
    assert visitor.open("/operator/")[0] == status


def test_the_old_token_still_reaches_the_backups(upgraded):
    assert upgraded.fetch("GET", "files/backups/")[0] == 200


def test_old_links_open_their_lists(upgraded):
    for key, link in NOTED["links"].items():
        phone = Visitor(upgraded.url)
        assert phone.open(link)[0] == 200
        assert f"/sheets/{key}/" in phone.last.url
        assert "table" in [cookie.name for cookie in phone.cookies]
    assert {Visitor(upgraded.url).open(f"/sheets/{key}/")[0] for key in NOTED["casual"]} == {200}


# The tests from here on change the club.
def test_an_old_casual_link_still_writes(upgraded):
    deal = json.dumps({"number": 2, "deal": {"passed": True}}).encode()
    phone = Visitor(upgraded.url, **{"Content-Type": "application/json"})
    assert phone.open(f"/api/v1/sheets/{NOTED['casual'][0]}/deals/", deal)[0] == 201


def test_old_steps_are_undone_as_the_release_undid_them(upgraded):
    then, now = {}, {}
    for undone in NOTED["undone"]:
        step = undone["step"]
        status, answer = upgraded.fetch("POST", f"steps/{step}/undo/")
        assert status == 200, (undone["tournament"], step, answer)
        then[step], now[step] = undone["answers"], answers(upgraded, undone["answers"])
    assert_kept(then, now)
