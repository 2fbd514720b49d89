"""A large field's readers share a copy of the standings for a moment."""

import gzip
import json

import pytest

from tests.support.days import GRAND_WON, Day, player_names
from tournaments.events.models import Tournament
from tournaments.events.queries import snapshots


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


def test_the_last_copy_stands_in_while_the_next_is_made_but_never_for_two_seconds(organiser, clock):
    day = Day(organiser, players=204)
    sheet = day.seat()[0]

    def copy(**wishes):
        return snapshots.snapshot_of(Tournament.objects.get(), **wishes)

    last = copy()
    day.deal(sheet, GRAND_WON, declarer=2)
    clock[0] += 1.4
    being_made = copy()
    assert being_made is not last
    assert copy() is last
    assert copy(current=True) is being_made
    clock[0] += 0.5
    assert copy() is being_made
    clock[0] -= 0.5
    assert being_made.standings.players.lines[0].score.points == 98
    assert copy() is being_made


def test_when_there_is_no_room_the_copy_unread_for_longest_goes(organiser, monkeypatch):
    for slug in "abc":
        Day(organiser, players=[f"{slug} {name}" for name in player_names(100)], slug=slug)
    monkeypatch.setattr(snapshots, "ROOM", 290)

    def copy(slug):
        return snapshots.snapshot_of(Tournament.objects.get(slug=slug))

    first, second = copy("a"), copy("b")
    assert copy("a") is first
    copy("c")
    assert copy("a") is first
    assert copy("b") is not second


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


@pytest.mark.parametrize("seconds", [0.1, 1.4])
@pytest.mark.parametrize("secret", ["name", "series"])
def test_a_crowd_sees_nothing_that_was_just_hidden(organiser, stranger, clock, monkeypatch, secret, seconds):
    monkeypatch.setattr(snapshots, "CROWD", 4)
    day = Day(organiser)
    first, second = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    day.totals(first, 77777, 0, 0, 0)

    def public():
        pages = [stranger.page(day.url + page) for page in ("", "players/1/", "projector/")]
        return [stranger.call("GET", day.route + "standings/").text, *pages]

    word = {"name": "Player A", "series": "77777"}[secret]
    assert all(word in text for text in public())
    if secret == "name":
        player = Tournament.objects.get().entrants.first().player_id
        organiser.api("POST", "club/edit-player/", {"player": player, "hidden": True})
    else:
        day.do("hold-back", held_back=[1])
    day.deal(second, GRAND_WON, declarer=2)
    clock[0] += seconds
    # Another reader has begun the next copy, for which the last one would stand in.
    snapshots.snapshot_of(Tournament.objects.get())
    assert not any(word in text for text in public())
