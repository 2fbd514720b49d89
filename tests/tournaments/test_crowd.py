"""A large field's readers share a copy of the standings for a moment."""

import gzip
import json

import pytest

from tests.support.days import GRAND_WON, Day
from tournaments.queries import snapshots


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(snapshots, "monotonic", lambda: now[0])
    return now


def leader(person, day):
    return person.api("GET", day.route + "standings/")["standings"][0]["total"]


def test_a_crowd_is_less_than_two_seconds_behind_and_the_club_never(organiser, stranger, clock):
    day = Day(organiser, players=204)
    sheet = day.seat()[0]
    assert leader(stranger, day) == 0
    day.deal(sheet, GRAND_WON, declarer=2)
    assert leader(stranger, day) == 0
    clock[0] += 1.5
    assert leader(stranger, day) == 98
    day.deal(sheet, GRAND_WON, declarer=3)
    day.deal(sheet, GRAND_WON, declarer=2)
    assert leader(organiser, day) == 196


def test_a_clubs_field_is_never_behind(day, stranger, clock):
    sheet = day.seat()[0]
    assert leader(stranger, day) == 0
    day.deal(sheet, GRAND_WON, declarer=2)
    assert leader(stranger, day) == 98


def test_the_compressed_answer_is_the_same_and_its_etag_holds(day, stranger, django_assert_num_queries):
    packed = stranger.call("GET", day.route + "standings/", **{"Accept-Encoding": "gzip"})
    assert json.loads(gzip.decompress(packed.content)) == day.standings()
    with django_assert_num_queries(1):
        assert (
            stranger.call("GET", day.route + "standings/", **{"If-None-Match": packed["ETag"]}).status_code
            == 304
        )
