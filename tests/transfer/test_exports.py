import copy
import json
from pathlib import Path

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.models import Sheet
from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tests.transfer.lists import send
from tournaments.demo.services.making import demo_make
from tournaments.events.models import Tournament
from tournaments.transfer.services.exports.reading import tournament_import
from tournaments.transfer.services.exports.writing import tournament_export

# Written by hand. Every later version must go on reading it.
FORMAT_1 = json.loads(Path(__file__).with_name("format-1.json").read_text("utf-8"))


def export(person, slug="cup"):
    return person.api("GET", f"tournaments/{slug}/export/")


def cut_to(older, newer):
    """Without the fields that the older format lacks."""
    if isinstance(older, dict):
        return {key: cut_to(inner, newer[key]) for key, inner in older.items()}
    return [cut_to(*pair) for pair in zip(older, newer, strict=True)] if isinstance(older, list) else newer


def test_format_1_is_read_scored_and_written_again(organiser):
    send(organiser, "import", json.dumps(FORMAT_1), 201)
    lines = organiser.api("GET", "tournaments/cup/standings/")["standings"]
    # A grand with 1 is 48, and 50 for the win. Ida has a penalty of 10.
    assert [(line["player"], line["total"]) for line in lines] == [
        ("Jan Ott", 98),
        ("Uwe Alt", 0),
        ("Ida Lau", -10),
    ]
    assert cut_to(FORMAT_1, export(organiser)) == FORMAT_1 | {"format": 2}


def test_a_played_day_comes_back_equal_and_goes_on(organiser):
    day = Day(organiser, ["Jan Ott", "Jan Ott", "C", "D", "E", "F", "G"])
    first, second = day.seat([[1, 2, 3, 4], [5, 6, 7]])
    day.deal(first, GRAND_WON, declarer=2)
    day.deal(first, CLUBS_LOST, declarer=3)
    organiser.api("PUT", f"sheets/{first}/deals/1/", {"deal": GRAND_WON | {"declarer": 3}})
    day.totals(second, 900, 450, -30)
    day.undo(day.do("adjust", player=1, points=-10, reason="Late"))
    day.do("time-is-up", series=1)
    before, points, secret = export(organiser), day.points(), Sheet.objects.get(key=first).link_key
    assert secret not in json.dumps(before)
    Tournament.objects.get().delete()
    Player.objects.all().delete()
    send(organiser, "import", json.dumps(before), 201)
    assert export(organiser) == before
    assert list(day.points().items()) == list(points.items())
    assert "Undone" in organiser.page("/t/cup/desk/log/")
    key = Sheet.objects.get(table__number=1).key
    day.deal(key, {"passed": True})
    assert day.sheet(key)["result"]["finished"]


def test_a_copy_needs_another_address_and_shares_the_players(organiser):
    send(organiser, "import", json.dumps(FORMAT_1), 201)
    assert send(organiser, "import", json.dumps(FORMAT_1), 409)["error"]["code"] == "slug-taken"
    send(organiser, "import", json.dumps(FORMAT_1), 201, slug="copy")
    assert (Tournament.objects.count(), Player.objects.count()) == (2, 3)


def changed(path, value):
    whole = inner = copy.deepcopy(FORMAT_1)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(whole)


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        (["format"], 3, "format"),
        (["players", 1, "start_number"], 1, "players.2"),
        (["players", 0, "name"], "a\0", "players.1.name"),
        (["series", 0, "rules"], {"rounds": "many"}, "series.1.rules.rounds"),
        (["sheets", 0, "record", "deals", 0, "matadors"], 9, "sheets.1.record.matadors"),
        (["sheets", 0, "record", "deals", 0, "matadors"], 2, "sheets.1.entries"),
        (["sheets", 0, "start_numbers"], [2, 1, 3], "sheets.1.start_numbers"),
        (["teams", 0, "members", 0, "entrant"], 9, "teams.1.members.1.entrant"),
        (["terms", "lost_games"], {}, "terms.lost_games"),
        (["log", 0, "words", "template"], "%(nobody)s", "log.1.words"),
    ],
)
def test_damage_is_refused_with_its_place(organiser, path, value, place):
    assert send(organiser, "import", changed(path, value), 400)["error"]["field"] == place
    assert not Tournament.objects.exists()
    assert not Player.objects.exists()


def test_a_file_that_breaks_off(organiser):
    assert "line 1" in send(organiser, "import", json.dumps(FORMAT_1)[:200], 400)["error"]["message"]


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from paths(inner, (*path, key))


JUNK = [None, True, 0, -1, 2, 2**70, 1.5, "", "x", "x" * 300, "\ud800", [], [[]], [0], {}, {"a": 1}]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(path=st.sampled_from(list(paths(FORMAT_1))), value=st.sampled_from(JUNK))
def test_any_damage_is_refused_or_gives_a_sound_tournament(club, path, value):
    with transaction.atomic():
        try:
            _step, tournament = tournament_import(club=club, actor=None, data=changed(path, value).encode())
        except RuleError as error:
            refused = str(error)
        else:
            refused = None
            assert json.loads(tournament_export(tournament))["format"] == 2
        assert Tournament.objects.count() == (0 if refused else 1)
        transaction.set_rollback(True)


@pytest.mark.parametrize("game", GAMES)
def test_demos_and_past_results_of_every_game_come_back_equal(organiser, club, game):
    demo_make(club=club, slug="demo", game=game, players=4, series=1, seed=1)
    send(organiser, "import-results", "name,table,total\nA,1,5\nB,1,-7\nC,,9", tournament="old", game=game)
    exported = {slug: export(organiser, slug) for slug in ("demo", "old")}
    Tournament.objects.all().delete()
    for slug, before in exported.items():
        send(organiser, "import", json.dumps(before), 201)
        assert export(organiser, slug) == before
