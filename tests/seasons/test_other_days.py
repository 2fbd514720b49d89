"""Playing ahead and catching up. So far: Anna 100, Bert 470, Cleo 540 and Dora 50, who missed evening 2."""

import datetime
import json

import pytest
from django.utils import timezone

from scorekeeper.clubs.models import Player
from tests.seasons.year import Year
from tests.transfer.club_files import bring, download
from tournaments.events.models import Tournament
from tournaments.seasons.models import ListAhead, Season, StandIn
from tournaments.seasons.queries.stand_ins import coming_date
from tournaments.transfer.services.exports.reading import tournament_import

AS_PLAYED = {"Cleo": 540, "Bert": 470, "Anna": 100, "Dora": 50}
DAY = "2026-01-09"


def id_of(name):
    return Player.objects.get(name__startswith=name).pk


def catch_up(year, points=600, name="Dora", **body):
    return year.do("other-day", player=id_of(name), evening="evening-2", points=points, **body)


def start(year, **body):
    day = year.days[-1]
    made = day.do("next-evening", date=DAY, seating="later", **body)
    day.slug, day.route = made["slug"], f"tournaments/{made['slug']}/"
    return day


def test_it_counts_for_that_player_alone_and_leaves_the_night_as_it_was(year, organiser, stranger):
    night = year.days[1]
    night.do("set-fees", entry_fee="5")
    night.do("finish")
    before = night.standings(), organiser.api("GET", night.route + "cash/")["cash"]
    catch_up(year)
    second = catch_up(year, -20, series=2)
    assert year.figures() == AS_PLAYED | {"Dora": 630}
    assert (night.standings(), organiser.api("GET", night.route + "cash/")["cash"]) == before
    assert "Played ahead or caught up" in stranger.page(night.url)
    night.undo(second)
    catch_up(year, 300)
    assert year.figures()["Dora"] == 350
    year.do("remove-other-day", list=f"2026-01-02/1/{id_of('Dora')}")
    assert year.figures() == AS_PLAYED
    assert len(organiser.api("GET", night.route + "entrants/")) == 3


def test_it_takes_a_place_earns_the_bonus_and_needs_no_credit(year):
    year.do("add-table", name="Places", series=[1], method="place-points", place_points=[4, 3, 2, 1])
    year.do("add-table", name="Credit", series=[1], bonus=1000, credit="fixed", credit_points=7)
    catch_up(year, 100)
    # Evening 1: Cleo, Bert, Anna, Dora. Evening 2: Bert, Dora, Cleo, Anna.
    assert year.figures(1) == {"Bert": 7, "Cleo": 6, "Dora": 4, "Anna": 3}
    assert year.figures(2)["Dora"] == 40 + 100 + 2000


def test_a_list_ahead_waits_for_its_evening_which_seats_the_others(year, organiser):
    year.do("other-day", player=id_of("Anna"), date=DAY, points=900, won=9, lost=1)
    assert year.figures() == AS_PLAYED
    assert "waits for its evening" in organiser.page(year.url + "desk/")
    day = start(year, members=["Dora Dietz"])
    (sheet,) = day.seat()
    assert day.sheet(sheet)["record"]["players"].count("Anna Adler") == 0
    day.totals(sheet, 1, 1, 1)
    assert year.figures() == {"Anna": 1000, "Cleo": 541, "Bert": 471, "Dora": 51}
    assert year.tables()[0]["standings"][0]["won"] == 9


def test_who_comes_after_all_counts_with_the_evenings_list(year, organiser):
    year.do("other-day", player=id_of("Anna"), date=DAY, points=900)
    day = start(year, players=[id_of(name) for name in ("Anna", "Bert", "Cleo")])
    day.totals(day.seat()[0], 1, 1, 1)
    assert year.figures()["Anna"] == 101
    assert "they played that series on the evening" in organiser.page(year.url + "desk/")


