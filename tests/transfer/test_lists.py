import datetime

import pytest

from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.support.days import Day
from tests.transfer.lists import send
from tournaments.events.models import Entrant, Tournament

PLAYERS = "Name;Verein;Geboren;Geschlecht;Lesung\nIda Lau;Kiel;17.02.1949;w;ida\nJan Ott;;;m;\n"
WIDE = "Name;Serie 1;Serie 2\nIda Lau;900;300\nJan Ott;-40;\nUwe Alt;700;800\n"
TABLES = "name,series,table,total,won,lost\nA,1,4,900,9,1\nB,1,4,500,6,2\nC,1,4,-40,1,3\nD,1,2,700,8,0\n"


def standings(person, slug):
    lines = person.api("GET", f"tournaments/{slug}/standings/")["standings"]
    return [(line["player"], line["total"], line["won"], line["lost"]) for line in lines]


def test_players_are_entered_once_and_can_be_undone(organiser):
    day = Day(organiser, ["jan ott"])
    answer = send(organiser, "import-players", PLAYERS, tournament="cup")
    ida = Entrant.objects.get(start_number=2).player
    assert (ida.name, ida.home_club, ida.born, ida.categories, ida.reading) == (
        "Ida Lau",
        "Kiel",
        datetime.date(1949, 2, 17),
        ["women"],
        "ida",
    )
    assert send(organiser, "import-players", PLAYERS, tournament="cup")["step"] is None
    assert Player.objects.count() == Entrant.objects.count() == 2
    day.undo(answer)
    assert Player.objects.get().name == "jan ott"


def test_a_known_player_gains_details_and_loses_none(organiser, club):
    Player.objects.create(club=club, name="Ida Lau", home_club="Ulm", born=datetime.date(1949, 2, 17))
    send(organiser, "import-players", PLAYERS)
    ida = Player.objects.get(name="Ida Lau")
    assert (ida.home_club, ida.reading) == ("Ulm", "ida")


def test_two_members_of_one_name_are_asked_about(organiser, club, day):
    Player.objects.create(club=club, name="Jan Ott", home_club="Kiel")
    other = Player.objects.create(club=club, name="Jan Ott", home_club="Ulm")
    error = send(organiser, "import-players", PLAYERS, 400, tournament="cup")["error"]
    assert (error["code"], error["field"]) == ("which-player", "A3")
    assert not Player.objects.filter(name="Ida Lau").exists()
    send(organiser, "import-players", PLAYERS, tournament="cup", matches=[f"3={other.pk}"])
    assert other.entrants.count() == 1


@pytest.mark.parametrize(("answer", "count"), [("same", 1), ("new", 2)])
def test_a_name_twice_in_a_list_is_asked_about(organiser, answer, count):
    assert send(organiser, "import-players", "Jan Ott\nJan Ott", 400)["error"]["field"] == "A2"
    send(organiser, "import-players", "Jan Ott\nJan Ott", matches=[f"2={answer}"])
    assert Player.objects.count() == count


def test_namesakes_whom_their_clubs_tell_apart(organiser):
    for _time in range(2):
        send(organiser, "import-players", "name,club\nJan Ott,Kiel\nJan Ott,Ulm")
    assert Player.objects.count() == 2


def test_a_dry_run_stores_nothing(organiser):
    assert send(organiser, "import-players", "Jan Ott", dry_run=True)["rows"] == [
        {"name": "Jan Ott", "club": None, "born": None, "pass_number": None}
    ]
    assert not Player.objects.exists()


def test_results_without_tables_have_no_opponents(organiser):
    assert send(organiser, "import-results", WIDE)["tournaments"] == ["spring"]
    assert standings(organiser, "spring") == [
        ("Uwe Alt", 1500, 0, 0),
        ("Ida Lau", 1200, 0, 0),
        ("Jan Ott", -40, 0, 0),
    ]
    assert Tournament.objects.get().finished
    assert [len(sheet.names) for sheet in Sheet.objects.all()] == [1] * 5
    sheet = Sheet.objects.first().get_absolute_url()
    for url in ("/t/spring/", "/t/spring/desk/", "/t/spring/players/1/", sheet):
        assert "spring" in organiser.page(url)


def test_results_keep_their_tables(organiser):
    send(organiser, "import-results", TABLES, tournament="old", date="2019-05-04")
    tables = organiser.api("GET", "tournaments/old/series/")[0]["tables"]
    assert [(table["number"], table["players"]) for table in tables] == [(2, ["D"]), (4, ["A", "B", "C"])]
    assert standings(organiser, "old")[0] == ("A", 900, 9, 1)
    assert Tournament.objects.get().date == datetime.date(2019, 5, 4)


@pytest.mark.parametrize("again", [{}, {"name": "Another name"}, {"tournament": "spring"}])
def test_results_twice_add_nothing(organiser, again):
    send(organiser, "import-results", WIDE)
    assert send(organiser, "import-results", WIDE, **again)["step"] is None
    assert (Tournament.objects.count(), Sheet.objects.count(), Player.objects.count()) == (1, 5, 3)


def test_dates_make_several_tournaments_and_a_late_fault_stores_none(organiser):
    text = "Datum;Name;Punkte\n05.01.2024;Ida;10\n12.01.2024;Ida;20\n"
    assert len(send(organiser, "import-results", text)["tournaments"]) == 2
    changed = "Datum;Name;Punkte\n19.01.2024;Uwe;5\n12.01.2024;Ida;21\n"
    error = send(organiser, "import-results", changed, 400)["error"]
    assert (error["code"], error["field"]) == ("other-results", "C3")
    assert (Tournament.objects.count(), Player.objects.count()) == (2, 1)


def test_results_go_into_a_tournament_that_has_series_left(organiser):
    day = Day(organiser, ["Jan Ott"])
    send(organiser, "import-results", WIDE, tournament="cup")
    assert day.points() == {3: 1500, 2: 1200, 1: -40}
    assert len(day.seat()) == 1


def test_limits_of_a_tournament(organiser, day):
    names = "\n".join(f"Player {number}" for number in range(1993))
    assert (
        send(organiser, "import-players", names, 400, tournament="cup")["error"]["code"] == "too-many-players"
    )
    assert (
        send(organiser, "import-results", "name,series,total\nA,31,5", 400)["error"]["code"]
        == "too-many-series"
    )
    assert Player.objects.count() == 8


def test_only_a_clubs_organisers_import(day, desk_helper, stranger, outsider):
    for route in ("import-players", "import-results", "import", "restore"):
        send(desk_helper, route, WIDE, 403)
        send(stranger, route, WIDE, 401)
    assert (
        send(outsider, "import-players", WIDE, 400, tournament="cup")["error"]["code"] == "no-such-tournament"
    )
    assert send(outsider, "import-results", WIDE, 400, tournament="cup")["error"]["code"] == "slug-taken"
    assert Player.objects.count() == 8
