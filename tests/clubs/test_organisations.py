"""An account with roles in several organisations, and what one of them can do to it."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, Kind, Member, Operator, Role
from scorekeeper.organisations.services import organisation_create, organiser_find_or_make, role_give
from tests.support.days import GRAND_WON, Day
from tests.support.people import PASSWORD, Person

NEW_PASSWORD = "gras-ober-1234"


def also_in(person, other, role):
    """The same account in the other's organisation, with a token for that."""
    return Person(role_give(user=person.member.user, club=other.member.club, role=role))


def browser_of(person):
    browser = Client(headers={"Accept": "text/html"})
    browser.force_login(person.member.user)
    return browser


def hidden_fields(page):
    main = page.text.partition("<footer>")[0]
    return dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', main))


def switch(browser, person):
    assert browser.post("/switch/", {"organisation": person.member.club.slug}).status_code == 302


def chosen_in(browser):
    return browser.get("/").context["member"].club.name


def club_names():
    return list(Club.objects.order_by("pk").values_list("name", flat=True))


@pytest.fixture
def browser(organiser, outsider):
    """Olga's, who is an organiser of Herz Bube and of Pik Sieben."""
    also_in(organiser, outsider, Role.ORGANISER)
    return browser_of(organiser)


def test_one_club_shows_nothing_of_others(organiser):
    page = organiser.page("/club/").lower()
    assert not [word for word in ("/switch/", "association", "set-address") if word in page]


def test_switching(browser, outsider):
    assert "/switch/" in browser.get("/").text
    assert chosen_in(browser) == "Herz Bube"
    switch(browser, outsider)
    assert chosen_in(browser) == "Pik Sieben"


def test_nobody_switches_into_a_club_without_a_role_there(organiser, outsider):
    browser = browser_of(outsider)
    switch(browser, organiser)
    assert chosen_in(browser) == "Pik Sieben"


def test_a_form_acts_where_it_was_opened(browser, outsider):
    form = hidden_fields(browser.get("/club/settings/")) | {"name": "Herz Dame", "place_points": "3 2 1"}
    switch(browser, outsider)
    assert "<h1>Herz Dame</h1>" in browser.post("/club/settings/", form, follow=True).text
    assert club_names() == ["Herz Dame", "Pik Sieben"]


def test_a_form_of_a_role_that_is_gone_acts_nowhere(browser, outsider):
    switch(browser, outsider)
    form = hidden_fields(browser.get("/club/settings/")) | {"name": "Herz Dame", "place_points": "3 2 1"}
    outsider.api("POST", "club/remove-member/", {"member": "Olga"})
    assert browser.post("/club/settings/", form).status_code == 403
    assert club_names() == ["Herz Bube", "Pik Sieben"]


def test_a_link_leads_into_the_other_organisation(browser, organiser, outsider):
    day = Day(outsider, public=False)
    outsider.api("POST", "club/new-season/", {"name": "Year", "slug": "year", "public": False})
    for url in (day.url, day.url + "desk/players/", f"/sheets/{day.seat()[0]}/", "/s/year/", "/s/year/desk/"):
        switch(browser, organiser)
        assert browser.get(url).status_code == 200, url
        assert chosen_in(browser) == "Pik Sieben", url


def test_a_poll_in_another_tab_switches_nothing(browser, outsider):
    url = Day(outsider, public=False).url
    assert browser.get(url, headers={"Accept": "*/*", "X-Live": "1"}).status_code == 200
    assert chosen_in(browser) == "Herz Bube"


def test_a_role_counts_only_in_its_own_organisation(organiser, outsider):
    also_in(organiser, outsider, Role.DESK)
    browser, day = browser_of(organiser), Day(outsider)
    assert browser.get(day.url + "desk/players/").status_code in (403, 404)
    assert browser.get(day.url + "desk/").status_code == 200
    assert browser.get("/club/").status_code == 403
    assert browser.post(day.url + "desk/finish/").status_code == 403


def test_a_token_acts_for_one_organisation(organiser, outsider, day):
    there = also_in(organiser, outsider, Role.ORGANISER)
    day.do("settings", public=False)
    assert there.api("GET", "club/")["name"] == "Pik Sieben"
    there.refusal("GET", day.route, status=404)
    there.refusal("GET", "files/backups/", status=403)
    there.refusal("POST", "club/set-password/", {"member": "Olga", "password": NEW_PASSWORD})
    assert organiser.api("GET", "files/backups/") == []


def test_the_operator_has_no_role_in_other_clubs(organiser, outsider):
    day = Day(outsider, public=False)
    organiser.page(day.url + "desk/", 404)
    organiser.refusal("GET", day.route + "entrants/", status=404)


