"""Tie-breaks, shared places, struck series and finals, wherever places show."""

import csv
import io
import json
import re

import pytest

from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from tests.handouts.printed import printed, unspaced
from tests.publishing.static_copy import StaticCopy
from tests.records.test_charts import table
from tests.seasons.year import NAMES, Year
from tests.support.days import Day
from tournaments.events.models import Tournament
from tournaments.records.queries.results import placings_in
from tournaments.transfer.services.exports.reading import tournament_import
from tournaments.transfer.services.exports.writing import tournament_export

ANNA, BERT, CLEO, DORA = NAMES
SETTINGS = {"tie_breaks": [], "share_places": True, "struck_series": 1, "final_carries": 50}
# Without their worst: 1900, 1801, 1400 and 1399. With it, Anna would miss the final.
SERIES = [(1000, 200, 700, 690), (900, 800, 700, 700), (100, 1001, 700, 699)]
# From 950, 901 and 700.
FINAL = (50, 99, 400)
PLACES = {CLEO: (1, 1100), ANNA: (2, 1000), BERT: (2, 1000), DORA: (4, 1399)}


def play(day, *series):
    for totals in series:
        day.totals(day.seat([list(range(1, len(totals) + 1))])[0], *totals)


def places(lines, name="player"):
    return {line[name]: (line["rank"], line["total"]) for line in lines}


def shown_places(page):
    rows = re.findall(r'place">(\d+)</td>\s*<th[^>]*>(?:<a[^>]*>)?([^<]+)', page)
    return {name.strip(): int(place) for place, name in rows}


def cup_with_a_final(organiser):
    day = Day(organiser, NAMES, series=4)
    day.do("set-ranking", **SETTINGS)
    play(day, *SERIES)
    day.totals(day.seat(seating="standing", best=3)[0], *FINAL)
    return day


@pytest.fixture
def cup(organiser):
    return cup_with_a_final(organiser)


def test_the_api_pages_and_files_agree(cup, club, organiser, stranger):
    standings = cup.standings()
    assert places(standings["standings"]) == PLACES
    assert {name: standings[name] for name in SETTINGS} == SETTINGS
    workings = {each["player"]: (each["struck"], each.get("carried")) for each in standings["standings"]}
    assert workings == {ANNA: ([3], 950), BERT: ([1], 901), CLEO: ([3], 700), DORA: ([1], None)}
    assert places(standings["series"][1]["best"]) == {
        **{ANNA: (1, 900), BERT: (2, 800)},
        **{CLEO: (3, 700), DORA: (3, 700)},
    }

    ranks = {name: rank for name, (rank, _points) in PLACES.items()}
    page = stranger.page(cup.url)
    assert shown_places(page) == ranks
    assert ("(690)" in page, "in the final, from 901" in page, "50 per cent" in page) == (True, True, True)
    assert shown_places(stranger.page(cup.url + "embed/?places=2")) == {CLEO: 1, ANNA: 2, BERT: 2}
    # By series 1, the better of two, the best two of three, and the final.
    assert [row[1] for row in table(stranger.page(cup.url + "players/2/"))[1:]] == ["4", "2", "2", "2"]
    assert [row[1] for row in table(stranger.page(cup.url + "players/3/"))[1:]] == ["2", "3", "3", "1"]

    published = StaticCopy(club, slugs=["cup"])
    published.update()
    assert shown_places(published.text("t/cup/index.html")) == ranks
    assert places(json.loads(published.files["t/cup/standings.json"])["standings"]) == PLACES

    report = printed(cup, "standings", "csv").content.decode("utf-8-sig")
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(report))}
    assert {name: (int(row["Place"]), int(row["Points"])) for name, row in rows.items()} == PLACES
    assert rows[BERT]["Note"] == "series 1 struck, in the final, from 901"
    text = printed(cup, "results-list", "txt", places=2).content.decode()
    assert sorted(re.findall(r"^(\d)\. (\w+)", text, re.M)) == [("1", "Cleo"), ("2", "Anna"), ("2", "Bert")]

    tournament, names = Tournament.objects.get(), dict(Player.objects.values_list("pk", "name"))
    assert {names[key]: (own.place, own.points) for key, own in placings_in(tournament).items()} == PLACES
    tournament_import(club=club, actor=None, data=tournament_export(tournament), slug="again")
    assert places(stranger.api("GET", "tournaments/again/standings/")["standings"]) == PLACES


