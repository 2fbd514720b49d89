"""Slow work is halted half way by a lock on PostgreSQL, and a deal must get through meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from functools import partial
from itertools import count
from types import SimpleNamespace

import psycopg
import pytest
from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from scorekeeper.site.stalls import WORKING_THREADS
from tests.support.days import GRAND_WON, Day
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.visitor import Visitor

YEARS = count(2001)


@pytest.fixture(scope="module")
def clubs(postgresql, tmp_path_factory):
    """Two on one web process, each with a table at play."""
    url = postgresql.new_database()
    with Server(tmp_path_factory.mktemp("locks"), DATABASE_URL=url) as server:
        clubs = []
        for slug, organiser in (("herz", "Olga"), ("pik", "Otto")):
            club = copy(server)
            club.token = server.run("token", organiser, "--organisation", slug).stdout.decode().strip()
            clubs.append(SimpleNamespace(server=club, slug=slug, deals=0))
        server.start()
        for club in clubs:
            club.day = Day(club.server, players=3, slug=f"{club.slug}-cup")
            (club.sheet,) = club.day.seat([[1, 2, 3]])
        yield clubs
    assert "Traceback" not in server.log.read_text()


@contextmanager
def halted(club, lock, *work, waiting=1):
    """Inside, so many of the club's requests wait for the lock, and they still do at the end."""
    url = club.server.environment["DATABASE_URL"]
    with ThreadPoolExecutor(len(work)) as pool, psycopg.connect(url) as obstacle:

        def stuck():
            return obstacle.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0]

        obstacle.execute(lock)
        running = [pool.submit(each) for each in work]
        wait_until(lambda: stuck() >= waiting or any(each.done() for each in running))
        assert [each.result() for each in running if each.done()] == []
        yield
        assert stuck() == waiting
    for each in running:
        each.result()


def enter_a_deal(club):
    """It reads nothing first, so it needs none of the readers' threads."""
    club.deals += 1
    body = {"number": club.deals, "deal": GRAND_WON | {"declarer": 2}}
    assert club.server.fetch("POST", f"sheets/{club.sheet}/deals/", body)[0] == 201


def upload(club, route, text, **fields):
    body = encode_multipart(BOUNDARY, {"file": ContentFile(text.encode(), "list.csv"), **fields})
    headers = {"Authorization": f"Token {club.server.token}", "Content-Type": MULTIPART_CONTENT}
    status, answer = Visitor(club.server.url, **headers).open(f"/api/v1/files/{route}/", body)
    assert status == 200, answer


def import_results(club):
    year = next(YEARS)
    text = f"Name;Series;Total\nGuest {year};1;{year}\n"
    upload(club, "import-results", text, tournament=f"cup-{year}", date=f"{year}-01-01")
    assert club.server.api("GET", f"tournaments/cup-{year}/standings/")["standings"][0]["total"] == year


def test_an_import_that_holds_all_its_locks_leaves_another_club_free(clubs):
    herz, pik = clubs
    # An import ends by stamping its club's events.
    its_event = (
        "SELECT FROM clubs_event JOIN tournaments_tournament ON event_ptr_id = id"
        " WHERE slug = 'herz-cup' FOR UPDATE OF clubs_event"
    )
    with halted(herz, its_event, partial(import_results, herz)):
        enter_a_deal(pik)
        pik.day.do("entrants", name="Late Lena")


def test_imports_that_take_every_writing_thread_hold_up_no_deal_even_of_their_own_club(clubs):
    herz, pik = clubs
    imports = [partial(import_results, herz)] * WORKING_THREADS["writing"]
    with halted(herz, "LOCK TABLE audit_step IN SHARE MODE", *imports, waiting=len(imports)):
        enter_a_deal(herz)
        enter_a_deal(pik)


def test_play_goes_on_in_a_tournament_while_its_entrants_are_imported(clubs):
    herz, _pik = clubs
    entering = partial(upload, herz, "import-players", "Name\nIda Imhof\n", tournament=herz.day.slug)
    with halted(herz, "LOCK TABLE audit_step IN SHARE MODE", entering):
        enter_a_deal(herz)
        assert "Ida Imhof" not in Visitor(herz.server.url).open(herz.day.url)[1]
    assert "Ida Imhof" in Visitor(herz.server.url).open(herz.day.url)[1]


def test_a_report_holds_up_no_deal(clubs):
    herz, pik = clubs

    def report():
        herz.server.report_file(herz.day.do("reports", format="csv"))

    with halted(herz, "LOCK TABLE tournaments_adjustment", report):
        enter_a_deal(herz)
        enter_a_deal(pik)


def test_public_pages_that_take_every_reading_thread_hold_up_no_deal(clubs):
    herz, _pik = clubs

    def read():
        assert Visitor(herz.server.url).open("/players/1/")[0] == 200

    enter_a_deal(herz)
    threads = WORKING_THREADS["reading"]
    with halted(herz, "LOCK TABLE records_finish", *[read] * sum(WORKING_THREADS.values()), waiting=threads):
        enter_a_deal(herz)
