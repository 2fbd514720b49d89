"""An organiser's invitations."""

import datetime
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Operator, Role
from scorekeeper.invitations.services import invitation_accept
from scorekeeper.organisations.models import Invitation
from tests.support.joining import accept, can_sign_in, links_on
from tests.support.people import PASSWORD, Person


def invite(organiser, name="Hanna", **more):
    return urlsplit(organiser.api("POST", "club/invite/", {"name": name, **more})["link"]).path


def roles_in(organiser):
    return {each["name"]: each["role"] for each in organiser.api("GET", "club/")["members"]}


@pytest.mark.parametrize(("asked", "role"), [({}, "desk"), ({"new_role": "organiser"}, "organiser")])
def test_a_link_gives_its_role_once(organiser, stranger, asked, role):
    link = invite(organiser, **asked)
    assert "Olga invites you" in stranger.page(link)
    assert "Herz Bube" in accept(link, "Hanni").get("/").text
    assert can_sign_in("Hanni", PASSWORD)
    assert stranger.pages.post(link, {"name": "Mallory", "password": PASSWORD}).status_code == 410
    assert roles_in(organiser) == {"Olga": "organiser", "Hanni": role}
    assert Operator.objects.count() == 1
    assert "Hanni has joined, by the invitation for Hanna." in organiser.page("/club/log/")


def test_of_two_who_have_opened_it_only_one_joins(organiser, outsider):
    invite(organiser)
    first, second = Invitation.objects.get(), Invitation.objects.get()
    invitation_accept(invitation=first, user=User.objects.create_user("Hanna"))
    with pytest.raises(Conflict):
        invitation_accept(invitation=second, user=outsider.member.user)
    assert set(roles_in(organiser)) == {"Olga", "Hanna"}


def test_it_lasts_seven_days(organiser, stranger):
    link = invite(organiser)
    Invitation.objects.update(expires=F("expires") - datetime.timedelta(days=6, hours=23))
    stranger.page(link)
    Invitation.objects.update(expires=F("expires") - datetime.timedelta(hours=1))
    stranger.page(link, 410)
    assert organiser.api("GET", "club/invitations/") == {"invitations": []}
    invite(organiser, "Ida")
    assert Invitation.objects.get().name == "Ida"


def test_only_its_own_club_sees_and_withdraws_it(organiser, outsider, stranger):
    link = invite(organiser)
    [listed] = organiser.api("GET", "club/invitations/")["invitations"]
    assert outsider.api("GET", "club/invitations/") == {"invitations": []}
    assert "Hanna" not in outsider.page("/club/") + outsider.page("/club/withdraw-invitation/")
    outsider.refusal("POST", "club/withdraw-invitation/", {"invitation": listed["id"]})
    stranger.page(link)
    organiser.api("POST", "club/withdraw-invitation/", {"invitation": listed["id"]})
    stranger.page(link, 410)


def test_what_the_database_holds_is_no_link(organiser, stranger, settings):
    link = invite(organiser)
    seed = Invitation.objects.get().seed
    stranger.page(f"/join/{seed}/", 410)
    stranger.page(f"/join/{seed}-{'0' * 24}/", 410)
    settings.SECRET_KEY = "another installation's"
    stranger.page(link, 410)


def test_an_organiser_who_is_removed_keeps_no_way_back(organiser, club, stranger):
    paula = Person.of(club, "Paula", Role.ORGANISER)
    invite(organiser)
    own = invite(paula, "Ida", new_role="organiser")
    assert links_on(paula.page("/club/")) == [own]
    organiser.api("POST", "club/remove-member/", {"member": "Paula"})
    stranger.page(own, 410)


def test_a_taken_name_or_a_weak_password_does_not_use_it_up(organiser, stranger):
    link = invite(organiser)
    taken = stranger.pages.post(link, {"name": "olga", "password": PASSWORD})
    assert (taken.status_code, "Somebody signs in as olga already." in taken.text) == (400, True)
    assert stranger.pages.post(link, {"name": "Hanna", "password": "password"}).status_code == 400
    accept(link, "Hanna")


def test_somebody_with_an_account_signs_in_and_accepts_with_it(organiser, outsider):
    link, browser = invite(organiser), Client()
    assert f"/sign-in/?next={link}" in browser.get(link).text
    assert browser.post("/sign-in/", {"username": "Otto", "password": PASSWORD, "next": link}).url == link
    assert "<h1>Herz Bube</h1>" in browser.post(link, follow=True).text
    assert roles_in(organiser)["Otto"] == "desk"
    assert roles_in(outsider) == {"Otto": "organiser"}


def test_trying_the_link_oneself_leaves_it_open_and_a_helper_can_rise(organiser, desk_helper):
    link = invite(organiser, "Dirk", new_role="organiser")
    assert "stays open" in organiser.pages.post(link).text
    desk_helper.pages.post(link)
    assert roles_in(organiser) == {"Olga": "organiser", "Dirk": "organiser"}


def test_a_laptop_with_one_club_shows_nothing_of_all_this(organiser, stranger, settings):
    def addresses_shown():
        pages = organiser.page("/") + organiser.page("/club/") + stranger.page("/sign-in/")
        offered = ("/operator/", "/account/", "/club/invite/", "/password/", "/sign-up/")
        return [each for each in offered if f'href="{each}"' in pages]

    settings.IS_SERVER = False
    assert addresses_shown() == []
    settings.IS_SERVER = True
    assert addresses_shown() == ["/operator/", "/account/", "/club/invite/"]
