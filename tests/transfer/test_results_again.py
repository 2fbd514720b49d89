"""A list of results that meets its own earlier import."""

import pytest
from django.urls import reverse

from scorekeeper.clubs.models import Member, Player
from scorekeeper.sheets.models import Seat
from tests.transfer.lists import as_file, send
from tests.transfer.test_pages import preview
from tournaments.events.models import Tournament
from tournaments.events.services.merging import players_merge

CUP = "Name;Serie 1;Serie 2\nAnna Müller;900;300\nJan Ott;-40;655\nUwe Alt;700;800\nIda Lau;512;77\n"
SEASON = "Name;10.01.2025;17.01.2025\nAnna Müller;900;300\nJan Ott;-40;655\nUwe Alt;700;800\nIda Lau;512;77\n"
GROWN = "Name;10.01.2025;24.01.2025\nAnna Müller;900;5\nJan Ott;-40;6\nUwe Alt;700;\nIda Lau;512;\n"
SMALL = "Name;Punkte\nAnna Müller;3\nJan Ott;2\nUwe Alt;1\nIda Lau;0\n"


def stored():
    return Tournament.objects.count(), Seat.objects.count(), Player.objects.count()


def take(organiser, text, status=200, **fields):
    return send(organiser, "import-results", text, status, **fields)


def merge(organiser):
    jan = Player.objects.get(name="Jan Ott")
    keep = Player.objects.create(club=jan.club, name="Johann Ott")
    players_merge(scope=jan.club, actor=Member.objects.get(), keep=keep, double=jan)


def erase(organiser):
    jan = Player.objects.get(name="Jan Ott")
    organiser.api("POST", "club/erase-player/", {"player": jan.pk, "confirmed": True})


def rename(organiser):
    Tournament.objects.update(name="As the club calls it")


@pytest.mark.parametrize("text", [CUP, SEASON, SMALL], ids=["cup", "season", "small"])
@pytest.mark.parametrize("meanwhile", [merge, erase, rename])
def test_nothing_is_made_twice(organiser, text, meanwhile):
    take(organiser, text, name="Spring", date="2025-01-10")
    meanwhile(organiser)
    before = stored()
    for again in ({"name": "Spring", "date": "2025-01-10"}, {"name": "Copy"}, {"tournament": "other"}):
        answer = take(organiser, text, **again)
        assert (answer["step"], stored()) == (None, before)
        assert "there already" in answer["message"]


@pytest.mark.parametrize(
    "text",
    [
        CUP.replace("Anna Müller", "Müller, Anna"),
        CUP.replace("Uwe Alt;700;800\n", ""),
        "Name;Punkte\nAnna Müller;300\nJan Ott;655\nUwe Alt;800\nIda Lau;77\n",
        SEASON.replace("2025", "2024"),
    ],
    ids=["surname first", "a part", "one series", "other dates"],
)
def test_figures_tell_in_any_shape(organiser, text):
    take(organiser, CUP)
    assert take(organiser, text, name="Copy")["step"] is None
    assert stored() == (1, 8, 4)


@pytest.mark.parametrize("meanwhile", [merge, erase])
def test_a_list_that_has_grown_adds_its_new_evening_to_the_same_people(organiser, meanwhile):
    take(organiser, SEASON)
    jan = Seat.objects.get(total=-40)
    meanwhile(organiser)
    jan.refresh_from_db()
    message = take(organiser, GROWN, name="Copy")["message"]
    assert message.startswith("2 results are imported. 4 results are there already")
    assert stored() == (3, 10, 4)
    assert Seat.objects.get(total=6).player == jan.player


def test_a_further_series_joins_its_tournament(organiser):
    take(organiser, "Name;Serie 1\nAnna Müller;900\nJan Ott;-40\nUwe Alt;700\nIda Lau;512\n")
    take(organiser, CUP, name="Copy")
    assert stored() == (1, 8, 4)


