"""A ranking adds up no points of different games."""

import pytest

from tests.seasons.year import Year
from tournaments.seasons.models import SeasonTable

# Anna is third in Skat and wins the other two, by place points of 40, 35 and 31.
PLACE_POINTS = {"Anna": 111, "Bert": 105, "Cleo": 102}


@pytest.fixture
def year(organiser):
    year = Year(organiser)
    names = ["Anna Adler", "Bert Brandt", "Cleo Conrad"]
    year.evening((400, 500, 900), names=names)
    year.evening((21, 9, 5), (21, 10, 3), names=names, game="casino")
    return year


def test_each_series_counts_its_place_points(year):
    assert year.figures() == PLACE_POINTS
    assert "The games differ" in year.organiser.page(year.url)


def test_so_it_is_where_an_evening_is_a_result(year):
    year.do("add-table", name="Evenings", unit="evenings")
    assert year.figures(1) == PLACE_POINTS


def test_a_ranking_of_one_game_keeps_its_points(year):
    year.do("add-table", name="Second series", series=[2])
    assert year.figures(1) == {"Anna": 21, "Bert": 10, "Cleo": 3}


def test_a_stored_ranking_keeps_its_figures(year):
    SeasonTable.objects.update(options={})
    assert year.figures() == {"Cleo": 908, "Bert": 519, "Anna": 442}
