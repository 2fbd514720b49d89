"""A feature's rows travel in a club's file by one line in `parts.CLUB_LISTS`, and go with their club."""

import datetime
import io
import zipfile

import pytest
from django.apps import apps
from django.db import models

from scorekeeper.clubs.models import Club
from tests.support.days import Day
from tests.transfer.club_files import all_rows, bring, download, packed, unpacked
from tournaments.events.models import Tournament
from tournaments.reports.models import Report
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.moving.club_lists import NAMED_BY

# They are the installation's, and outlive every club.
OF_NO_CLUB = {"clubs.Operator", "organisations.Installation", "web.Receipt"}
PICTURE = b"\x89PNG\x00\xff"
LONG_AGO = datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC)


def links_of(model):
    return [field for field in model._meta.concrete_fields if field.is_relation]


def test_a_list_follows_those_that_it_needs():
    earlier, listed = set(NAMED_BY), {part.model for part in parts.CLUB_LISTS.values()}
    for key, part in parts.CLUB_LISTS.items():
        owner = part.model._meta.get_field(part.owner.partition("__")[0])
        assert owner.related_model is Club or owner.name in part.fields, f"{key} must carry {owner.name}"
        for field in links_of(part.model):
            if field.name in part.fields:
                assert field.related_model in earlier | (listed if field.null else set()), field
        earlier.add(part.model)


def test_every_model_is_deleted_with_its_club():
    going = {Club, *(part.model for part in parts.CLUB_LISTS.values())}
    # A bye is deleted by `tournament_rows_delete`.
    going.add(parts.LISTS["byes"].model)
    staying = {model for model in apps.get_models() if not model.__module__.startswith("django.")} - going
    while found := {
        model
        for model in staying
        for field in links_of(model)
        if field.related_model in going and field.remote_field.on_delete is models.CASCADE
    }:
        going, staying = going | found, staying - found
    assert {model._meta.label for model in staying} <= OF_NO_CLUB


@pytest.fixture
def reports_travel(monkeypatch):
    """A report stands in for a feature's row: it has a link, bytes and a time."""
    part = parts.Part(Report, ("tournament", "file_name", "content", "created"), "club", ("file_name",))
    monkeypatch.setitem(parts.CLUB_LISTS, "reports", part)


def test_links_bytes_and_times_arrive_once(reports_travel, organiser, outsider, day):
    club = organiser.member.club
    Report.objects.create(club=club, tournament=Tournament.objects.get(), file_name="a", content=PICTURE)
    Day(outsider, 3, "theirs")
    Report.objects.create(club=club, tournament=Tournament.objects.get(slug="theirs"), file_name="b")
    Report.objects.update(created=LONG_AGO)
    file = download(organiser)
    assert zipfile.ZipFile(io.BytesIO(file)).read("reports/1-content") == PICTURE
    bring(outsider, file)
    bring(outsider, file)
    linked, unlinked = outsider.member.club.reports.order_by("file_name")
    assert (bytes(linked.content), linked.created) == (PICTURE, LONG_AGO)
    assert (linked.tournament.club, linked.tournament.name) == (outsider.member.club, "Winter Cup")
    assert linked.tournament.slug != "theirs"
    assert unlinked.tournament is None


@pytest.mark.parametrize(("name", "value"), [("tournament", [1]), ("content", "nowhere"), ("content", [])])
def test_a_damaged_row_is_named_and_nothing_arrives(reports_travel, organiser, outsider, name, value):
    Report.objects.create(club=organiser.member.club, file_name="a")
    members, before = unpacked(download(organiser)), all_rows()
    members["club.json"]["reports"][0][name] = value
    assert bring(outsider, packed(members), 400)["error"]["field"] == f"reports.1.{name}"
    assert all_rows() == before


def test_a_file_cannot_point_at_another_clubs_row(reports_travel, organiser, outsider):
    Report.objects.create(club=organiser.member.club, file_name="a")
    members = unpacked(download(organiser))
    Day(organiser, 3)
    members["club.json"]["reports"][0]["tournament"] = str(Tournament.objects.get().uuid)
    bring(outsider, packed(members))
    assert outsider.member.club.reports.get().tournament is None
