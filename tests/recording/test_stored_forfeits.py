"""Forfeits that format 1 stored keep their scores: in lists, in their history and in recordings under way."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from scorekeeper.audit.models import Step
from scorekeeper.recording.models import Recording
from tests.engines.skat.lists import moves
from tests.recording.tables import Table
from tests.released.stocking import REVOKED, THROWN_IN
from tests.support.days import Day

# Spades hand with 1, overbid at 44; and clubs with 1. Each is lost, with 50 more for the loss.
OLD_SCORES = [([*REVOKED, "2 with 1"], -88 - 50), ([*THROWN_IN, "2 with 1"], -48 - 50)]


def upgrade():
    migration = import_module("scorekeeper.recording.migrations.0002_keep_scores_of_forfeits")
    migration.mark_forfeits(apps, SimpleNamespace(connection=connection))


def under_way(person, played):
    table = Table.casual(person).begin()
    Recording.objects.update(moves=played)
    upgrade()
    return table


@pytest.mark.parametrize(("played", "points"), OLD_SCORES)
def test_a_recording_that_waits_to_be_saved_and_is_reopened_later(stranger, played, points):
    table = under_way(stranger, played)
    assert table.do("save")["result"]["totals"] == [40, points, 40]
    assert table.begin("reopened", number=1).do("save")["result"]["totals"] == [40, points, 40]


def test_a_forfeit_that_is_entered_again_is_scored_by_the_isko(stranger):
    table = under_way(stranger, [*REVOKED, "2 with 1"])
    table.do("undo")
    assert table.do("redo")["points"] == [0, 44 + 50, 0]


def test_so_is_one_that_is_still_to_come(stranger):
    table = under_way(stranger, [*REVOKED[:-2], "1 resign"])
    assert table.play(moves("3 revoke, 3 revoke 1, 2 with 1")).state["points"] == [0, 44 + 50, 0]


def test_a_deal_that_was_taken_back_returns_with_its_score(organiser):
    day = Day(organiser, 3)
    (key,) = day.seat()
    thrown_in = {"declarer": 2, "contract": "clubs", "matadors": 1, "resigned": "declarer", "card_points": 75}
    day.deal(key, thrown_in)
    organiser.api("DELETE", f"sheets/{key}/deals/1/")
    upgrade()
    day.undo({"step": Step.objects.latest("pk").pk})
    assert day.sheet(key)["result"]["totals"] == [40, -48 - 50, 40]
