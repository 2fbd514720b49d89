import pytest

from tests.hall.tables import short_day


@pytest.fixture
def day(organiser):
    return short_day(organiser)