def test_an_erased_person_gains_no_details(organiser):
    text = "Name;Verein;Punkte\nJan Ott;Kiel;900\nUwe Alt;;700\nIda Lau;;512\n"
    take(organiser, text)
    erase(organiser)
    take(organiser, text, name="Copy")
    assert not Player.objects.exclude(home_club="").exists()


def test_one_corrected_figure_does_not_make_the_rest_twice(organiser):
    take(organiser, CUP)
    error = take(organiser, CUP.replace("655", "656"), 400, name="Copy")["error"]
    assert (error["code"], error["field"]) == ("nearly-there", "C3")
    assert stored() == (1, 8, 4)


@pytest.mark.parametrize(
    ("second", "fields"),
    [
        ("Name;Punkte\nA;3\nB;2\nC;1\nD;0\n", {}),
        ("Name;Punkte\nAnna Müller;2\nJan Ott;3\nUwe Alt;1\nIda Lau;0\n", {}),
        (SMALL.replace("Punkte", "17.01.2025"), {}),
        (SMALL, {"again": True}),
    ],
    ids=["other people", "other places", "another evening", "said to be other"],
)
def test_small_figures_may_come_again_by_chance(organiser, second, fields):
    take(organiser, SMALL, date="2025-01-10")
    take(organiser, second, name="Second", **fields)
    assert stored()[:2] == (2, 8)


def test_another_clubs_results_say_nothing(organiser, outsider):
    take(organiser, CUP)
    assert take(outsider, CUP)["message"] == "8 results are imported."


def test_the_message_says_all_that_changed(organiser):
    take(organiser, "Name;Serie 1\nIda Lau;900")
    assert "Nothing is added" in take(organiser, "Name;Serie 1\nIda Lau;900\nJan Ott;")["message"]
    assert stored() == (1, 1, 1)
    message = take(organiser, "Name;Verein;Serie 1\nIda Lau;Kiel;900")["message"]
    assert message.startswith("1 player's record gains details.")


def test_a_name_written_surname_first_is_the_known_player(organiser):
    send(organiser, "import-players", "Anna Müller")
    take(organiser, "Name;Punkte\nMüller, Anna;5")
    assert Player.objects.get().name == "Anna Müller"


def test_the_preview_says_what_is_there(organiser):
    take(organiser, SEASON, name="Fridays")
    said = "4 results are there already, in “Fridays”"
    page = preview(organiser, reverse("import-results"), file=as_file(GROWN))[1]
    assert said in page
    assert page.count(">there already<") == 4
    assert take(organiser, GROWN, dry_run=True)["notes"][0].startswith(said)


@pytest.mark.parametrize(("ticked", "status"), [({}, 404), ({"public": "on"}, 200)])
def test_results_are_private_unless_published_in_the_preview(organiser, stranger, ticked, status):
    url, page = preview(organiser, reverse("import-results"), file=as_file(CUP))
    assert "Publish these results" in page
    assert 'id="id_public" checked' not in page
    assert 'name="public"' in page
    preview(organiser, url, store="", name="Old", date="2020-10-03", **ticked)
    assert stranger.call("GET", "tournaments/old/standings/").status_code == status


def test_results_sent_to_the_api_are_private_unless_it_says_public(organiser):
    take(organiser, CUP, name="One")
    take(organiser, SMALL, name="Two", public=True)
    assert dict(Tournament.objects.values_list("name", "public")) == {"One": False, "Two": True}


def test_the_preview_asks_for_a_missing_year(organiser):
    url, page = preview(organiser, reverse("import-results"), pasted="Name\tDez\tJan\nIda Lau\t5\t6")
    assert "Year of the first evening" in page
    preview(organiser, url, store="", name="Winter", year="2024")
    assert [str(each.date) for each in Tournament.objects.order_by("date")] == ["2024-12-01", "2025-01-01"]


def test_players_in_columns_are_stored_each_with_their_own_results(organiser):
    take(organiser, "Datum;Jan;Ida Lau\n10.01.2025;5;6\n17.01.2025;;7\n")
    assert sorted(Seat.objects.values_list("player__name", "total")) == [
        ("Ida Lau", 6),
        ("Ida Lau", 7),
        ("Jan", 5),
    ]