def test_a_start_that_is_taken_back_loses_no_list(year):
    year.do("other-day", player=id_of("Anna"), date=DAY, points=900)
    last = year.days[-1]
    made = last.do("next-evening", name="Slip", date=DAY, seating="later")
    year.organiser.api("POST", f"tournaments/{made['slug']}/delete/", {"name": "Slip"})
    start(year, members=["Dora Dietz"]).seat()
    assert year.figures()["Anna"] == 1000


def test_a_day_without_an_evening_is_pointed_out(year, organiser):
    year.do("other-day", player=id_of("Anna"), date="2026-01-08", points=900)
    start(year)
    assert "no evening was on that day" in organiser.page(year.url + "desk/")


def test_refusals_name_their_cause(year):
    dora = {"player": id_of("Dora"), "points": 1}
    assert year.refused("other-day", **dora, evening="evening-2", series=3)["code"] == "no-such-series"
    assert year.refused("other-day", **dora, date="2025-12-24")["code"] == "no-such-evening"
    assert year.refused("other-day", 409, **dora, date="2026-01-01")["code"] == "seated-already"
    catch_up(year)
    assert year.days[1].refused("remove-player", 409, player="Dora")["code"] == "has-a-list"


def test_the_public_reads_no_held_back_list_and_no_hidden_name(year, stranger):
    catch_up(year, 7654)
    Player.objects.filter(name="Dora Dietz").update(hidden=True)
    assert "Dora" not in stranger.page(year.days[1].url)
    year.days[1].do("hold-back", held_back=[1])
    assert year.figures()["Anonymous"] == 50
    assert "7654" not in stranger.page(year.days[1].url)


def test_merging_keeps_the_lists(year, organiser):
    catch_up(year)
    year.days[1].do("enter-players", names=["Dorle"])
    year.do("other-day", player=id_of("Dora"), date=DAY, points=900)
    organiser.api("POST", "club/merge-players/", {"keep": id_of("Dorle"), "double": id_of("Dora")})
    assert year.figures()["Dorle"] == 650
    assert ListAhead.objects.get().player.name == "Dorle"


def test_the_lists_travel_in_an_export_and_in_the_clubs_file(year, organiser, outsider):
    catch_up(year, won=7)
    year.do("other-day", player=id_of("Anna"), date=DAY, points=900)
    export = organiser.api("GET", year.days[1].route + "export/")
    assert export["stand_ins"] == [
        {"entrant": 4, "number": 1, "points": 600, "won": 7, "lost": None, "won_list": False}
    ]
    tournament_import(club=organiser.member.club, actor=None, data=json.dumps(export).encode(), slug="again")
    assert StandIn.objects.get(entrant__tournament__slug="again").points == 600
    bring(outsider, download(organiser))
    assert ListAhead.objects.get(season__club=outsider.member.club).player.name == "Anna Adler"


def test_in_an_evening_of_two_games_it_earns_place_points(organiser):
    year = Year(organiser)
    day = year.evening(names=["Anna Adler", "Bert Brandt", "Cleo Conrad"])
    day.do("set-game", series=2, game="casino")
    day.totals(day.seat([[1, 2, 3]])[0], 300, 200, 100)
    dora = Player.objects.create(club=organiser.member.club, name="Dora Dietz")
    year.do("other-day", player=dora.pk, evening=day.slug, points=250)
    first, second, third, fourth = organiser.member.club.place_points[:4]
    year.do("add-table", name="Evenings", unit="evenings")
    assert year.figures(1) == {"Anna": first, "Dora": second, "Bert": third, "Cleo": fourth}


@pytest.mark.parametrize(("days_ago", "in_days"), [(0, 7), (3, 4), (7, 0), (15, 6)])
def test_the_coming_evening_is_on_the_seasons_weekday(organiser, days_ago, in_days):
    Year(organiser).evening(names=[])
    today = timezone.localdate()
    Tournament.objects.update(date=today - datetime.timedelta(days_ago))
    assert coming_date(Season.objects.get()) == today + datetime.timedelta(in_days)


def test_an_evening_that_has_left_its_season_shows_none(year, stranger):
    catch_up(year, 7654)
    year.do("take-out-evening", tournament="evening-2")
    assert "7654" not in stranger.page(year.days[1].url)
