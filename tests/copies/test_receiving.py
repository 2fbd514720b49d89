"""The route that takes copies, and what the club that holds them can do."""

import copy
import gzip
import io
import json
import zipfile

import pytest
from django.test import Client
from django.urls import reverse

from scorekeeper.audit.journal import journal
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Role
from scorekeeper.web.rates import Rate
from tests.access.routes import ROUTES
from tests.seasons.year import two_evenings
from tests.support.days import GRAND_WON
from tests.support.people import Person
from tournaments.copies import api
from tournaments.copies.services import receiving
from tournaments.events.models import Tournament


@pytest.fixture
def sent(link, day):
    """The body that has made the copy, ready to replace it."""
    day.deal(day.seat()[0], GRAND_WON, declarer=2)
    (body,) = link.send()
    return body | {"replaces": body["revision"], "revision": "next"}


def route_of(body):
    return f"copies/{body['export']['tournament']['uuid']}/"


def put(person, route, data, **headers):
    answer = Client().put(f"/api/v1/{route}", data, "application/json", headers=person.headers | headers)
    return answer.status_code, answer.json().get("error", {}).get("code")


def test_it_stands_under_the_tokens_club_and_stays_out_of_its_register_and_file(
    link, sent, outsider, stranger
):
    club, path = outsider.member.club, link.path("/t/cup/")
    assert path == f"/t/{club.slug}-cup/"
    assert f'href="{path}"' in stranger.page(f"/c/{club.slug}/")
    assert f'href="/c/{club.slug}/"' in stranger.page(path)
    assert stranger.page(reverse("clubs")).count("Pik Sieben") == 1
    assert [each["name"] for each in outsider.api("GET", "tournaments/")] == ["Winter Cup"]
    assert outsider.api("GET", "club/players/") == []
    file = outsider.call("GET", reverse("api:export-club").removeprefix("/api/v1/")).getvalue()
    assert zipfile.ZipFile(io.BytesIO(file)).namelist() == ["club.json"]

    outsider.api("POST", "club/settings/", {"name": "Pik Acht"})
    assert Tournament.objects.get(slug=link.slug("cup")).club.name == "Pik Acht"
    assert (
        outsider.call(
            "POST", reverse("api:delete-club").removeprefix("/api/v1/"), {"name": "Pik Acht"}
        ).status_code
        == 204
    )
    stranger.page(path, 404)
    assert Club.with_in_transit.count() == 1


@pytest.mark.system
def test_no_page_or_route_changes_a_copy(link, organiser, outsider, stranger):
    two_evenings(organiser)
    link.send()
    slug, season = link.slug("evening-1"), link.slug("2026", "s")
    tournament = Tournament.objects.get(slug=slug)
    key = tournament.sheets.first().key
    tried = 0
    for route in ROUTES:
        first, *_rest = route.pattern.removeprefix("api/v1/").split("/")
        if first in ("t", "tournaments", "s", "seasons", "sheets") and "<" in route.pattern:
            own = {"key": key, "sheet": key, "slug": season if first in ("s", "seasons") else slug}
            url = route.url(dict.fromkeys(route.parameters, 1) | own)
            for method in ("POST", "PUT", "DELETE") if "api/" in url else ("POST",):
                answer = outsider.pages.generic(
                    method, url, "{}", "application/json", headers=outsider.headers
                )
                assert answer.status_code in (403, 404, 405), (method, url)
                tried += 1
    assert tried > 200
    assert "This is a copy" in outsider.refusal("POST", f"tournaments/{slug}/finish/", {}, 403)["message"]
    assert "This is a copy" in outsider.page(tournament.desk_url, 403)
    player = tournament.entrants.first().player
    outsider.refusal("POST", "club/edit-player/", {"player": player.pk, "name": "Changed"})
    # Commands have no role to be refused for.
    for scope in (tournament, tournament.club):
        with pytest.raises(Conflict, match="This is a copy"), journal(scope, None):
            pass
    link.assert_alike("evening-1")
    link.assert_seasons_alike("2026")


def test_who_may_send(link, sent, organiser, outsider, stranger):
    route, first = route_of(sent), json.dumps(sent | {"replaces": None})
    third = Person.of(Club.objects.create(name="Karo As"), "Karl", Role.ORGANISER)
    helper = Person.of(outsider.member.club, "Dirk", Role.DESK)
    assert put(stranger, route, first)[0] == 401
    assert put(helper, route, first)[0] == 403
    assert put(organiser, route, first) == (409, "at-home")
    assert put(third, route, first) == (409, "another-club")
    assert put(third, route, json.dumps(sent)) == (409, "other-revision")
    assert put(outsider, route, first) == (409, "other-revision")
    third.refusal("GET", route, status=404)
    assert put(outsider, route, json.dumps(sent)) == (200, None)


def test_a_bad_body_changes_nothing(link, sent, outsider, monkeypatch):
    route, packed = route_of(sent), gzip.compress(json.dumps(sent).encode())
    gzipped = {"Content-Encoding": "gzip"}
    for cut in (packed[:-4], packed[: len(packed) // 2], b"no gzip"):
        assert put(outsider, route, cut, **gzipped) == (400, "damaged")
    assert put(outsider, route, json.dumps(sent)[:-20]) == (400, "damaged")

    def changed(*path, to):
        body = inner = copy.deepcopy(sent)
        for key in path[:-1]:
            inner = inner[key]
        inner[path[-1]] = to
        answer = outsider.call("PUT", route, body)
        return answer.status_code, answer.json()["error"]["field"]

    assert changed("export", "sheets", 0, "record", "deals", 0, "declarer", to=9)[0] == 400
    assert changed("export", "players", 0, "born", to="1950-01-01") == (400, "export.players.1.born")
    assert changed("export", "payments", to=[]) == (400, "export.payments")
    assert changed("export", "format", to=3)[0] == 400
    assert changed("export", "tournament", "uuid", to="0" * 32) == (400, "export.tournament.uuid")
    assert changed("kind", to="season")[0] == 400
    assert changed("lists", "1/3", to="unknown") == (409, "lists")
    # The lists that stay must still have their players and their rules.
    sent["export"]["sheets"] = []
    assert changed("export", "players", 0, "name", to="Somebody Else") == (409, "lists")
    assert changed("export", "series", 0, "seating", to="") == (409, "lists")
    link.assert_alike("cup")

    monkeypatch.setattr(receiving, "MAX_BYTES", 1000)
    assert put(outsider, route, gzip.compress(b" " * 1001), **gzipped) == (413, "too-large")


def test_limits_are_told_at_the_desk(link, organiser, monkeypatch):
    two_evenings(organiser)
    monkeypatch.setattr(receiving, "MAX_COPIES", 1)
    assert link.round() == "refused"
    assert link.problem == "“Evening 1” is refused there: A club can hold 1 copies."
    assert link.copies() == ["Evening 2"]
    monkeypatch.setattr(api, "DELIVERIES", Rate("none", 0, 600))
    assert link.round() == "too-often"
