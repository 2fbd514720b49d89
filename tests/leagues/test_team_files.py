"""Reading a league's teams from a file."""

import html
import re

import pytest

from tests.leagues.league import Season
from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.teams import TeamList

GERMAN = """Meldung Oberliga

Mannschaft;Verein;Vorname;Nachname;Pass-Nr.;Spiellokal
Herz Dame I;Herz Dame;Käthe;Öztürk;0042;Zur Post
;;Bert;Berg;;
Pik As;;;;;
;;Cleo;Chur;17;
herz dame I;;Dora;Dunk;;
"""


def read(text):
    return TeamList(text.encode("cp1252"), Hints())


def test_a_file_is_shown_and_then_entered(organiser):
    season = Season(organiser, [])
    page = organiser.pages.post("/l/north/files/teams/", {"pasted": GERMAN}).text
    assert organiser.api("GET", season.route + "teams/") == []
    shown = html.unescape(re.search(r"<textarea[^>]*>(.*)</textarea>", page, re.DOTALL)[1])
    organiser.pages.post(season.desk + "add-teams/", {"teams": shown})
    assert [
        (each["name"], each["club"], each["venue"], [(p["name"], p["pass_number"]) for p in each["players"]])
        for each in organiser.api("GET", season.route + "teams/")
    ] == [
        (
            "Herz Dame I",
            "Herz Dame",
            "Zur Post",
            [("Käthe Öztürk", "0042"), ("Bert Berg", ""), ("Dora Dunk", "")],
        ),
        ("Pik As", "", "", [("Cleo Chur", "17")]),
    ]


def test_without_a_column_of_teams_each_club_is_one():
    teams = read("Name,Club\nAnna Alt,Kiel\nBert Berg,Ulm\nCleo Chur,Kiel").teams
    assert [(team.name, len(team.players)) for team in teams] == [("Kiel", 2), ("Ulm", 1)]


def test_a_team_that_is_only_a_number_is_named_after_its_club():
    rows = "Kiel;1;Anna Alt\n;;Bert Berg\n;II;Cleo Chur\nUlm;1;Dora Dunk\nKiel;1;Emil Ernst"
    teams = read("Verein;Mannschaft;Name\n" + rows).teams
    assert [(team.name, team.home_club, len(team.players)) for team in teams] == [
        ("Kiel 1", "Kiel", 3),
        ("Kiel II", "Kiel", 1),
        ("Ulm 1", "Ulm", 1),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Anna Alt;Kiel\nBert Berg;Ulm", "under the headings"),
        ("Name;Pass\nAnna Alt;1", "under the headings"),
        ("Team;Name\n;Anna Alt", "Row 2, column A (Team): The team is missing."),
        ("Team;Name;Pass\nKiel;;17", "Row 2, column B (Name): The name is missing."),
        ("Team;Name\n#REF!;Anna Alt", "Row 2, column A (Team): The formula"),
    ],
)
def test_a_fault_is_named_with_its_place(text, words):
    (fault,) = read(text).faults
    assert words in fault.text.render()
