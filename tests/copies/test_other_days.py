"""A season's copy counts what was played on another day."""

from scorekeeper.clubs.models import Player
from tests.seasons.year import two_evenings


def test_a_list_of_another_day_travels_unless_it_is_held_back(link, organiser):
    year = two_evenings(organiser)
    year.do("other-day", player=Player.objects.get(name="Dora Dietz").pk, evening="evening-2", points=7654)
    year.days[1].do("hold-back", held_back=[1])
    assert [each["export"].get("stand_ins") or [] for each in link.send()] == [[], [], []]
    year.days[1].do("hold-back", held_back=[])
    link.send()
    assert year.figures()["Dora"] == 7704
    link.assert_seasons_alike("2026")
