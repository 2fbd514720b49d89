"""How many of a team count, and whose penalties it bears."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from tests.support.days import Day
from tournaments.events.models import Adjustment, Tournament

TABLES = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]
TEAMS = {"Five": [1, 2, 3, 4, 5], "Three": [6, 7, 8], "Four": [9, 10, 11, 12], "Quartet": [13, 14, 15, 16]}


def play(day, points, tables=TABLES):
    for sheet, table in zip(day.seat(tables), tables, strict=True):
        day.totals(sheet, *map(points, table))


def teams(day, kind="teams"):
    return {line["team"]: line["total"] for line in day.standings()[kind]}


@pytest.fixture
def uneven(organiser):
    day = Day(organiser, 16, series=2)
    for name, players in TEAMS.items():
        day.do("add-team", name=name, players=players)
    play(day, lambda number: 1000 + number)
    return day


def test_of_a_larger_team_the_best_count_in_each_series_and_are_named(uneven, stranger):
    assert list(teams(uneven).items()) == [("Quartet", 4058), ("Four", 4042), ("Five", 4014), ("Three", 3021)]
    play(uneven, lambda number: 1000 - number)
    standings = uneven.standings()
    five = next(line for line in standings["teams"] if line["team"] == "Five")
    assert standings["team_size"] == 4
    assert (five["series"], five["counting"]) == ([4014, 3990], [[2, 3, 4, 5], [1, 2, 3, 4]])
    note = "Five, series 1: the best 4 count, who are Player B, Player C, Player D, Player E."
    for page in ("?ranking=teams", "embed/?ranking=teams"):
        assert note in stranger.page(uneven.url + page)
    assert note in uneven.organiser.page(uneven.url + "desk/publish/")


def test_the_organiser_can_set_the_size_which_leaves_pairs_alone(uneven):
    uneven.do("add-team", kind="pair", name="Both", players=[1, 16])
    uneven.do("settings", team_size=1)
    assert teams(uneven) == {"Quartet": 1016, "Four": 1012, "Three": 1008, "Five": 1005}
    assert teams(uneven, "pairs") == {"Both": 2017}
    uneven.do("settings", team_size=None)
    assert teams(uneven)["Five"] == 4014


def test_an_event_of_format_1_keeps_its_places_until_the_organiser_says_otherwise(uneven):
    uneven.do("finish")
    Tournament.objects.update(plain_sums=True)
    for action in ("reopen", "settings"):
        uneven.do(action)
        assert next(iter(teams(uneven).items())) == ("Five", 5015)
    uneven.do("settings", plain_sums=False)
    assert teams(uneven)["Five"] == 4014


def test_a_substitute_makes_no_team_larger(day):
    day.do("add-team", name="Three", players=[1, 2, 3])
    day.do(
        "substitute", team=day.standings()["teams"][0]["id"], player=3, substitute=8, series=2, plays_on=True
    )
    assert day.standings()["team_size"] == 3


def penalise(day, player, points=-100):
    day.do("adjust", player=player, points=points, reason="Quarrel")


def test_a_penalty_stays_off_a_team_that_is_entered_later(day):
    day.do("add-team", kind="pair", name="Both", players=[1, 2])
    penalise(day, 1)
    day.do("add-team", name="Late", players=[1, 3])
    penalise(day, 3, -7)
    assert (teams(day), teams(day, "pairs"), day.points()[1]) == ({"Late": -7}, {"Both": -100}, -100)


@pytest.mark.parametrize(("plays_on", "total"), [(True, 40 - 1 - 2), (False, 40 - 1 - 2 - 4)])
def test_a_team_bears_what_its_players_get_while_they_are_in_it(day, plays_on, total):
    day.do("add-team", name="Two", players=[1, 2])
    play(day, lambda number: 20, TABLES[:2])
    penalise(day, 8)
    penalise(day, 2, -1)
    team = day.standings()["teams"][0]["id"]
    day.do("substitute", team=team, player=2, substitute=8, series=2, plays_on=plays_on)
    penalise(day, 8, -2)
    # Whoever has gone home can only be blamed for what they did in the team.
    penalise(day, 2, -4)
    assert teams(day) == {"Two": total}


def test_a_substitute_who_is_booked_ahead_is_not_in_the_team_yet(day):
    day.do("add-team", name="Two", players=[1, 2])
    day.seat(TABLES[:2])
    day.do("substitute", team=day.standings()["teams"][0]["id"], player=2, substitute=8, series=2)
    penalise(day, 8)
    assert teams(day) == {"Two": 0}


def test_the_upgrade_leaves_stored_penalties_where_they_are(day):
    day.do("add-team", name="Two", players=[1, 2])
    day.do(
        "substitute", team=day.standings()["teams"][0]["id"], player=2, substitute=8, series=2, plays_on=True
    )
    penalise(day, 8)
    penalise(day, 5, -7)
    Adjustment.objects.update(team_series=1, pair_series=1)
    migration = import_module("tournaments.events.migrations.0003_keep_stored_places")
    migration.keep_stored_places(apps, SimpleNamespace(connection=connection))
    day.do("add-team", name="Late", players=[5, 6])
    assert teams(day) == {"Two": -100, "Late": 0}
