"""Line-ups, seating and substitutes."""

from collections import Counter

import pytest

from scorekeeper.clubs.models import Player
from tests.captains.matches import Match, meetings
from tests.support.days import CLUBS_LOST, GRAND_WON


def assert_fair(match, sizes):
    tables = match.tables()
    assert [len(table["players"]) for table in tables] == sizes * 3
    assert set(meetings(tables).values()) == {1}
    assert all(one[0] != other[0] for one, other in meetings(tables))
    lists_kept = Counter(table["players"][0][0] for table in tables)
    assert len(lists_kept) == len({name[0] for table in tables for name in table["players"]})
    assert max(lists_kept.values()) - min(lists_kept.values()) <= 1


@pytest.mark.parametrize(
    ("count", "short", "absent", "sizes"),
    [
        (4, "", "", [4, 4, 4, 4]),
        (4, "B", "", [4, 4, 4, 3]),
        (4, "", "C", [3, 3, 3, 3]),
        (5, "", "", [4, 4, 4, 4, 4]),
        (5, "A", "", [4, 4, 4, 4, 3]),
        (5, "", "E", [4, 4, 4, 4]),
    ],
)
def test_each_table_has_one_of_each_team_and_the_teams_take_turns(organiser, count, short, absent, sizes):
    match = Match.first_of(organiser, count)
    for team in short:
        match.line_up(team, f"{team}1", f"{team}3", f"{team}5")
    for team in absent:
        match.line_up(team, absent=True)
    for _series in range(3):
        match.do("series", seating="plan", despite_open_tables=True)
    assert_fair(match, sizes)


def test_an_absent_team_gets_nothing_and_a_team_of_three_its_points(match):
    match.line_up("A", "A1", "A2", "A3")
    match.line_up("D", absent=True)
    match.play_all(A=100, B=80, C=50)
    assert match.season.table() == [("B", 9, 0, 960), ("A", 6, 3, 900), ("C", 3, 6, 600), ("D", 0, 9, 0)]


def test_a_line_up_needs_three_or_four_and_no_player_of_another_team(match):
    for players in (["A1", "A2"], ["A1", "A2", "A3", "A4", "A5"]):
        assert match.refused("line-up", team="Team Ax", players=players)["code"] == "team-size"
    match.line_up("B", "B1", "B2", "B3", "B4")
    twice = {"team": "Team Ax", "players": ["A1", "A2", "A3"], "others": [{"name": "B1"}]}
    assert match.refused("line-up", 409, **twice)["code"] == "in-a-team"


def test_a_team_without_players_is_not_seated_unasked(organiser):
    match = Match.first_of(organiser)
    squad = organiser.api("GET", "leagues/north/teams/")[0]["id"]
    match.season.do(f"teams/{squad}/edit-team", players=[])
    assert "Team Ax" in match.refused("seat-match", 409)["message"]


def test_between_series_a_substitute_comes_on_and_a_late_player_joins(match):
    match.line_up("B", "B1", "B2", "B3")
    match.do("seat-match")
    match.play_out(A=10, B=100)
    match.line_up("A", "A1", "A2", "A3", "A5")
    match.line_up("B", "B1", "B2", "B3", "B4")
    match.play_all(A=10, B=100)
    seats = Counter(name for table in match.tables() for name in table["players"])
    assert (seats["A4"], seats["A5"], seats["B4"]) == (1, 2, 2)
    assert set(meetings(match.tables()).values()) == {1}
    assert [line[::3] for line in match.season.table()[:2]] == [("B", 1100), ("A", 120)]


def test_in_mid_list_the_team_keeps_the_seats_points_and_each_player_their_own(match):
    match.do("seat-match", whole_match=True)
    table = match.tables(1)[0]
    key, leaver = table["sheet"], table["players"][1]
    sub = f"{leaver[0]}5"
    match.deal(key, GRAND_WON, declarer=2)
    step = match.do("send-on", player=leaver, substitute=sub)
    match.undo(step)
    assert match.tables(1)[0]["players"] == table["players"]
    match.do("send-on", player=leaver, substitute=sub)
    # The substitute has seat 2's turn to deal, and so still gets 30 for the lost game.
    match.deal(key, CLUBS_LOST, declarer=3)
    match.deal(key, GRAND_WON, declarer=5)
    match.deal(key, GRAND_WON, declarer=5)
    assert match.sheet(key)["result"]["finished"]
    match.play_out()
    points = {line["player"]: line["total"] for line in match.standings()["standings"]}
    assert (points[leaver], points[sub]) == (98, 30 + 98 + 98)
    assert (leaver[0], 98 + 226) in [line[::3] for line in match.season.table()]
    later = [name for series in (2, 3) for each in match.tables(series) for name in each["players"]]
    assert (later.count(leaver), later.count(sub)) == (0, 2)


def test_a_paper_list_says_when_the_substitute_came_and_a_league_can_forbid_it(match):
    match.do("seat-match")
    assert match.refused("send-on", player="A1", substitute="A5")["field"] == "after_deal"
    match.do("send-on", player="A1", substitute="A5", after_deal=3)
    table = match.table_of("A5")
    lines = [{"total": {"A1": 300, "A5": 50}.get(name, 0), "won": 0, "lost": 0} for name in table["players"]]
    match.totals(table["sheet"], *lines)
    match.play_out()
    assert match.season.table()[0] == ("A", 3, 0, 350)

    match.season.do("settings", substitutes_in_mid_list=False)
    match.do("seat-match")
    assert match.refused("send-on", 409, player="B1", substitute="B5", after_deal=1)["code"] == "mid-list"
    match.do("send-on", player="B1", substitute="B5", after_deal=0)
    assert len(match.table_of("B5", 2)["players"]) == 4


def test_a_guest_and_a_player_of_another_team_are_let_in_and_flagged(organiser):
    match = Match.first_of(organiser, 8)
    other = Match(organiser, match.season.fixture(1, 2))
    other.do("seat-match")
    team, borrowed = match.teams[0], f"{other.teams[0][5]}1"
    own = [f"{team[5]}1", f"{team[5]}2"]
    match.do("line-up", team=team, players=own, others=[{"name": "Gerd Gast"}, {"name": borrowed}])
    match.do("seat-match")
    assert sorted(match.captains()["flags"]) == sorted(
        [
            f"Gerd Gast is not in the squad of {team}.",
            f"{borrowed} is not in the squad of {team}.",
            f"{borrowed} plays for {team}, and on that day for {other.teams[0]}.",
        ]
    )
    assert organiser.page(match.season.desk).count("check the players") == 2
    assert "Gerd Gast is not in the squad" in organiser.page(match.season.desk + "matches/1/1/")


def test_a_typed_name_neither_shows_nor_changes_the_register(match, club):
    Player.objects.create(club=club, name="Hilde Geheim", pass_number="4711", other_names=["Hilly"])
    known = Player.objects.create(club=club, name="Kurt Kern")
    typed = {"team": "Team Ax", "players": ["A1"], "others": "Xaver; 4711\nHilly\nKurt Kern; 99"}
    page = match.captain().pages.post(match.desk + "match/line-up/", typed, follow=True).text
    assert "A1, Xaver, Hilly, Kurt Kern" in page
    assert "Geheim" not in page
    known.refresh_from_db()
    assert (known.entrants.count(), known.pass_number) == (1, "")


def test_a_captain_cannot_bring_back_a_team_that_the_manager_scored_as_absent(match):
    match.do("seat-match")
    match.season.do("matches/1/1/absent", absent=["Team Ax"])
    assert match.refused("line-up", 409, team="Team Ax", players=["A1", "A2", "A3"])["code"] == "absent"
