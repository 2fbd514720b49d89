import pytest

from tests.captains.matches import Match


@pytest.fixture
def match(organiser):
    """Four teams with squads of five, and three series of four deals. Nothing is seated."""
    return Match.first_of(organiser)
