"""Pass numbers, from the API, from lists and on the club's page."""

import pytest

from scorekeeper.clubs.models import Player
from tests.people.persons import edit, id_of
from tests.support.days import Day
from tests.transfer.lists import send


@pytest.fixture
def day(organiser, club):
    Player.objects.create(club=club, name="Ida Lau", pass_number="0042")
    return Day(organiser, [])


def numbers():
    return list(Player.objects.order_by("pk").values_list("name", "pass_number"))


def test_a_pass_number_finds_somebody_who_has_married_and_says_so(day):
    entered = day.do("entrants", name="Ida Berg", pass_number="0042")
    assert (entered["name"], entered["player"]["pass_number"]) == ("Ida Lau", "0042")
    assert entered["note"] == "Ida Berg is taken to be Ida Lau, who has pass number 0042."
    assert (
        day.refused("entrants", 409, name="I. Lau", pass_number="0042", namesake=True)["code"]
        == "entered-already"
    )


def test_a_pass_number_under_a_strangers_name_enters_nobody(organiser, day):
    error = day.refused("entrants", 409, name="Jan Ott", pass_number="0042")
    assert (error["code"], error["field"]) == ("pass-number-taken", "pass_number")
    assert (
        error["message"]
        == f"Pass number 0042 belongs to Ida Lau (record {id_of('Ida Lau')}), not to Jan Ott."
    )
    for second, said in (
        ("Uwe Alt", "7 is given for both Jan Ott and Uwe Alt"),
        ("Ott, Jan", "More than once"),
    ):
        listed = [
            {"name": "Jan Ott", "pass_number": 7},
            {"name": second, "pass_number": "7", "namesake": True},
        ]
        assert said in organiser.refusal("POST", day.route + "entrants/", listed, 409)["message"]
    assert numbers() == [("Ida Lau", "0042")]


def test_one_name_with_two_pass_numbers_is_two_people(organiser, day):
    assert "note" not in day.do("entrants", name="Ida Lau")
    other = day.do("entrants", name="Ida Lau", pass_number="42")
    assert other["note"] == "Ida Lau with pass number 42 is a new player, beside the one with 0042."
    assert day.refused("merge", 409, keep=1, double=2)["code"] == "two-pass-numbers"
    assert (
        Day(organiser, [], "next").do("entrants", name="Ida Lau", pass_number="42")["player"]
        == other["player"]
    )


def test_another_organisations_pass_number_and_name_mean_nothing(day, outsider):
    theirs = Day(outsider, ["Ida Lau"], "theirs")
    assert "note" not in theirs.do("entrants", name="Jan Ott", pass_number="0042")
    assert numbers() == [("Ida Lau", "0042"), ("Ida Lau", ""), ("Jan Ott", "0042")]


def test_a_list_stores_pass_numbers_and_notes_what_disagrees(organiser, day):
    day.do("entrants", name="Jan Ott")
    listed = "Pass-Nr.;Name\n0042;Ida Berg\n007;Jan Ott\n0;Uwe Alt\n0;Eva Alt\n007;Ott, Jan\n"
    answer = send(organiser, "import-players", listed)
    assert answer["notes"] == ["Row 2: Ida Berg is taken to be Ida Lau, who has pass number 0042."]
    assert numbers() == [("Ida Lau", "0042"), ("Jan Ott", "007"), ("Uwe Alt", ""), ("Eva Alt", "")]
    assert send(organiser, "import-players", listed)["step"] is None
    day.undo(answer)
    assert numbers() == [("Ida Lau", "0042"), ("Jan Ott", "")]


@pytest.mark.parametrize(
    ("rows", "said", "added"),
    [
        (
            "1;Uwe Alt\n0042;Jan Ott",
            "Pass number 0042 belongs to Ida Lau",
            [("Uwe Alt", "1"), ("Jan Ott", "")],
        ),
        ("1;Uwe Alt\n1;Jan Ott", "given for both Uwe Alt and Jan Ott", [("Uwe Alt", "1"), ("Jan Ott", "")]),
    ],
)
def test_a_list_asks_about_one_pass_number_with_two_names(organiser, day, rows, said, added):
    error = send(organiser, "import-players", f"Pass;Name\n{rows}", 400)["error"]
    assert (error["code"], error["field"]) == ("which-player", "B3")
    assert said in error["message"]
    send(organiser, "import-players", f"Pass;Name\n{rows}", matches=["3=new"])
    assert numbers()[1:] == added


def test_the_organiser_can_overrule_a_pass_number(organiser, day):
    send(organiser, "import-players", "Pass;Name\n0042;Ida Berg", matches=["2=new"])
    assert numbers() == [("Ida Lau", "0042"), ("Ida Berg", "")]


def test_results_of_namesakes_are_told_apart_by_pass_number(organiser, day):
    send(organiser, "import-results", "Pass;Name;Punkte\n43;Ida Lau;700\n0042;Ida Lau;900", tournament="old")
    assert dict(Player.objects.values_list("pass_number", "seats__total")) == {"0042": 900, "43": 700}


def test_a_pass_number_is_edited_and_follows_a_merge_and_its_undo(organiser, day):
    day.do("entrants", name="Ida Berg")
    taken = {"player": id_of("Ida Berg"), "pass_number": "００４２"}
    assert "belongs to Ida Lau" in organiser.refusal("POST", "club/edit-player/", taken, 409)["message"]
    edit(organiser, "Ida Lau", home_club="Kiel")
    before = list(Player.objects.order_by("pk").values())
    merged = organiser.api(
        "POST", "club/merge-players/", {"keep": id_of("Ida Berg"), "double": id_of("Ida Lau")}
    )
    assert numbers() == [("Ida Berg", "0042")]
    day.undo(merged)
    assert list(Player.objects.order_by("pk").values()) == before


def test_the_desk_asks_for_no_pass_number(organiser, day):
    day.do("entrants", name="Jan Ott")
    for page in ("players/", "enter-players/", "edit-player/?player=1"):
        assert "pass number" not in organiser.page(f"{day.url}desk/{page}").lower()