@pytest.mark.parametrize("shared", ["role elsewhere", "operator"])
def test_an_organiser_cannot_take_over_a_shared_account(desk_helper, outsider, shared):
    there = also_in(desk_helper, outsider, Role.DESK)
    if shared == "operator":
        Operator.objects.create(user=desk_helper.member.user)
        desk_helper.member.delete()
    dirk = {"member": "Dirk"}
    refusal = outsider.refusal("POST", "club/set-password/", dirk | {"password": NEW_PASSWORD})
    assert refusal["code"] == "shared-account"
    outsider.refusal("POST", "club/add-member/", {"name": "dirk", "password": NEW_PASSWORD})
    assert "Herz Bube" not in outsider.page("/club/")
    outsider.api("POST", "club/revoke-tokens/", dirk)
    there.refusal("GET", "tournaments/", status=401)
    outsider.api("POST", "club/remove-member/", dirk)
    assert not Member.objects.filter(pk=there.member.pk).exists()
    assert User.objects.get(username="Dirk").check_password(PASSWORD)
    if shared == "role elsewhere":
        assert desk_helper.api("GET", "tournaments/") == []


def test_on_a_laptop_organisers_are_each_others_equals(organiser):
    organiser.api("POST", "club/add-member/", {"name": "Bert", "password": PASSWORD, "new_role": "organiser"})
    bert = Person(Member.objects.get(user__username="Bert"))
    assert "Download a backup" in bert.page("/files/")
    bert.api("POST", "club/set-password/", {"member": "Olga", "password": NEW_PASSWORD})
    bert.api("POST", "club/remove-member/", {"member": "Olga"})
    assert [user.username for user in User.objects.all()] == ["Bert"]


def test_among_several_clubs_a_new_organiser_is_no_operator(organiser, outsider):
    organiser.api("POST", "club/add-member/", {"name": "Bert", "password": PASSWORD, "new_role": "organiser"})
    Person(Member.objects.get(user__username="Bert")).refusal("GET", "files/backups/", status=403)


def test_a_command_makes_an_operator_only_of_a_new_account_in_no_named_club(db):
    olga, otto = organiser_find_or_make(name="Olga"), organiser_find_or_make(name="Otto", slug="pik")
    assert (otto.club.slug, organiser_find_or_make(name="otto", slug="pik")) == ("pik", otto)
    assert organiser_find_or_make(name="Otto").club == olga.club
    assert Operator.objects.get().user == olga.user


def test_a_club_names_its_association_and_leaves_it(organiser, outsider):
    north = organisation_create(name="Verband Nord", kind=Kind.ASSOCIATION)
    organiser.refusal("POST", "club/set-association/", {"association": outsider.member.club.slug})
    organiser.api("POST", "club/set-association/", {"association": "verband-nord"})
    assert organiser.api("GET", "club/")["association"] == "verband-nord"
    organiser.api("POST", "club/set-association/", {"association": None})
    assert organiser.api("GET", "club/")["association"] is None
    vera = Person.of(north, "Vera", Role.ORGANISER)
    assert vera.refusal("POST", "club/set-association/", {"association": north.slug})["code"] == "not-a-club"


def test_an_address_belongs_to_one_organisation(organiser, outsider):
    organiser.api("POST", "club/set-address/", {"slug": "herz"})
    assert outsider.refusal("POST", "club/set-address/", {"slug": "herz"}, status=409)["field"] == "slug"
    assert [organisation_create(name=name).slug for name in ("Herz", "将棋", "囲碁")] == [
        "herz-2",
        "club",
        "club-2",
    ]


def test_a_token_never_comes_to_reach_the_installation(organiser, outsider):
    there = also_in(organiser, outsider, Role.ORGANISER)
    organiser.member.delete()
    there.refusal("GET", "files/backups/", status=403)
    made_by_it = there.api("POST", "club/make-token/")["token"]
    assert there.call("GET", "files/backups/", Authorization=f"Token {made_by_it}").status_code == 403
    Operator.objects.create(user=outsider.member.user)
    outsider.refusal("GET", "files/backups/", status=403)


def test_a_namesake_is_not_the_author_of_a_removed_helpers_step(day, organiser, desk_helper):
    sheet = day.seat()[0]
    desk_helper.api("POST", f"sheets/{sheet}/deals/", {"number": 1, "deal": GRAND_WON | {"declarer": 2}})
    desk_helper.api("PUT", f"sheets/{sheet}/closed/")
    step = Step.objects.first()
    assert step.account == desk_helper.member.user
    organiser.api("POST", "club/remove-member/", {"member": "Dirk"})
    Person.of(organiser.member.club, "Dirk", Role.DESK).refusal("POST", f"steps/{step.pk}/undo/", status=403)
    step.refresh_from_db()
    assert (step.account, step.author) == (None, "Dirk")
