"""The first start, signing in, and desk helpers."""

from scorekeeper.clubs.models import Club
from scorekeeper.organisations.services import organiser_find_or_make, setup_key
from tests.support.days import GRAND_WON
from tests.support.people import PASSWORD
from tournaments.events.models import Tournament

SETUP = {"club_name": "Herz Bube", "name": "Olga", "password": PASSWORD}


def test_the_setup_link_works_once_and_offers_a_demo(stranger, client):
    link = f"/setup/{setup_key()}/"
    stranger.page("/setup/guess/", 404)
    assert "too short" in stranger.pages.post(link, SETUP | {"password": "kurz"}).text
    assert "New tournament" in stranger.pages.post(link, SETUP | {"demo": "on"}, follow=True).text
    assert Tournament.objects.get().finished
    again = client.post(link, SETUP | {"name": "Eve"}, follow=True)
    assert "used up" in again.text
    assert [member.name for member in Club.objects.get().members.all()] == ["Olga"]


def test_setting_up_takes_over_what_a_command_made(stranger):
    organiser_find_or_make(name="olga")
    stranger.pages.post(f"/setup/{setup_key()}/", SETUP)
    club = Club.objects.get()
    assert (club.name, club.members.count(), setup_key()) == ("Herz Bube", 1, None)


def test_a_desk_helper_signs_in_and_can_only_enter_results(day, organiser, stranger):
    sheet = day.seat()[0]
    organiser.pages.post("/club/add-member/", {"name": "dirk", "password": PASSWORD, "new_role": "desk"})
    assert (
        "do not belong together"
        in stranger.pages.post("/sign-in/", {"username": "dirk", "password": "x"}).text
    )
    assert stranger.pages.post("/sign-in/", {"username": "Dirk", "password": PASSWORD}).status_code == 302
    assert "Save the deal" in stranger.page(f"/sheets/{sheet}/")
    stranger.page(day.url + "desk/paper/")
    for url in ("/club/", day.url + "desk/players/", day.url + "desk/finish/"):
        stranger.page(url, 403)


def test_a_name_signs_in_only_one_person(organiser):
    assert (
        organiser.refusal("POST", "club/add-member/", {"name": "OLGA", "password": PASSWORD})["field"]
        == "name"
    )


def test_what_a_removed_helper_entered_stays(day, organiser, desk_helper):
    sheet = day.seat()[0]
    desk_helper.api("POST", f"sheets/{sheet}/deals/", {"number": 1, "deal": GRAND_WON | {"declarer": 2}})
    organiser.api("POST", "club/remove-member/", {"member": "Dirk"})
    desk_helper.refusal("GET", "tournaments/", status=401)
    assert organiser.api("GET", f"sheets/{sheet}/entries/")[0]["author"] == "Dirk"
    assert organiser.refusal("POST", "club/remove-member/", {"member": "Olga"})["code"] == "own-account"
