"""The club's records of its players, as the desk's steps make, change and delete them."""

import pytest

from scorekeeper.clubs.models import Club, Player
from tests.deleted.emptying import delete_for_good
from tests.support.days import Day
from tournaments.demo.services.making import demo_make
from tournaments.events.models import Team, Tournament


def known():
    return sorted(Player.objects.values_list("name", flat=True))


def edit(organiser, called, **details):
    organiser.api("POST", "club/edit-player/", {"player": Player.objects.get(name=called).pk, **details})


def test_a_tournament_with_a_bye_can_be_deleted(organiser):
    day = Day(organiser, 5, game="casino")
    day.seat(bye=True)
    day.do("delete", name="Winter Cup")
    delete_for_good(organiser)
    assert not Tournament.objects.exists()
    assert known() == []


@pytest.mark.parametrize("removing", [True, False])
def test_only_a_mere_name_that_was_new_goes_with_its_entry(organiser, removing):
    Player.objects.create(club=Club.objects.get(), name="Anna Berg")
    day = Day(organiser, ["Anna Berg", "Bo Ek", "Cy Dorn", "Di Fux"])
    day.do("edit-player", player=2, born="1950-01-01")
    edit(organiser, "Cy Dorn", hidden=True)
    day.do("edit-player", player=4, home_club="Kiel")
    if removing:
        for number in (1, 2, 3, 4):
            day.do("remove-player", player=number)
    else:
        day.do("delete", name="Winter Cup")
        delete_for_good(organiser)
    assert known() == ["Anna Berg", "Bo Ek", "Cy Dorn"]


def test_a_removed_player_can_be_erased_from_the_log(organiser):
    day = Day(organiser, ["Anna Berg", "Bo Ek"])
    day.do("edit-player", player=1, born="1950-01-01")
    day.do("remove-player", player=1)
    anna = Player.objects.get(name="Anna Berg")
    organiser.api("POST", "club/erase-player/", {"player": anna.pk, "confirmed": True})
    assert b"Anna Berg" not in organiser.call("GET", day.route + "export/").content


def test_a_demo_takes_all_its_invented_players_with_it(organiser):
    demo = demo_make(club=Club.objects.get(), players=8, series=1)
    Player.objects.update(categories=["women"])
    organiser.api("POST", "tournaments/demo/delete/", {"name": demo.name})
    delete_for_good(organiser)
    assert known() == []


@pytest.mark.parametrize("merging", [True, False])
def test_a_pair_keeps_no_former_name(organiser, stranger, merging):
    day = Day(organiser, ["Hanni Sommer", "Bo Ek", "Johanna Winter" if merging else "Cy Dorn"])
    day.do("add-team", kind="pair", players=[1, 2])
    if merging:
        day.do("merge", keep=3, double=1)
    else:
        day.do("edit-player", player=1, name="Johanna Winter")
    edit(organiser, "Johanna Winter", hidden=True)
    assert stranger.api("GET", day.route + "standings/")["pairs"][0]["team"] == "Anonymous / Bo Ek"


def test_a_former_name_that_was_cut_off_is_replaced_too(organiser):
    day = Day(organiser, ["A" * 90, "Hanni Sommer"])
    day.do("add-team", kind="pair", players=[1, 2])
    day.do("edit-player", player=2, name="Jo Lu")
    assert Team.objects.get().name == "A" * 90 + " / Jo Lu"


@pytest.mark.parametrize(("first", "later"), [("山田 花子", "山田花子"), ("Sean O\u2019Neil", "Sean O'Neil")])
def test_two_spellings_of_a_typed_name_are_one_player(organiser, first, later):
    Day(organiser, [first])
    Day(organiser, [later], slug="next")
    assert known() == [first]


@pytest.mark.parametrize(("records", "told"), [(1, False), (2, True)])
def test_the_desk_is_told_when_a_name_fits_several_known_players(organiser, records, told):
    Day(organiser, ["Jo Lu"] * records)
    day = Day(organiser, [], slug="next")
    page = organiser.pages.post(day.url + "desk/enter-players/", {"names": "Jo Lu"}, follow=True)
    assert ("More than one player is now called Jo Lu." in page.text) == told


@pytest.mark.parametrize("born", ["0001-01-01", "9999-12-31"])
def test_a_date_of_birth_that_nobody_has_is_refused(day, born):
    assert day.refused("edit-player", player=1, born=born)["field"] == "born"


def test_an_unknown_player_is_the_first_fault(organiser):
    assert organiser.refusal("POST", "club/edit-player/", {"player": 999}, 400)["field"] == "player"
