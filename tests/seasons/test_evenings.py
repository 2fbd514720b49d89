"""Starting this week's evening from last week's."""

import pytest

from scorekeeper.clubs.models import Player
from tests.seasons.year import NAMES
from tournaments.events.models import Entrant, Tournament
from tournaments.events.signals import evening_started


def ids(*first_names):
    return [Player.objects.get(name__startswith=name).pk for name in first_names]


def previewed(organiser, slug):
    tables = organiser.api("GET", f"tournaments/{slug}/preview/")["tables"]
    return [[name.split()[0] for name in table["players"]] for table in tables]


def test_it_has_last_weeks_settings_series_and_members(year):
    last = year.evening(public=False, rules={"rounds": 3})
    last.do("set-game", series=2, game="casino")
    Tournament.objects.filter(slug=last.slug).update(place_points=[5, 1])
    Entrant.objects.filter(tournament__slug=last.slug, start_number=2).update(tied_table=1)
    Player.objects.filter(name="Dora Dietz").update(guest=True)
    made = Tournament.objects.get(slug=last.do("next-evening", date="2026-01-10")["slug"])
    assert (made.name, made.public, made.place_points) == ("Evening 4", False, [5, 1])
    assert [(each.game, each.seating) for each in made.series.all()] == [("skat", ""), ("casino", "")]
    assert made.series.first().rules["rounds"] == 3
    assert [(each.name, each.tied_table) for each in made.entrants.all()] == list(
        zip(NAMES, [None, 1, None], strict=False)
    )
    assert made.evening.season.slug == "2026"


def test_typed_names_are_new_guests_new_members_or_known(year):
    year.days[1].do("next-evening", players=ids("Anna"), guests=["Gus", "dora dietz"], members=["Mia"])
    entrants = Entrant.objects.filter(tournament__name="Evening 3")
    assert {each.name: each.player.guest for each in entrants} == {
        "Anna Adler": False,
        "Mia": False,
        "Gus": True,
        "Dora Dietz": True,
    }
    assert Player.objects.count() == 6


@pytest.mark.parametrize(
    ("seating", "first_table"),
    [("last-week", ["Bert", "Cleo", "Anna"]), ("season", ["Cleo", "Bert", "Anna"])],
)
def test_seating_by_an_order_is_a_preview(seating, first_table, year, organiser):
    everyone = ids("Anna", "Bert", "Cleo", "Dora")
    slug = year.days[1].do("next-evening", players=everyone, guests=["Gus", "Hal"], seating=seating)["slug"]
    first, second = previewed(organiser, slug)
    assert (first, sorted(second)) == (first_table, ["Dora", "Gus", "Hal"])
    assert not Tournament.objects.get(slug=slug).series.exclude(seating="").exists()
    assert len(organiser.api("POST", f"tournaments/{slug}/post-seating/")["tables"]) == 2


def test_after_a_late_arrival_it_is_seated_again_by_any_table(year, organiser):
    cup = year.do("add-table", name="Cup", series=[2])["id"]
    slug = year.days[1].do("next-evening", seating="later")["slug"]
    organiser.api("POST", f"tournaments/{slug}/entrants/", {"name": "Dora Dietz"})
    organiser.api("POST", f"tournaments/{slug}/seat-evening/", {"seating": "season", "table": cup})
    assert previewed(organiser, slug) == [["Cleo", "Bert", "Dora", "Anna"]]
    organiser.api("POST", f"tournaments/{slug}/seat-evening/", {"seating": "last-week"})
    assert previewed(organiser, slug) == [["Bert", "Cleo", "Anna", "Dora"]]


def test_too_few_to_seat_leaves_nothing_behind(year):
    assert "2" in year.days[1].refused("next-evening", players=ids("Anna"), guests=["Gus"])["message"]
    assert (Tournament.objects.count(), Player.objects.count()) == (2, 4)


def test_a_form_sent_twice_makes_one_evening(year):
    year.days[1].do("next-evening", date="2026-01-09")
    assert year.days[1].refused("next-evening", 409, date="2026-01-09")["code"] == "started-already"
    assert Tournament.objects.count() == 3


def test_a_tournament_outside_any_season_can_be_followed(day):
    assert day.refused("next-evening", seating="season")["field"] == "seating"
    made = Tournament.objects.get(slug=day.do("next-evening")["slug"])
    assert (made.entrants.count(), hasattr(made, "evening")) == (8, False)


def test_the_signal_comes_with_the_entrants_in_place(year):
    heard = []

    def listen(previous, tournament, log, **_more):
        heard.append((previous.slug, tournament.entrants.count(), log.event == tournament))

    evening_started.connect(listen)
    try:
        year.days[1].do("next-evening")
    finally:
        evening_started.disconnect(listen)
    assert heard == [("evening-2", 3, True)]
