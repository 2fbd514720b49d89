"""Match points and the table, through the fixed routes."""

from itertools import combinations

import pytest

from tests.leagues.league import Season, teams
from tests.support.days import GRAND_WON
from tests.support.people import Person


def test_sixteen_teams_get_their_fixtures(organiser):
    days = Season(organiser, 16).days()
    pairs = [pair for day in days for match in day["matches"] for pair in combinations(match["teams"], 2)]
    assert [day["number"] for day in days] == [1, 2, 3, 4, 5]
    assert len(pairs) == len(set(map(frozenset, pairs))) == 120
    hosts = [match["host"] for day in days for match in day["matches"]]
    assert sorted(hosts[:16]) == [team["name"] for team in teams(16)]
    assert hosts[16:] == [None] * 4


def test_a_match_is_seated_with_the_first_four_of_each_squad(organiser):
    tables = Season(organiser, teams(4, players=6)).match().do("series", seating="plan")["tables"]
    assert [sorted(name[0] for name in table["players"]) for table in tables] == [list("ABCD")] * 4
    assert {name[1] for table in tables for name in table["players"]} == set("1234")


def test_a_real_day(organiser):
    season = Season(organiser)
    match = season.match()
    match.play(3502, 4000, 3600, 3000)
    match.play(4142, 4200, 4300, 3000)
    match.play(3990, 4000, 3000, 3100)
    assert season.table() == [("B", 8, 1, 12200), ("C", 5, 4, 10900), ("A", 4, 5, 11634), ("D", 1, 8, 9100)]
    assert season.fixture()["state"] == "provisional"
    assert all(line["provisional"] for line in season.standings())


def test_a_series_counts_once_all_its_lists_are_in(organiser):
    season = Season(organiser)
    match = season.match()
    (out,) = match.play(400, 300, 200, 100, leave_out=1)
    match.deal(out, GRAND_WON, declarer=2)
    assert [line[1:] for line in season.table()] == [(0, 0, 0)] * 4
    assert season.fixture()["state"] == "playing"


def test_a_penalty_counts_in_its_series(organiser):
    season = Season(organiser)
    match = season.match()
    match.play(400, 390, 200, 100)
    match.do("adjust", player="A2", points=-20, series=1, reason="Late")
    match.do("adjust", player="D2", points=-5, reason="Noise")
    assert season.table() == [("B", 3, 0, 390), ("A", 2, 1, 380), ("C", 1, 2, 200), ("D", 0, 3, 95)]


@pytest.mark.parametrize(("share", "expected"), [(False, [3, 2, 1, 0]), (True, [2.5, 2.5, 1, 0])])
def test_level_teams_are_parted_or_share(organiser, share, expected):
    season = Season(organiser, level_teams_share=share)
    season.match().play(400, 400, 200, 100)
    assert [line[1] for line in season.table()] == expected


def test_a_field_of_five_gives_four_points_down_to_none(organiser):
    season = Season(organiser, 5)
    season.match().play(500, 400, 300, 200, 100)
    assert [line[:3] for line in season.table()] == [
        ("A", 4, 0), ("B", 3, 1), ("C", 2, 2), ("D", 1, 3), ("E", 0, 4),
    ]  # fmt: skip


def test_only_a_public_league_needs_no_token(organiser):
    Season(organiser, slug="open", days=1)
    private = Season(organiser, slug="closed", public=False, days=1)
    for route in ("fixtures/", "standings/"):
        assert Person().call("GET", f"leagues/open/{route}").status_code == 200
        assert Person().call("GET", f"leagues/closed/{route}").status_code == 404
    assert Person().call("GET", private.match().route + "standings/").status_code == 404


@pytest.mark.parametrize(
    ("entered", "words"),
    [
        (teams(3), "4 to 32 teams, not 3"),
        (teams(33), "32 teams"),
        ([*teams(3), {"name": "team ax"}], "“team ax” already"),
        ([*teams(3), {"name": "X", "players": [{"name": "7"}]}], "Team 4"),
    ],
)
def test_teams_that_make_no_league_are_refused(organiser, entered, words):
    assert words in organiser.refusal("POST", "leagues/", {"name": "North", "teams": entered})["message"]
    assert organiser.api("GET", "leagues/") == []