@pytest.mark.system
def test_all_who_share_the_last_place_get_a_certificate(cup):
    pages = printed(cup, "certificates", places=2).pages
    assert ["Place2" in unspaced(page) for page in pages] == [False, True, True]


def test_a_final_adds_up_as_before_until_it_is_set_apart_and_that_can_be_undone(organiser):
    day = Day(organiser, NAMES, series=2)
    play(day, (900, 800, 700, 600))
    day.totals(day.seat(seating="standing", best=3)[0], -400, 10, 20)
    added = {BERT: (1, 810), CLEO: (2, 720), DORA: (3, 600), ANNA: (4, 500)}
    assert places(day.standings()["standings"]) == added
    step = day.do("set-ranking", final_carries=0)
    from_zero = {CLEO: (1, 20), BERT: (2, 10), ANNA: (3, -400), DORA: (4, 600)}
    assert places(day.standings()["standings"]) == from_zero
    day.undo(step)
    assert places(day.standings()["standings"]) == added


def test_a_final_that_is_held_back_gives_nothing_away(cup, stranger):
    cup.do("hold-back", held_back=[4])
    public = stranger.api("GET", cup.route + "standings/")["standings"]
    assert places(public) == {ANNA: (1, 1900), BERT: (2, 1801), CLEO: (3, 1400), DORA: (4, 1399)}


def test_categories_follow_and_teams_leave_out_the_struck_series_and_the_final(cup):
    for player in (1, 2, 4):
        cup.do("edit-player", player=player, categories=["seniors"])
    cup.do("add-team", kind="pair", name="North", players=[1, 4])
    cup.do("add-team", kind="pair", name="South", players=[2, 3])
    standings = cup.standings()
    assert places(standings["categories"][0]["standings"]) == {
        **{ANNA: (1, 1000), BERT: (1, 1000)},
        DORA: (3, 1399),
    }
    assert places(standings["pairs"], "team") == {"North": (1, 1900 + 1399), "South": (2, 1801 + 1400)}


def test_the_tie_breaks_decide_in_the_chosen_order(organiser):
    day = Day(organiser, NAMES[:3], series=2)
    games = [(10, 5), (8, 0), (9, 3)]
    first = [
        {"total": n, "won": won, "lost": lost} for n, (won, lost) in zip((300, 500, 900), games, strict=True)
    ]
    play(day, first, [{"total": n, "won": 1, "lost": 1} for n in (700, 500, 100)])

    def order(*tie_breaks):
        day.do("set-ranking", tie_breaks=tie_breaks)
        return [(line["start_number"], line["tie_break"]) for line in day.standings()["standings"]]

    assert day.order() == [1, 3, 2]
    assert order("lost", "won") == [(2, "lost"), (3, "lost"), (1, "lost")]
    assert order("all_points", "best_series") == [(n, "best_series") for n in (3, 1, 2)]
    assert order("last_series") == [(n, "last_series") for n in (1, 2, 3)]
    assert {reason for _number, reason in order()} == {"lot"}


def test_the_page_keeps_the_order_and_bad_settings_are_refused(day, organiser):
    url = "/t/cup/desk/set-ranking/"
    organiser.pages.post(url, {"tie_breaks": ["last_series", "", "won"], "struck_series": ""})
    assert Tournament.objects.get().tie_breaks == ["last_series", "won"]
    assert re.findall(r'value="(\w+)" selected', organiser.page(url)) == ["last_series", "won"]
    for wrong in ({"tie_breaks": ["won", "won"]}, {"tie_breaks": ["age"]}, {"final_carries": 101}):
        assert day.refused("set-ranking", **wrong)["field"].startswith(*wrong)


