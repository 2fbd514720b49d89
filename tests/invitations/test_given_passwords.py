"""An organiser who chose a helper's password does not follow that account into another club."""

import pytest
from django.contrib.auth.models import User

from scorekeeper.clubs.models import Member, Operator, Role
from tests.support.joining import can_sign_in, links_on
from tests.support.people import PASSWORD, Person

OWN = "gras-ober-1234"


@pytest.fixture(params=["added", "reset"])
def dora(request, organiser, outsider):
    if request.param == "added":
        outsider.api("POST", "club/add-member/", {"name": "Dora", "password": PASSWORD})
    else:
        Person.of(outsider.member.club, "Dora", Role.DESK)
        outsider.api("POST", "club/set-password/", {"member": "Dora", "password": PASSWORD})
    User.objects.filter(username="Dora").update(email="otto@example.org")
    return Person(Member.objects.get(user__username="Dora"))


def test_joining_another_club_takes_a_password_of_her_own(dora, organiser):
    otto_as_dora = Person(dora.member)
    (link,) = links_on(organiser.api("POST", "club/invite/", {"name": "Dora"})["link"])
    assert "An organiser chose the one you have." in dora.page(link)
    for typed in ({}, {"password": OWN}, {"password": PASSWORD, "current_password": PASSWORD}):
        assert dora.pages.post(link, typed).status_code == 400
    answer = dora.pages.post(link, {"current_password": PASSWORD, "password": OWN}, follow=True)
    assert answer.context["member"].club.name == "Herz Bube"
    assert (can_sign_in("Dora", PASSWORD), can_sign_in("Dora", OWN)) == (False, True)
    assert otto_as_dora.pages.get("/").context["member"] is None
    assert User.objects.get(username="Dora").email == ""


def test_she_becomes_an_operator_only_with_a_new_password(dora, organiser):
    assert "Set a new one first." in organiser.pages.post("/operator/add/", {"name": "Dora"}).text
    organiser.pages.post("/operator/set-password/", {"name": "Dora", "password": OWN})
    organiser.pages.post("/operator/add/", {"name": "Dora"})
    assert Operator.objects.get(user__username="Dora").user.email == ""
