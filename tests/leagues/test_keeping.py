"""A league when players are merged or erased, and when it is deleted."""

import pytest

from tests.leagues.league import Season
from tests.transfer.club_files import all_rows
from tournaments.leagues.models import League
from tournaments.leagues.queries.public import public_reason


@pytest.fixture
def season(organiser):
    season = Season(organiser, days=2, series=1)
    season.match().play(400, 300, 200, 100)
    return season


def test_a_merged_player_keeps_their_place_in_the_squad(season, organiser, day):
    keep = organiser.member.club.players.get(name="Player A").pk
    double, before = season.squad("A")["players"][0]["player_id"], season.table()
    step = organiser.api("POST", "club/merge-players/", {"keep": keep, "double": double})
    assert (season.squad("A")["players"][0]["player_id"], season.table()) == (keep, before)
    season.undo(step)
    assert season.squad("A")["players"][0]["player_id"] == double


def test_an_erased_player_leaves_the_squad_and_the_texts_but_not_the_table(season, organiser):
    player = season.squad("A")["players"][0]["player_id"]
    organiser.api("POST", "club/edit-player/", {"player": player, "name": "Hiltrud Verborgen"})
    season.do("deduct", team="Team Bx", points=1, reason="Insulted Hiltrud Verborgen")
    before = season.table()
    organiser.api("POST", "club/erase-player/", {"player": player, "confirmed": True})
    assert [each["name"] for each in season.squad("A")["players"]] == ["A2", "A3", "A4"]
    assert len(organiser.api("GET", season.match(2).route + "entrants/")) == 15
    assert season.table() == before
    assert "Verborgen" not in repr(all_rows())


def test_a_reason_that_names_a_hidden_player_is_not_public(season, organiser):
    player = season.squad("A")["players"][0]["player_id"]
    organiser.api("POST", "club/edit-player/", {"player": player, "name": "Hiltrud Ohm", "hidden": True})
    league = League.objects.get()
    assert public_reason(league, "Hiltrud Ohm was barred") == "Reason not shown"
    assert public_reason(league, "The report was late") == "The report was late"


def test_a_match_has_no_way_of_ranking_of_its_own(season):
    assert season.match().refused("set-ranking", 409, struck_series=1)["code"] == "league-match"


def test_a_league_is_deleted_and_brought_back_with_its_matches(season, organiser):
    before = season.table()
    assert season.match().refused("delete", 409, name="North, day 1, match 1")["code"] == "league-match"
    season.do("delete")
    assert organiser.api("GET", "tournaments/") == organiser.api("GET", "leagues/") == []
    (kept,) = organiser.api("GET", "club/deleted/")
    organiser.api("POST", "club/bring-back/", {"item": kept["item"]})
    assert (season.table(), len(organiser.api("GET", "tournaments/"))) == (before, 2)
    season.do("delete")
    Season(organiser, days=1)
    organiser.api("POST", "club/delete-for-good/", {"item": kept["item"]})
    assert [label for label, _pk in all_rows()].count("tournaments.Tournament") == 1
    assert League.with_deleted.count() == 1