@pytest.mark.parametrize("damage", [{"tie_breaks": ["age"]}, {"tie_breaks": {}}, {"final_carries": 101}])
def test_an_export_with_bad_settings_is_refused(day, club, damage):
    whole = json.loads(tournament_export(Tournament.objects.get()))
    whole["tournament"] |= damage
    with pytest.raises(RuleError) as refusal:
        tournament_import(club=club, actor=None, data=json.dumps(whole).encode(), slug="again")
    assert refusal.value.field == f"tournament.{next(iter(damage))}"


def test_a_season_takes_each_evenings_places_and_ends_its_ties_alike(cup, organiser):
    year = Year(organiser)
    year.do("add-evenings", tournaments=["cup"])
    year.do("add-table", name="Cup", unit="evenings", method="place-points", place_points=[10, 6, 3, 1])
    year.do("add-table", name="Sum", unit="evenings")
    every_series, by_place, by_sum = (
        {line["player"]: (line["rank"], line["figure"]) for line in each["standings"]}
        for each in year.tables()
    )
    assert by_place == {CLEO: (1, 10), ANNA: (2, 6), BERT: (2, 6), DORA: (4, 1)}
    assert by_sum == {ANNA: (1, 1950), BERT: (2, 1900), CLEO: (3, 1800), DORA: (4, 1399)}
    assert every_series == {CLEO: (1, 2500), BERT: (2, 2100), DORA: (3, 2089), ANNA: (4, 2050)}


def test_a_season_can_part_by_the_last_result(organiser):
    year = Year(organiser)
    year.evening((300, 100, 200, 0))
    year.evening((100, 300, 200, 0)).do("set-ranking", tie_breaks=["last_series"])
    assert list(year.figures()) == ["Bert", "Cleo", "Anna", "Dora"]


def test_a_season_shares_places_also_in_its_race_and_the_next_evening_ranks_alike(organiser):
    year = Year(organiser)
    day = year.evening((300, 100, 100, 0))
    day.do("set-ranking", **SETTINGS)
    lines = organiser.api("GET", f"{year.route}tables/{year.tables()[0]['id']}/")["standings"]
    assert [line["rank"] for line in lines] == [1, 2, 2, 4]
    assert [line["race"][0]["position"] for line in lines] == [1, 2, 2, 4]
    day.do("next-evening", date="2026-01-08", players=[line["player_id"] for line in lines])
    assert Tournament.objects.get(date="2026-01-08").ranking_settings == SETTINGS


def test_a_player_is_in_a_team_a_tandem_and_a_mixed_pair(organiser, stranger):
    day = Day(organiser, NAMES, series=1)
    play(day, (1, 20, 300, 4000))
    day.do("add-team", name="Club", players=[1, 2, 3])
    day.do("add-team", kind="pair", name="Two", players=[1, 3])
    day.do("adjust", player=1, points=-50_000, reason="Before the mixed pair was entered")
    day.do("add-team", kind="mixed", name="Couple", players=[1, 4])
    day.do("adjust", player=1, points=-10_000, reason="After")
    standings = day.standings()
    totals = [line["total"] for key in ("teams", "pairs", "mixed_pairs") for line in standings[key]]
    assert totals == [321 - 60_000, 301 - 60_000, 4001 - 10_000]
    assert shown_places(stranger.page(day.url + "?ranking=mixed-pairs")) == {"Couple": 1}
    assert day.refused("add-team", 409, kind="mixed", players=[1, 2])["code"] == "in-a-team"
    assert day.refused("add-team", kind="mixed", players=[2, 3, 4])["code"] == "team-size"
