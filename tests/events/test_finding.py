"""The desk names a player as it would type them."""

import pytest

from tests.support.days import Day
from tournaments.events.models import Tournament
from tournaments.events.queries.roster import Roster


@pytest.mark.parametrize(
    ("typed", "start_number"), [("山田花子", 1), ("sean o'neill", 2), ("O'Neill", 2), ("Anna  lena Ott", 3)]
)
def test_a_name_is_found_in_any_spelling_that_enters_the_same_player(organiser, typed, start_number):
    Day(organiser, players=["山田 花子", "Sean O\u2019Neill", "Annalena Ott"])
    assert Roster(Tournament.objects.get()).find(typed).start_number == start_number
