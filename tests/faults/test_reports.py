"""A report is made in the end, whatever happens to its worker or to Redis."""

import signal
from contextlib import contextmanager

import pytest

from tests.faults.typesetters import hold_typesetter
from tests.support.days import GRAND_WON, Day
from tests.support.processes import wait_until


def state_of(server, report):
    return server.api("GET", f"reports/{report['id']}/")["state"]


def check_entry_goes_on(day):
    (sheet,) = day.seat([[1, 2, 3]])
    day.deal(sheet, GRAND_WON, declarer=2)
    assert day.points() == {1: 0, 2: 98, 3: 0}


def test_another_worker_takes_over_from_a_killed_one(large_server):
    day, first = Day(large_server, players=3), large_server.start_worker()
    report = day.do("reports", format="pdf")
    hold_typesetter(first)
    large_server.start_worker()
    # The second worker is sent both, and leaves alone what the first is making.
    assert large_server.report_file(day.do("reports", format="csv"))
    assert state_of(large_server, report) == "running"
    first.end()
    check_entry_goes_on(day)
    assert large_server.report_file(report).startswith(b"%PDF")


def test_a_laptop_finishes_its_report_after_a_restart(server):
    report = Day(server).do("reports", format="pdf")
    hold_typesetter(server.process)
    assert state_of(server, report) == "running"
    server.kill()
    assert server.start().report_file(report).startswith(b"%PDF")


def test_the_database_restarts_during_a_report(large_server, postgresql):
    day, worker = Day(large_server), large_server.start_worker()
    report = day.do("reports", format="pdf")
    typesetter = hold_typesetter(worker)
    postgresql.stop()
    postgresql.start()
    typesetter.resume()
    assert large_server.report_file(report).startswith(b"%PDF")


@contextmanager
def gone(redis):
    redis.stop()
    yield
    redis.start()


@contextmanager
def hanging(redis):
    redis.process.send_signal(signal.SIGSTOP)
    yield
    redis.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("outage", [gone, hanging])
def test_all_goes_on_without_redis(large_server, redis, outage):
    day = Day(large_server, players=3)
    large_server.start_worker()
    assert large_server.report_file(day.do("reports", format="csv"))
    with outage(redis):
        check_entry_goes_on(day)
        # A stranger's write is counted in the cache first, and still gets the view's own answer.
        assert large_server.fetch("POST", "sheets/unknown/deals/", {}, Authorization="")[0] == 404
        report = day.do("reports", format="csv")
        assert report["state"] == "queued"
    assert b"98" in large_server.report_file(report)


def test_a_server_and_its_worker_start_before_redis(large_server, redis):
    large_server.kill()
    with gone(redis):
        large_server.start().start_worker()
        report = Day(large_server).do("reports", format="csv")
        wait_until(lambda: "Cannot connect" in large_server.log.read_text())
    assert b"Player A" in large_server.report_file(report)


def test_a_report_asked_for_after_a_restore_is_not_given_the_file_of_one_under_way(either_server):
    server, day = either_server, Day(either_server)
    maker = server.start_worker() if "REDIS_URL" in server.environment else server.process
    server.run("backup", "backup")
    first = day.do("reports", format="pdf")
    typesetter = hold_typesetter(maker)
    server.run("restore", "backup")
    second = day.do("reports", format="json")
    typesetter.resume()
    assert server.report_file(second).startswith(b"{")
    assert server.fetch("GET", f"reports/{first['id']}/file/")[0] == 404
