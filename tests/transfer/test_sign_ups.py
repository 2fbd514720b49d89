"""A list of sign-ups: start numbers, teams and who has paid."""

import pytest
from django.urls import reverse

from scorekeeper.clubs.models import Player
from tests.support.days import Day
from tests.transfer.lists import faults, send
from tests.transfer.test_pages import preview
from tournaments.events.models import Entrant, Team
from tournaments.money.models import Payment
from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.sign_ups import SignUpList

HEAD = "Startnr;Name;Verein;Mannschaft;bezahlt\n"
LIST = (
    HEAD
    + "17;Ida Lau;Kiel;Möwen;ja\n4;Jan Ott;Kiel;möwen;4,50 €\n5;;;;\n;Bo Ek;;Solo;nein\n120;Cy Dorn;;;x\n"
)


@pytest.fixture
def cup(organiser):
    return Day(organiser, 0)


def read(text):
    return SignUpList(text.encode(), Hints())


def numbers():
    return {each.name: each.start_number for each in Entrant.objects.all()}


def teams():
    return {
        (team.kind, team.name): [each.entrant.name for each in team.memberships.all()]
        for team in Team.objects.all()
    }


def paid():
    return sorted(Payment.objects.values_list("entrant__start_number", "amount"))


def test_all_five_columns_are_read_and_one_undo_takes_them_back(cup, organiser):
    assert send(organiser, "import-players", LIST, 409, tournament="cup")["error"]["code"] == "which-fee"
    answer = send(organiser, "import-players", LIST, tournament="cup", entry_fee="10")
    assert answer["notes"] == ["These teams have only one player, and are left out: Solo."]
    assert numbers() == {"Jan Ott": 4, "Ida Lau": 17, "Cy Dorn": 120, "Bo Ek": 121}
    assert teams() == {("team", "Möwen"): ["Ida Lau", "Jan Ott"]}
    assert paid() == [(4, 450), (17, 1000), (120, 1000)]
    cup.undo(answer)
    assert (Player.objects.count(), teams(), paid()) == (0, {}, [])


def test_a_list_that_has_grown_is_imported_again(cup, organiser):
    send(organiser, "import-players", LIST, tournament="cup", entry_fee="10")
    assert send(organiser, "import-players", LIST, tournament="cup")["step"] is None
    grown = HEAD + "4;Ida Lau;Kiel;Möwen;ja\n17;Jan Ott;Kiel;Möwen;\n9;Bo Ek;;Möwen;3.1.\n121;Di Fux;;;"
    answer = send(organiser, "import-players", grown, tournament="cup")
    assert numbers() == {"Ida Lau": 4, "Bo Ek": 9, "Jan Ott": 17, "Cy Dorn": 120, "Di Fux": 121}
    assert teams() == {("team", "Möwen"): ["Ida Lau", "Jan Ott", "Bo Ek"]}
    assert paid() == [(4, 1000), (9, 1000), (17, 450), (120, 1000)]
    cup.undo(answer)
    assert numbers() == {"Jan Ott": 4, "Ida Lau": 17, "Cy Dorn": 120, "Bo Ek": 121}


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("Startnr;Name\n30;Ida\n2;Jan", "A3", "2 belongs to Player B"),
        ("Startnr;Name\n30;Ida\n30;Jan", "A3", "30 is in row 2 too"),
        ("Name;Tandem\nIda;T\nJan;T\nBo;T", "B4", "A pair has two"),
        ("Name;bezahlt\nIda;vielleicht", "B2", "not yes, no or an amount"),
        ("Name;bezahlt\nIda;5 Gänse", "B2", "not an amount"),
    ],
)
def test_a_fault_is_placed_and_nothing_is_stored(day, organiser, text, cell, cause):
    error = send(organiser, "import-players", text, 400, tournament="cup", entry_fee="5")["error"]
    assert error["field"] == cell
    assert cause in error["message"]
    assert Player.objects.count() == 8


def test_one_player_in_a_team_a_tandem_and_a_mixed_pair(cup, organiser):
    text = "Name;Verein;Team;Tandem;Mixed\nIda;Kiel;x;Bo;M1\nJan;Kiel;ja;;M1\nBo;Ulm;nein;;"
    send(organiser, "import-players", text, tournament="cup")
    assert teams() == {
        ("team", "Kiel"): ["Ida", "Jan"],
        ("pair", "Ida / Bo"): ["Ida", "Bo"],
        ("mixed", "M1"): ["Ida", "Jan"],
    }


@pytest.mark.parametrize(("size", "names"), [(4, {"Kiel 1", "Ulm 1"}), (2, {"1"})])
def test_a_number_that_several_clubs_give_their_teams(size, names):
    lines = [f"{club} {letter};{club};1" for club in ("Kiel", "Ulm") for letter in "ABCD"[:size]]
    assert {row["team"] for row in read("\n".join(["Name;Verein;Mannschaft", *lines])).as_json()} == names


def test_a_one_is_yes_unless_it_stands_among_amounts():
    assert [row["paid"] for row in read("Name;Paid\nIda;1\nJan;0").as_json()] == [True, False]
    assert [row["paid"] for row in read("Name;Paid\nIda;1\nJan;5").as_json()] == ["1", "5"]
    assert faults(read("Startnr;Name;Paid\n3;;x")) == [("no-name", "B2")]


def test_the_preview_names_what_is_left_out_and_asks_for_the_fee(cup, organiser):
    text = "Nr.;" + HEAD.strip() + ";Essen\n1;17;Ida Lau;Kiel;;ja;Gans"
    url, page = preview(organiser, reverse("import-players", args=["cup"]), pasted=text)
    assert "These columns are left out: A (Nr.), G (Essen)." in page
    assert 'name="expected" id="id_expected" checked' in page
    assert "Say how much it is" in preview(organiser, url, store="")[1]
    preview(organiser, url, store="", entry_fee="7,50", expected="on")
    assert (paid(), Entrant.objects.get().present) == ([(17, 750)], False)
    _url, page = preview(organiser, reverse("import-club-players"), pasted=text)
    assert "page of players: B (Startnr), E (Mannschaft), F (bezahlt)." in page
