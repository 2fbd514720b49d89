"""A league's matches do not crowd out a club's own events."""

import pytest

from scorekeeper.clubs.models import Club
from tests.leagues.league import Season
from tournaments.events.models import Tournament
from tournaments.seasons.services.evenings import evening_before
from tournaments.seasons.services.organising import tournaments_in_no_season


def evening(organiser, slug, **details):
    organiser.api("POST", "tournaments/", {"slug": slug, "name": slug, "public": True, **details})
    return Tournament.objects.get(slug=slug)


@pytest.mark.parametrize(("teams", "listed"), [(16, 4), (24, 0)])
def test_the_days_matches_are_listed_only_if_they_are_few(organiser, teams, listed):
    evening(organiser, "friday")
    Season(organiser, teams, days=2, series=1)
    for address in ("/", f"/c/{Club.objects.get().slug}/"):
        page = organiser.page(address)
        assert (page.count("day 1, match"), page.count("day 2, match")) == (listed, 0)
        assert "/l/north/" in page
        assert "/t/friday/" in page


def test_a_match_is_no_club_evening(organiser):
    first = evening(organiser, "first")
    Season(organiser, days=1)
    second = evening(organiser, "second")
    assert evening_before(second) == first
    assert set(tournaments_in_no_season(first.club_id)) == {first, second}
