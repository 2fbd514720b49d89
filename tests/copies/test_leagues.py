"""A league on another Scorekeeper."""

import pytest

from scorekeeper.audit.stored_text import load_text
from scorekeeper.clubs.models import Player
from tests.leagues.league import Season
from tournaments.leagues.models import League
from tournaments.transfer.services.moving.deleting import club_delete


@pytest.fixture
def season(organiser):
    season = Season(organiser, 4, days=2, series=1)
    season.match().play(400, 300, 200, 100)
    season.do("deduct", team="Team Bx", match_points=1, reason="Late")
    return season


def test_the_table_is_the_same_there(link, season, stranger, outsider):
    def assert_alike():
        link.send(slugs=["north"])
        assert (
            stranger.api("GET", f"leagues/{link.slug('north', 'l')}/standings/")["standings"]
            == season.standings()
        )

    assert_alike()
    assert not link.send()
    season.match(2).play(1, 2, 3, 4)
    season.do_for("A", "edit-team", name="Aces")
    season.do("matches/1/1/confirm-match")
    assert_alike()
    path = link.path("/l/north/")
    assert "A copy" in stranger.page(path)
    assert path in stranger.page(f"/c/{outsider.member.club.slug}/")
    outsider.page(path + "desk/", 404)

    season.do("settings", public=False)
    link.send()
    assert link.copies() == []
    stranger.page(path, 404)


def test_a_damaged_league_is_refused_and_a_sound_one_goes_with_its_club(link, season, outsider):
    body = link.send()[-1]
    body |= {"replaces": body["revision"], "revision": "next"}
    body["export"]["matches"][0]["sides"][0]["squad"] = 9
    error = outsider.refusal("PUT", f"copies/{body['export']['league']['uuid']}/", body)
    assert "matches" in error["message"]
    club_delete(club=outsider.member.club, name="Pik Sieben")
    assert [each.slug for each in League.with_deleted.all()] == ["north"]


def test_nothing_that_is_concealed_travels(link, season, organiser, stranger):
    player = Player.objects.get(name="B1").pk
    organiser.api(
        "POST", "club/edit-player/", {"player": player, "name": "Berta Geheim", "pass_number": "PX-4"}
    )
    season.do("deduct", team="Team Bx", points=50, reason="Berta Geheim was late")
    sent = str(link.send())
    assert ("Geheim" in sent, "PX-4" in sent) == (True, False)

    organiser.api("POST", "club/edit-player/", {"player": player, "hidden": True})
    season.match().do("hold-back", held_back=[1])
    assert "Geheim" not in str(link.send())
    assert "Geheim" not in stranger.page(link.path("/l/north/"))
    there = stranger.api("GET", f"leagues/{link.slug('north', 'l')}/standings/")["standings"]
    assert sorted(line["total"] for line in there) == [-50, 0, 0, 0]


def test_the_sender_is_told_of_a_private_match(link, season):
    season.match().do("settings", public=False)
    link.send()
    assert "lacks these private matches" in str(load_text(link.destination.remark))
