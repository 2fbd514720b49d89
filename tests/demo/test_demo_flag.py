from importlib import import_module

from django.apps import apps
from django.db import connection

from scorekeeper.clubs.models import Player
from tests.deleted.emptying import delete_for_good
from tests.support.days import GRAND_WON, Day
from tournaments.demo.services.making import demo_make
from tournaments.events.models import Tournament


def test_the_migration_marks_a_stored_demo_and_no_tournament_that_was_played(organiser, club):
    day = Day(organiser, 4)
    day.deal(day.seat()[0], GRAND_WON, declarer=2)
    demo_make(club=club, players=4, series=1, slug="any-name")
    Tournament.objects.update(demo=False)
    migration = import_module("tournaments.events.migrations.0004_mark_demos")
    migration.mark_demos(apps, connection.schema_editor())
    assert [each.slug for each in Tournament.objects.filter(demo=True)] == ["any-name"]


def test_a_demo_leaves_behind_a_real_person_who_was_entered_later(organiser, club):
    demo = demo_make(club=club, players=4, series=1)
    organiser.api("POST", "tournaments/demo/reopen/", {})
    organiser.api("POST", "tournaments/demo/entrants/", {"name": "Ida Echt"})
    Player.objects.update(categories=["women"])
    organiser.api("POST", "tournaments/demo/delete/", {"name": demo.name})
    delete_for_good(organiser)
    assert [player.name for player in Player.objects.all()] == ["Ida Echt"]
