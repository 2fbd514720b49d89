"""Teams, dates and hosts, promotion, and next season."""

import pytest

from tests.leagues.league import Season, teams
from tests.support.people import Person

pytestmark = pytest.mark.system

TYPED = """Herz Dame I; Herz Dame; Zur Post
Anna Alt; 0042
Bert Berg

Pik As

Herz Dame II; Herz Dame
Anna Alt

Karo Zehn"""


def entered(match):
    return sorted(each["name"] for each in match.organiser.api("GET", match.route + "entrants/"))


def test_teams_are_typed(organiser):
    form = {"name": "North", "teams": TYPED, "series": 3, "game": "skat", "days": 1}
    assert organiser.pages.post("/club/new-league/", form).url == "/l/north/desk/"
    first, second, third, _fourth = organiser.api("GET", "leagues/north/teams/")
    assert (first["name"], first["club"], first["venue"]) == ("Herz Dame I", "Herz Dame", "Zur Post")
    assert [(each["name"], each["pass_number"]) for each in first["players"]] == [
        ("Anna Alt", "0042"),
        ("Bert Berg", ""),
    ]
    assert second["players"] == []
    assert third["players"][0]["player_id"] != first["players"][0]["player_id"]


def test_one_pass_number_is_in_one_squad(organiser):
    twice = [team | {"players": [{"name": "Anna Alt", "pass_number": "7"}]} for team in teams(4)]
    error = organiser.refusal("POST", "leagues/", {"name": "North", "teams": twice}, 409)
    assert "Anna Alt is in a squad" in error["message"]


def test_a_clubs_teams_meet_on_the_first_day(organiser):
    clubs = ["Kiel"] * 3 + ["Ulm"] * 2 + [""] * 9
    listed = [team | {"club": club} for team, club in zip(teams(14, 0), clubs, strict=True)]
    season = Season(organiser, [*listed, {"name": "Pik As"}, {"name": "Pik As II"}], days=1)
    matches = [set(match["teams"]) for match in season.days()[0]["matches"]]
    for club in ({"Team Ax", "Team Bx", "Team Cx"}, {"Team Dx", "Team Ex"}, {"Pik As", "Pik As II"}):
        assert any(club <= match for match in matches)


def test_a_changed_squad_plays_the_matches_that_are_not_seated(organiser):
    season = Season(organiser, days=2)
    season.match().do("series", seating="plan")
    players = [{"name": name} for name in ("New", "A2", "A3", "A4", "A1")]
    players[1]["pass_number"] = "17"
    before = season.squad("A")
    step = season.do_for("A", "edit-team", name="Aces", players=players)
    assert entered(season.match(1))[:4] == ["A1", "A2", "A3", "A4"]
    assert entered(season.match(2))[:3] + entered(season.match(2))[-1:] == ["A2", "A3", "A4", "New"]
    assert season.fixture()["teams"][0] == "Aces"
    assert "Aces" in organiser.page(season.match().url + "?ranking=teams")
    season.undo(step)
    assert season.squad("A") == before
    assert entered(season.match(2)) == entered(season.match(1))


def test_teams_come_and_go_until_the_first_match_is_seated(organiser):
    season = Season(organiser, days=1)
    season.do("add-teams", teams=teams(6)[4:])
    assert "Team Ex is not in the fixtures" in organiser.page(season.desk)
    season.do_for("A", "remove-team")
    assert season.days() == organiser.api("GET", "tournaments/") == []
    season.do("draw", days=1)
    season.do("set-game", series=2)
    assert len(season.fixture()["teams"]) == 5
    assert len(organiser.api("GET", season.match().route + "series/")) == 2
    season.match().do("series", seating="plan")
    remove = f"teams/{season.squad('B')['id']}/remove-team"
    for action, body in [("draw", {}), ("set-game", {}), (remove, {}), ("add-teams", {"teams": teams(1)})]:
        assert season.refused(action, 409, **body)["code"] == "season-begun"


def test_a_change_says_what_it_costs_in_fairness(organiser):
    season = Season(organiser, teams(4, 0), first_day="2026-03-07", weeks_apart=1)
    first, second = season.fixture(1)["host"], season.fixture(2)["host"]
    assert f"{second}: then 2 matches at home" in organiser.page(season.desk + "matches/1/1/edit-match/")
    step = season.do("matches/1/1/edit-match", host=second)
    cost = f"2 for {second}, where 1 is usual. Matches at home: 0 for {first},"
    assert cost in step["message"]
    assert f"2 for {second}" in organiser.page(season.desk + "fixtures/")
    season.undo(step)
    assert "All host equally often" in organiser.page(season.desk + "fixtures/")
    assert "days 1 and 2 fall on one date" in season.do("days/1/edit-day", date="2026-03-14")["message"]
    assert "costs nothing" in season.do("days/5/edit-day", venue="Town hall")["message"]
    assert (season.fixture(1)["date"], season.fixture(5)["venue"]) == ("2026-03-14", "Town hall")


def test_matches_follow_the_leagues_name_and_privacy(organiser):
    season = Season(organiser, days=1)
    season.do("settings", name="South", public=False)
    assert organiser.api("GET", season.match().route)["name"] == "South, day 1, match 1"
    assert Person().call("GET", season.match().route).status_code == 404


def test_next_season_follows_from_the_tables(organiser):
    upper = Season(organiser, teams(4), "upper", name="Upper 2026/27", days=1, series=1)
    lower = Season(organiser, teams(8)[4:], "lower", name="Lower 2026", days=1, series=1)
    upper.do("promotion", relegated=1)
    lower.do("promotion", promoted=1, above="upper")
    assert upper.refused("promotion", above="lower")["code"] == "circle"
    upper.match().play(100, 400, 300, 200)
    lower.match().play(100, 400, 300, 200)
    assert [line["zone"] for line in upper.standings()] == [None, None, None, "relegation"]
    assert [line["zone"] for line in lower.standings()] == ["promotion", None, None, None]
    for old, name, letters in ((lower, "Lower 2027", "GHEA"), (upper, "Upper 2027/28", "BCDF")):
        made = old.do("next-season")
        squads = organiser.api("GET", f"leagues/{made['slug']}/teams/")
        assert (made["name"], "".join(each["name"][5] for each in squads)) == (name, letters)
    assert squads[3]["players"] == lower.squad("F")["players"]
    assert "Upper 2027/28" in organiser.page("/l/lower-2027/desk/table/")


def test_a_club_without_leagues_is_not_shown_any(organiser):
    assert "eague" not in organiser.page("/")
    Season(organiser, first_day="2120-03-07")
    page = organiser.page("/")
    assert "/l/north/desk/" in page
    assert "day 1, match 1" not in page


def test_dates_without_teams_are_not_dropped_in_silence(organiser):
    typed = {"name": "North", "game": "skat", "series": 3, "first_day": "2120-03-07"}
    page = organiser.pages.post("/club/new-league/", typed, follow=True).text
    assert "Give the match days again" in page
