import signal

import pytest

from tests.support.days import Day


def test_a_worker_needs_redis(idle_server):
    assert "REDIS_URL" in idle_server.refusal("worker")


def test_reports_wait_for_a_worker_which_makes_each_format(large_server):
    day = Day(large_server)
    beginnings = {"pdf": b"%PDF", "xlsx": b"PK", "csv": b"\xef\xbb\xbf", "html": b"<!doctype", "json": b"{"}
    reports = {format_: day.do("reports", format=format_) for format_ in beginnings}
    assert {each["state"] for each in large_server.api("GET", day.route + "reports/")} == {"queued"}
    large_server.start_worker()
    for format_, report in reports.items():
        assert large_server.report_file(report).lstrip().startswith(beginnings[format_])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_worker_stops_without_a_word(large_server, stop):
    worker = large_server.start_worker()
    large_server.report_file(Day(large_server).do("reports", format="csv"))
    worker.send_signal(stop)
    assert worker.wait(60) == 0
    assert large_server.log.read_text().splitlines()[-1].startswith("Waiting for reports")
