"""The server is killed in the middle of entry. `--kills 100` is the long run."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import psutil

from tests.support.days import GRAND_WON, Day
from tests.support.processes import has_ended, wait_until

# A grand with 1 is worth 48, and a win 50 more.
GAIN = 98


def deal(number):
    """At a table of three everyone plays, so each in turn can declare."""
    return {**GRAND_WON, "declarer": number % 3 + 1}


class Phone:
    """Sends a deal again, under the same key, until it is acknowledged."""

    def __init__(self, server, sheet):
        self.server = server
        self.sheet = sheet
        self.acknowledged = 0

    def send_next(self):
        number = self.acknowledged + 1
        body, key = {"number": number, "deal": deal(number)}, {"Idempotency-Key": f"deal-{number}"}
        self.server.api("POST", f"sheets/{self.sheet}/deals/", body, **key)
        self.acknowledged = number

    def send_until_cut_off(self, progress):
        try:
            while True:
                self.send_next()
                progress.release()
        except (OSError, HTTPException):
            return


def check_books(day, phones):
    """The deal that was under way may be there or not, but never in part."""
    expected = {}
    for phone, start_numbers in zip(phones, day.seating(1), strict=True):
        sheet = day.sheet(phone.sheet)
        deals = sheet["record"]["deals"]
        assert len(deals) in (phone.acknowledged, phone.acknowledged + 1)
        assert deals == [deal(number) for number in range(1, len(deals) + 1)]
        entries = day.organiser.api("GET", f"sheets/{phone.sheet}/entries/")
        assert sorted(entry["deal_number"] for entry in entries) == list(range(1, len(deals) + 1))
        totals = [GAIN * sum(each["declarer"] == seat for each in deals) for seat in (1, 2, 3)]
        assert sheet["result"]["totals"] == totals
        expected |= dict(zip(start_numbers, totals, strict=True))
    assert day.points() == expected


def test_each_acknowledged_deal_is_there_once(either_server, request):
    server, lot = either_server, random.Random(7)
    for kill in range(request.config.getoption("--kills")):
        if kill % 10 == 0:
            day = Day(server, players=9, slug=f"cup-{kill}", rules={"rounds": 100})
            phones = [Phone(server, sheet) for sheet in day.seat([[1, 2, 3], [4, 5, 6], [7, 8, 9]])]
        progress = threading.Semaphore(0)
        with ThreadPoolExecutor() as hall:
            sending = [hall.submit(phone.send_until_cut_off, progress) for phone in phones]
            try:
                assert all(progress.acquire(timeout=60) for _deal in range(lot.randint(1, 12)))
                threading.Event().wait(lot.uniform(0, 0.03))
            finally:
                server.kill()
        for each in sending:
            each.result()
        server.start()
        check_books(day, phones)
    for phone in phones:
        phone.send_next()
        assert len(day.sheet(phone.sheet)["record"]["deals"]) == phone.acknowledged


def test_a_killed_parent_leaves_nobody_holding_the_port_or_the_folder(either_server):
    parent, *children = either_server.processes()
    assert children
    parent.kill()
    either_server.process.wait()
    try:
        wait_until(lambda: all(map(has_ended, children)))
    finally:
        for child in filter(psutil.Process.is_running, children):
            child.kill()
    either_server.start()
    assert either_server.fetch("GET", "club/")[0] == 200


def test_a_killed_web_process_is_replaced(server):
    day = Day(server)
    server.processes()[-1].kill()
    wait_until(server.is_healthy)
    report = day.do("reports", format="csv")
    assert b"Player A" in server.report_file(report)
