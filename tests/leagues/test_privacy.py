"""Whatever is concealed later leaves a league's pages, reports and published files."""

import re

import pytest

from scorekeeper.clubs.models import Player
from tests.leagues.league import Season
from tests.leagues.test_public_pages import report, words
from tests.publishing.static_copy import StaticCopy
from tests.support.leaks import tells
from tournaments.reports.tasks import make_report

pytestmark = pytest.mark.system


@pytest.fixture
def season(organiser):
    """Berta Geheim of team B wins the only series with 8765, and a deduction names her."""
    season = Season(organiser, 4, days=1, series=1)
    match = season.match()
    match.play(*({"A": 400, "B": 8765, "C": 200, "D": 100}[team[5]] for team in match.teams))
    season.berta = Player.objects.get(name="B1").pk
    edit = {"player": season.berta, "name": "Berta Geheim", "pass_number": "PX-40417"}
    organiser.api("POST", "club/edit-player/", edit)
    season.do("deduct", team="Team Bx", match_points=1, reason="Berta Geheim was late")
    return season


def addresses(season):
    team = f"teams/{season.squad('B')['id']}"
    pages = ("", "days/1/", "matches/1-1/", "players/", "places/", f"{team}/", f"{team}.ics")
    return [
        *(f"/l/north/{page}" for page in pages),
        *(f"/api/v1/leagues/north/{route}/" for route in ("standings", "fixtures")),
    ]


def everything_public(season, stranger, copy):
    copy.update()
    reports = [
        report(season, kind, format="json", **more).decode()
        for kind, more in (("table-report", {}), ("day-report", {}), ("match-report", {"match": "north-1-1"}))
    ]
    return " ".join([*map(stranger.page, addresses(season)), *map(copy.text, copy.files), *reports])


@pytest.mark.parametrize(
    ("route", "body", "secret"),
    [
        ("club/edit-player/", {"hidden": True}, "Geheim"),
        ("club/erase-player/", {"confirmed": True}, "Geheim"),
        ("club/public-names/", {"short_names": True}, "Geheim"),
        ("tournaments/north-1-1/hold-back/", {"held_back": [1]}, "8765"),
    ],
)
def test_it_is_gone_everywhere(season, club, organiser, stranger, route, body, secret):
    copy = StaticCopy(club)
    copy.update()
    assert "l/north/players.html" in copy.holding(secret)
    finished = season.do("table-report", format="csv")["id"]
    make_report(finished)

    organiser.api("POST", route, body | ({"player": season.berta} if "player" in route else {}))
    everything = everything_public(season, stranger, copy)
    assert not tells(everything, secret)
    assert not tells(everything, "40417")
    assert secret.encode() not in organiser.call("GET", f"reports/{finished}/file/").getvalue()


def test_a_private_league_is_nowhere(season, club, organiser, outsider, stranger):
    copy = StaticCopy(club)
    copy.update()
    assert copy.holding("Team Bx")
    season.do("settings", public=False)
    copy.update()
    assert not copy.holding("Team Bx", "l/north", "Geheim")
    organiser.page("/l/north/players/")
    for address in addresses(season):
        outsider.page(address, 404)
        stranger.page(address, 404)
    assert "/l/north/" not in stranger.page(f"/c/{club.slug}/")


def test_a_private_match_counts_without_its_players(season, club, stranger):
    season.match().do("settings", public=False)
    assert not re.search(r"\bC1\b", everything_public(season, stranger, StaticCopy(club)))
    assert "Team Bx 3:0" in words(stranger.page("/l/north/days/1/"))


def test_static_pages_follow_the_season_and_go_with_it(organiser, club):
    season = Season(organiser, 4, days=2, series=1)
    season.match().play(4, 3, 2, 1)
    copy = StaticCopy(club, slugs=["north"])
    copy.update()
    assert not copy.update()
    season.do("matches/2/1/edit-match", venue="Krone")
    assert f"l/north/teams/{season.squad('A')['id']}.ics" in copy.update()
    season.match(2).play(1, 2, 3, 4)
    assert {"l/north/index.html", "l/north/places.html"} <= set(copy.update())
    season.do("matches/1/1/confirm-match")
    season.do("promotion", promoted=1)
    copy.update()
    assert not copy.stale()
    season.do("delete")
    copy.update()
    assert not copy.holding("Team Bx")
