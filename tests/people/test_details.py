"""Each field of a player is declared, and the product keeps to what is declared."""

import datetime
from uuid import uuid4

import pytest
from django.db import models

from scorekeeper.clubs.models import Player
from scorekeeper.people.queries.details import DETAILS, details_of
from scorekeeper.people.queries.privacy import ShownPlayer, public_view
from tests.people.persons import erase, everything_stored, id_of
from tests.support.days import Day


def telling_value(name):
    """One that stands nowhere else. A flag has none."""
    match Player._meta.get_field(name):
        case models.UUIDField():
            return uuid4()
        case models.DateField():
            return datetime.date(1931, 7, 19)
        case models.JSONField():
            return [f"Xq{name}"]
        case models.CharField() | models.TextField():
            return f"Xq{name}"
        case field:
            assert isinstance(field, models.BooleanField), f"Give {name} a telling value"
            return None


@pytest.fixture
def told(organiser):
    """The details of somebody who has played, by field."""
    day = Day(organiser, 3)
    day.totals(*day.seat(), 300, 200, 100)
    details = {name: value for name in DETAILS if (value := telling_value(name))}
    Player.objects.filter(name="Player A").update(**details)
    return {name: str(value[0] if isinstance(value, list) else value) for name, value in details.items()}


def test_every_field_is_declared():
    assert {field.name for field in Player._meta.concrete_fields} - {"id", "club"} == set(DETAILS)


def test_the_public_view_has_just_what_is_declared_public():
    assert set(ShownPlayer._fields) - {"pk"} == {name for name in DETAILS if DETAILS[name].public}


def test_the_public_view_leaves_the_record_alone(club):
    player = Player(name="Ida Lau", home_club="Kiel", reading="ida", hidden=True)
    before = details_of(player)
    assert public_view(player, club)[1:] == ("Anonymous", "", "", True)
    assert details_of(player) == before


def test_the_public_reads_nothing_private(told, stranger):
    player = id_of(told["name"])
    urls = ["/t/cup/", "/t/cup/series/1/", "/t/cup/players/1/", f"/players/{player}/"]
    urls += [
        f"/api/v1/{each}/"
        for each in ("tournaments/cup/standings", "tournaments/cup/series", f"players/{player}")
    ]
    shown = " ".join(map(stranger.page, urls))
    # The ranking of a category shows who is in it.
    assert {name for name, value in told.items() if value in shown} <= {*ShownPlayer._fields, "categories"}
    assert told["name"] in shown


def test_the_organiser_reads_all_but_the_bookkeeping(told, organiser):
    answer = organiser.call("GET", "club/players/").text
    assert {name for name, value in told.items() if value not in answer} == {
        name for name in told if DETAILS[name].internal
    }


def test_erasing_leaves_only_what_is_declared_to_stay(told, organiser):
    double = Player.objects.get(name=told["name"])
    keep = Player.objects.create(club=double.club, name="Ida Lau")
    # The merge puts every detail into the log too.
    organiser.api("POST", "club/merge-players/", {"keep": keep.pk, "double": double.pk})
    assert all(value in everything_stored() for value in told.values())
    erase(organiser, keep.pk)
    stored = everything_stored()
    assert not [name for name, value in told.items() if value in stored and DETAILS[name].erased]
    keep_after = Player.objects.get(pk=keep.pk)
    assert (keep_after.born, keep_after.uuid == keep.uuid) == (None, False)
