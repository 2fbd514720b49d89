"""A league travels in its club's file, and goes with the club."""

import pytest

from tests.transfer.club_files import all_rows, bring, delete, download, packed, unpacked, without_ids
from tournaments.leagues.models import League


@pytest.fixture
def league(organiser):
    teams = [
        {"name": f"Team {team}", "players": [{"name": f"{name} {team}"} for name in ("Al", "Bo", "Cy", "Di")]}
        for team in "ABCD"
    ]
    for slug in ("lower", "upper"):
        players = teams if slug == "lower" else [{"name": team["name"]} for team in teams]
        organiser.api("POST", "leagues/", {"name": slug, "slug": slug, "days": 1, "teams": players})
    League.objects.filter(slug="lower").update(above=League.objects.get(slug="upper"))
    match = organiser.api("GET", "leagues/lower/fixtures/")["days"][0]["matches"][0]["tournament"]
    for table in organiser.api("POST", f"tournaments/{match}/series/", {"seating": "plan"})["tables"]:
        totals = [{"game_points": points, "won": 1, "lost": 0} for points in (96, 72, 48, 24)]
        organiser.api("PUT", f"sheets/{table['sheet']}/totals/", {"totals": totals})


def table(person, slug):
    lines = person.api("GET", f"leagues/{slug}/standings/")["standings"]
    return without_ids([(line["team"], line["match_points"], line["total"]) for line in lines])


def test_it_arrives_once_under_a_free_address(league, organiser, outsider):
    before, file = table(organiser, "lower"), download(organiser)
    assert any(total for _team, _points, total in before)
    address = bring(outsider, file)["addresses"]["/l/lower/"]
    bring(outsider, file)
    assert delete(organiser, "Herz Bube").status_code == 204
    lower, upper = League.objects.order_by("name")
    assert (lower.get_absolute_url(), lower.above) == (address, upper)
    assert table(outsider, lower.slug) == before
    assert {each.player.club for each in lower.squads.first().members.all()} == {outsider.member.club}


def test_a_league_of_an_unknown_game_is_refused(league, organiser, outsider):
    members, before = unpacked(download(organiser)), all_rows()
    members["club.json"]["leagues"][0]["game"] = "chess"
    assert bring(outsider, packed(members), 400)["error"]["field"] == "leagues.1.game"
    assert all_rows() == before
