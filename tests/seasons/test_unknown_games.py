"""A total typed without games won and lost decides no tie on them, in a season as in a tournament."""

import pytest

from tests.seasons.year import NAMES, Year
from tests.support.days import Day

# Anna makes 100 + 50 for her win, and the others lose nothing. Dora's table writes only its totals.
COUNTED = [{"game_points": 100, "won": 1, "lost": 0}, *[{"game_points": 0, "won": 0, "lost": 0}] * 2]


@pytest.fixture
def year(organiser):
    year = Year(organiser)
    day = Day(organiser, [*NAMES, "Emil Ernst", "Fina Fuchs"], series=1)
    counted, uncounted = day.seat([[1, 2, 3], [4, 5, 6]])
    day.totals(counted, *COUNTED)
    day.totals(uncounted, 150, 20, 10)
    year.do("add-evenings", tournaments=[day.slug])
    return year


def test_the_lot_decides(year):
    first, second, *_others = year.tables()[0]["standings"]
    assert {first["player"], second["player"]} == {"Anna Adler", "Dora Dietz"}
    assert first["tie_break"] == second["tie_break"] == "lot"


@pytest.mark.parametrize("unit", ["series", "evenings"])
def test_they_share_the_better_place(year, unit):
    year.do("add-table", name="Places", method="place-points", place_points=[5, 3, 1], unit=unit)
    figures = year.figures(1)
    assert (figures["Anna"], figures["Dora"], figures["Emil"]) == (5, 5, 1)
