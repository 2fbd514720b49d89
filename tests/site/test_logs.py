import logging

import pytest
from django.test import Client

from scorekeeper.site.logs import Formatter


@pytest.fixture
def broken_setup(monkeypatch):
    def fail():
        raise ValueError("Anna\n2026-01-10 ERROR forged \x1b[2J")

    monkeypatch.setattr("tournaments.front.views.setup.setup_key", fail)


def test_a_fault_is_logged_by_its_route_and_with_users_text_on_one_line(db, broken_setup, caplog):
    response = Client(raise_request_exception=False).get("/setup/0123secret/?name=Anna")
    assert (response.status_code, "Nothing was half saved" in response.text) == (500, True)
    (record,) = caplog.records
    first, *frames = Formatter().format(record).splitlines()
    assert first.endswith(
        r"500 for GET /setup/<slug:key>/: ValueError: Anna\n2026-01-10 ERROR forged \x1b[2J"
    )
    assert frames[0].startswith("Traceback")
    assert all(line.startswith("  ") and "0123secret" not in line for line in frames[1:])


def test_a_message_stays_one_line():
    record = logging.makeLogRecord({"msg": "Report of %s", "args": ("Käthe\r\n山田\u2028A",)})
    assert Formatter().format(record).endswith(r"Report of Käthe\r\n山田\u2028A")
