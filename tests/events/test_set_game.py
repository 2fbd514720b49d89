"""The page for a series' game shows what it saves."""

import re

from tournaments.events.models import Series


def games():
    return [(each.game, each.rules.get("rounds")) for each in Series.objects.all()]


def test_saving_the_tournaments_game_leaves_a_series_with_its_own_alone(day, organiser):
    day.do("set-game", series=2, game="imohori", rules={"rounds": 1})
    answer = day.do("set-game", rules={"rounds": 9})
    assert games() == [("skat", 9), ("imohori", 1), ("skat", 9)]
    assert "Series 2 keeps its own." in answer["message"]
    assert "Series that this changes: 1, 3." in organiser.page(day.url + "desk/set-game/")


def test_a_series_is_chosen_by_a_link_that_shows_its_game(day, organiser):
    day.do("set-game", series=2, game="imohori", rules={"rounds": 1})
    assert '<a href="?series=2">Series 2: Imohori</a>' in organiser.page(day.url + "desk/set-game/")
    page = organiser.page(day.url + "desk/set-game/?series=2")
    assert '<option value="imohori" selected>' in page
    assert re.search('<input type="hidden" name="series" value="2"', page)
