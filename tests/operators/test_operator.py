"""The operator's page, and how an organisation comes to be."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from scorekeeper.clubs.models import Club, Operator
from scorekeeper.web import rates
from tests.support.days import Day
from tests.support.joining import accept, can_sign_in, links_on
from tests.support.people import PASSWORD


@pytest.fixture
def operator(organiser):
    return organiser


@pytest.fixture(autouse=True)
def clock_stands_still(monkeypatch):
    """A rate's count starts afresh on the hour."""
    monkeypatch.setattr(rates, "time", lambda: 0)


def invite(operator, name, kind="club"):
    return links_on(operator.pages.post("/operator/invite/", {"name": name, "kind": kind}, follow=True).text)[
        0
    ]


def sign_up(number, address="127.0.0.1", **fields):
    typed = {"club_name": f"Club {number}", "kind": "club", "name": f"Sam {number}", "password": PASSWORD}
    return Client(REMOTE_ADDR=address).post("/sign-up/", typed | fields)


@pytest.mark.parametrize("kind", ["club", "association"])
def test_whoever_accepts_is_the_only_one_in_a_new_organisation(operator, stranger, kind):
    link = invite(operator, "Nord", kind)
    assert Club.objects.count() == 1
    browser = accept(link, "Nina", club_name="Grün Ober")
    founded = Club.objects.get(slug="grun-ober")
    assert founded.kind == kind
    assert [(each.name, each.role) for each in founded.members.all()] == [("Nina", "organiser")]
    assert browser.get("/operator/").status_code == 403
    stranger.page(link, 410)


def test_a_new_club_counts_in_the_money_of_its_founders_language(operator):
    browser = Client(headers={"Accept-Language": "ja"})
    browser.post(invite(operator, "桜"), {"name": "花子", "password": PASSWORD, "club_name": "桜クラブ"})
    assert Club.objects.get(name="桜クラブ").treasury.currency == "JPY"


def test_the_operator_withdraws_only_invitations_to_found(operator, outsider, stranger):
    link = invite(operator, "Nord")
    others = outsider.api("POST", "club/invite/", {"name": "Hanna"})["invitation"]
    assert operator.pages.post("/operator/withdraw-invitation/", {"invitation": others}).status_code == 400
    operator.pages.post("/operator/withdraw-invitation/", {"invitation": others - 1})
    stranger.page(link, 410)


def test_the_page_shows_nothing_private(operator, outsider):
    Day(outsider, ["Adelheid"], name="Secret Cup", public=False)
    outsider.api("POST", "club/invite/", {"name": "Hanna"})
    actions = ("", "withdraw-invitation/", "add/", "remove/", "set-password/")
    pages = "".join(operator.page(f"/operator/{each}") for each in actions)
    assert "Pik Sieben" in pages
    assert [each for each in ("Otto", "Hanna", "Adelheid", "Secret Cup", "/join/") if each in pages] == []


def test_operators_add_and_remove_each_other_but_one_stays(operator, outsider, stranger):
    assert "Nobody signs in as Udo." in operator.pages.post("/operator/add/", {"name": "Udo"}).text
    operator.pages.post("/operator/add/", {"name": "otto"})
    link = invite(operator, "Nord")
    olga, otto = Operator.objects.order_by("pk")
    assert outsider.pages.post("/operator/remove/", {"operator": otto.pk}).status_code == 400
    outsider.pages.post("/operator/remove/", {"operator": olga.pk})
    operator.page("/operator/", 403)
    operator.page("/club/")
    stranger.page(link, 410)


def test_an_operator_needs_no_role(operator, outsider):
    operator.member.delete()
    assert 'href="/operator/"' in operator.page("/")
    accept(invite(operator, "Nord"), "Nina", club_name="Nord")


def test_the_operator_sets_a_password_and_the_club_learns_of_it(operator, outsider):
    operator.pages.post("/operator/set-password/", {"name": "Otto", "password": "schellen-ober-9"})
    assert can_sign_in("Otto", "schellen-ober-9")
    assert "Otto has a new password." in str(outsider.api("GET", "club/log/"))


def test_sign_up_works_only_while_it_is_open(operator, stranger):
    assert sign_up(1).status_code == 403
    operator.pages.post("/operator/sign-up/", {"is_open": "on"})
    assert 'href="/sign-up/"' in stranger.page("/sign-in/")
    assert sign_up(2, kind="association").status_code == 302
    operator.pages.post("/operator/sign-up/")
    assert sign_up(3).status_code == 403
    assert list(
        Club.objects.filter(members__user__username__startswith="Sam").values_list("name", "kind")
    ) == [("Club 2", "association")]


def test_five_sign_up_from_one_address_in_an_hour(operator):
    operator.pages.post("/operator/sign-up/", {"is_open": "on"})
    assert "signs in as Olga already" in sign_up(0, name="Olga").text
    assert [sign_up(number).status_code for number in range(5)] == [302] * 5
    assert "Too many tries" in sign_up(5).text
    assert not User.objects.filter(username="Sam 5").exists()
    assert sign_up(5, "127.0.0.2").status_code == 302


def test_a_hundred_sign_up_in_a_day(operator):
    operator.pages.post("/operator/sign-up/", {"is_open": "on"})
    for _ in range(99):
        rates.ALL_SIGN_UPS.count()
    assert sign_up(1).status_code == 302
    assert "try again tomorrow" in sign_up(2, "127.0.0.2").text
