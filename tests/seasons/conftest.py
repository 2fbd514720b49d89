import pytest

from tests.seasons.year import two_evenings


@pytest.fixture
def year(organiser):
    return two_evenings(organiser)
