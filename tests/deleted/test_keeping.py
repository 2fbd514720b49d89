"""A deleted tournament or season is out of sight for 30 days, and can be brought back."""

import datetime

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.deleted.emptying import delete_for_good
from tests.seasons.year import two_evenings
from tests.support.days import Day
from tournaments.events.models import Entrant

BOTH = {"Cleo": 540, "Bert": 470, "Anna": 100, "Dora": 50}


@pytest.fixture
def year(organiser):
    return two_evenings(organiser)


def kept(organiser):
    return {each["name"]: each["item"] for each in organiser.api("GET", "club/deleted/")}


def bring_back(organiser, name):
    return organiser.api("POST", "club/bring-back/", {"item": kept(organiser)[name]})


def days_pass(monkeypatch, days):
    from tournaments.deleted.services import overdue_delete

    later = timezone.now() + datetime.timedelta(days)
    monkeypatch.setattr(timezone, "now", lambda: later)
    overdue_delete()


def test_a_tournament_is_gone_from_every_view_until_it_is_brought_back(year, organiser, stranger):
    day = year.days[0]
    day.do("set-fees", entry_fee="5")
    day.do("pay")
    sheet, dora = Sheet.objects.get(key=day.sheets[0]), Player.objects.get(name="Dora Dietz")
    etag = stranger.call("GET", day.route + "standings/")["ETag"]
    urls = [day.url, f"{day.url}projector/", f"/api/v1/{day.route}standings/", sheet.get_absolute_url()]
    urls += [f"/api/v1/sheets/{sheet.key}/", reverse("table-link", args=[sheet.link_key])]
    urls += [reverse("person", args=[dora.pk]), reverse("embed", args=[day.slug])]

    def seen():
        return {stranger.pages.get(url, follow=True).status_code for url in urls}

    def in_box():
        return [each["cash"]["in_box"] for each in organiser.api("GET", year.route + "cash/")["currencies"]]

    assert seen() == {200}
    day.do("delete", name="Evening 1")
    assert seen() == {404}
    assert stranger.call("GET", day.route + "standings/", **{"If-None-Match": etag}).status_code == 404
    assert "Evening 1" not in stranger.page("/") + stranger.page(year.url) + organiser.page("/")
    assert organiser.call("PUT", f"sheets/{sheet.key}/totals/", {"totals": []}).status_code == 404
    assert (year.figures(), in_box()) == ({"Bert": 250, "Cleo": 210, "Anna": 50}, [])
    assert "Evening 1" in organiser.page("/club/deleted/")

    bring_back(organiser, "Evening 1")
    assert (seen(), year.figures(), in_box(), kept(organiser)) == ({200}, BOTH, ["20.00"], {})


def test_deleting_can_be_undone_and_holds_up_other_undos(day, organiser):
    step = day.do("adjust", player=1, points=5, reason="Bonus")
    deleted = day.do("delete", name="Winter Cup")
    assert organiser.refusal("POST", f"steps/{step['step']}/undo/", None, 409)["code"] == "deleted"
    day.undo(deleted)
    assert day.points()[1] == 5


def test_a_season_is_gone_until_it_is_brought_back(year, organiser, stranger):
    year.do("delete")
    stranger.page(year.url, 404)
    assert "Year 2026" not in stranger.page("/s/") + organiser.page("/t/evening-1/desk/next-evening/")
    bring_back(organiser, "Year 2026")
    assert year.figures() == BOTH


def test_an_evening_of_a_deleted_season_can_join_another(year, organiser):
    year.do("delete")
    organiser.api("POST", "club/new-season/", {"name": "Other"})
    organiser.api("POST", "seasons/other/add-evenings/", {"tournaments": ["evening-1"]})
    bring_back(organiser, "Year 2026")
    assert year.figures() == {"Bert": 250, "Cleo": 210, "Anna": 50}


def test_something_new_can_take_the_address(year, organiser):
    year.days[0].do("delete", name="Evening 1")
    year.do("delete")
    Day(organiser, 0, "evening-1")
    organiser.api("POST", "club/new-season/", {"name": "Other", "slug": "2026"})
    slug = organiser.api("GET", "club/deleted/")[0]["slug"]
    for name in kept(organiser):
        bring_back(organiser, name)
    assert organiser.api("GET", "tournaments/evening-1/")["name"] == "Winter Cup"
    assert organiser.api("GET", f"seasons/{slug}/")["tables"][0]["standings"][0]["figure"] == 540


def test_deleting_for_good(year, organiser):
    year.days[0].do("delete", name="Evening 1")
    year.do("delete")
    delete_for_good(organiser)
    assert (kept(organiser), Entrant.objects.count(), Sheet.objects.count()) == ({}, 3, 2)
    assert not Player.objects.filter(name="Dora Dietz").exists()


def test_after_30_days_it_goes_for_good(day, organiser, monkeypatch):
    day.do("delete", name="Winter Cup")
    days_pass(monkeypatch, 29)
    assert list(kept(organiser)) == ["Winter Cup"]
    days_pass(monkeypatch, 1)
    assert (kept(organiser), Entrant.objects.count()) == ({}, 0)


def test_a_deletion_that_is_done_again_has_its_own_30_days(day, organiser, monkeypatch):
    undone = day.undo(day.do("delete", name="Winter Cup"))
    days_pass(monkeypatch, 40)
    day.undo(undone)
    days_pass(monkeypatch, 1)
    assert list(kept(organiser)) == ["Winter Cup"]


def test_another_club_reaches_none_of_it(day, organiser, outsider):
    day.do("delete", name="Winter Cup")
    assert kept(outsider) == {}
    for route in ("club/bring-back/", "club/delete-for-good/"):
        assert outsider.refusal("POST", route, {"item": kept(organiser)["Winter Cup"]})["field"] == "item"


def test_erasing_a_person_reaches_it(organiser, stranger):
    day = Day(organiser, ["Bernd König", "Bo Ek", "Cy Dorn"])
    day.do("add-team", players=[1, 2], kind="pair")
    day.do("adjust", player=1, points=-5, reason="Late")
    day.do("reports", format="csv")
    assert "Bernd König" in stranger.page(day.url)
    day.do("delete", name="Winter Cup")
    bernd = Player.objects.get(name="Bernd König")
    organiser.api("POST", "club/erase-player/", {"player": bernd.pk, "confirmed": True})
    assert [model for model in apps.get_models() if "König" in str(list(model._base_manager.values()))] == []
    bring_back(organiser, "Winter Cup")
    assert "König" not in stranger.page(day.url)
    assert organiser.api("GET", day.route + "reports/") == []
