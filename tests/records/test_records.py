import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.people.persons import edit, id_of
from tests.support.days import CLUBS_LOST, GRAND_WON, Day

NAMES = ["Anna Adler", "Bert Brandt", "Cleo Conrad"]


def evening(organiser, number, *series, **settings):
    day = Day(organiser, NAMES, f"evening-{number}", date=f"2026-01-{number:02}", **settings)
    for totals in series:
        day.totals(day.seat([[1, 2, 3]])[0], *totals)
    return day


@pytest.fixture
def anna(stranger):
    return lambda: stranger.api("GET", f"players/{id_of('Anna Adler')}/")


def test_events_average_and_head_to_head(organiser, anna):
    evening(organiser, 2, (10, 20, 30))
    evening(organiser, 1, (500, 200, 500), (-99, 100, -200))
    record = anna()
    assert [(each["slug"], each["rank"], each["players"], each["total"]) for each in record["events"]] == [
        ("evening-1", 1, 3, 401),
        ("evening-2", 3, 3, 10),
    ]
    [skat] = record["games"]
    assert (skat["series"], skat["average"], skat["best"]) == (3, 137, 500)
    assert [(each["average"], each["form"]) for each in skat["form"]] == [(200.5, 200.5), (10, 137)]
    assert [
        (each["name"], each["ahead"], each["level"], each["behind"]) for each in record["head_to_head"]
    ] == [
        ("Bert Brandt", 1, 0, 2),
        ("Cleo Conrad", 1, 1, 1),
    ]


def test_a_short_list_weighs_less_than_a_long_one(organiser, stranger, anna):
    evening(organiser, 1, (1000, 0, 0), rules={"rounds": 12})
    evening(organiser, 2, (500, 0, 0), rules={"rounds": 3})
    [skat] = anna()["games"]
    # 1,500 points in 15 rounds.
    assert (skat["average"], skat["rounds"], skat["best"]) == (1200, 12, 1000)
    assert [(each["average"], each["form"]) for each in skat["form"]] == [(1000, 1000), (2000, 1200)]
    assert "Average per 12 rounds" in stranger.page(f"/players/{id_of('Anna Adler')}/")


def test_twelve_rounds_weigh_the_same_at_any_table(organiser, anna):
    evening(organiser, 1, (1000, 0, 0))
    of_four = Day(organiser, [*NAMES, "Dora Dietz"])
    of_four.totals(of_four.seat([[1, 2, 3, 4]])[0], 500, 0, 0, 0)
    assert anna()["games"][0]["average"] == 750


def test_a_list_weighs_the_rounds_that_the_player_sat_through(organiser, stranger, anna):
    day = Day(organiser, [*NAMES, "Dora Dietz"], rules={"rounds": 4})
    [sheet] = day.seat([[2, 1, 3, 4]])
    day.deal(sheet, GRAND_WON, declarer=2)
    for _deal in range(3):
        day.deal(sheet, {"passed": True})
    day.do("leave", player=1, their_table="goes-on")
    day.deal(sheet, GRAND_WON, declarer=1)
    for _deal in range(2):
        day.deal(sheet, {"passed": True})
    organiser.api("PUT", f"sheets/{sheet}/closed/")
    bert = stranger.api("GET", f"players/{id_of('Bert Brandt')}/")
    assert [each["games"][0]["average"] for each in (anna(), bert)] == [98 * 4, 98 * 2]


def test_leading_before_a_held_back_series_is_no_first_place(organiser, stranger, anna):
    day = evening(organiser, 1, (300, 200, 100), (0, 900, 0))
    day.do("hold-back", held_back=[2])
    day.do("finish")
    page = stranger.page(f"/players/{id_of('Anna Adler')}/")
    assert "<dt>First places</dt><dd>0</dd>" in page
    assert "not final" in page
    assert not anna()["events"][0]["finished"]
    day.do("hold-back", held_back=[])
    assert [(each["rank"], each["finished"]) for each in anna()["events"]] == [(2, True)]
    assert "<dt>First places</dt><dd>1</dd>" in stranger.page(f"/players/{id_of('Bert Brandt')}/")


def test_form_is_over_the_last_five_events(organiser, anna):
    for number, points in enumerate([600, 10, 20, 30, 40, 50], 1):
        evening(organiser, number, (points, 0, 0), series=1)
    assert [each["form"] for each in anna()["games"][0]["form"][-2:]] == [140, 30]


def test_games_by_contract_with_those_from_paper_apart(organiser, anna):
    day = evening(organiser, 1, rules={"rounds": 1})
    [sheet] = day.seat([[1, 2, 3]])
    day.deal(sheet, GRAND_WON, declarer=1)
    day.deal(sheet, GRAND_WON, declarer=2)
    day.deal(sheet, CLUBS_LOST, declarer=1)
    nothing = {"game_points": 0, "won": 0, "lost": 0}
    day.totals(day.seat([[1, 2, 3]])[0], {"game_points": 120, "won": 3, "lost": 0}, nothing, nothing)
    assert [tuple(each.values()) for each in anna()["contracts"]] == [
        ("clubs", 0, 1),
        ("grand", 1, 0),
        (None, 3, 0),
    ]


def test_each_game_has_its_own_average(organiser, anna):
    evening(organiser, 1, (500, 0, 0))
    evening(organiser, 2, (21, 0, 0), (25, 0, 0), game="page-one")
    assert [(each["game"], each["average"]) for each in anna()["games"]] == [("page-one", 23), ("skat", 500)]


def test_what_is_private_held_back_or_unfinished_makes_no_average(organiser, anna):
    evening(organiser, 1, (900, 0, 0), public=False)
    evening(organiser, 2, (100, 0, 0), (800, 0, 0)).do("hold-back", held_back=[2])
    running = evening(organiser, 3)
    running.deal(running.seat([[1, 2, 3]])[0], GRAND_WON, declarer=1)
    assert [each["total"] for each in anna()["events"]] == [100, 98]
    assert anna()["games"][0]["average"] == 100


def test_a_correction_shows_at_once(organiser, anna):
    day = evening(organiser, 1)
    day.totals(sheet := day.seat([[1, 2, 3]])[0], 100, 0, 0)
    assert anna()["games"][0]["best"] == 100
    day.totals(sheet, 200, 0, 0)
    assert anna()["games"][0]["best"] == 200


def test_a_hidden_player_has_no_page_and_is_nobodys_rival(organiser, stranger, anna):
    day, bert = evening(organiser, 1, (3, 2, 1)), f"players/{id_of('Bert Brandt')}/"
    assert f'href="/{bert}"' in stranger.page(day.url + "players/2/")
    edit(organiser, "Bert Brandt", hidden=True)
    for person in (stranger, organiser):
        person.page(f"/{bert}", 404)
        person.refusal("GET", bert, status=404)
    assert f'href="/{bert}"' not in stranger.page(day.url + "players/2/")
    assert [each["name"] for each in anna()["head_to_head"]] == ["Cleo Conrad"]


def test_someone_without_a_public_result_is_known_to_the_club_alone(organiser, stranger, outsider):
    evening(organiser, 1, (3, 2, 1), public=False)
    url = f"/players/{id_of('Anna Adler')}/"
    stranger.page(url, 404)
    outsider.page(url, 404)
    assert "No results yet" in organiser.page(url)


def test_the_page_draws_the_form_and_offers_changes_to_the_organiser_alone(organiser, stranger, outsider):
    evening(organiser, 1, (3, 2, 1))
    evening(organiser, 2, (6, 2, 1))
    url = f"/players/{id_of('Anna Adler')}/"
    assert "Form in Skat" in stranger.page(url)
    assert ["edit-player" in person.page(url) for person in (organiser, outsider, stranger)] == [
        True,
        False,
        False,
    ]


def test_the_queries_do_not_grow_with_the_field(organiser):
    counts = []
    for players in (4, 24):
        day = Day(organiser, [f"Name {players}-{number}" for number in range(players)], f"cup-{players}")
        for sheet in day.seat():
            day.totals(sheet, 4, 3, 2, 1)
        url = f"/players/{id_of(f'Name {players}-0')}/"
        with CaptureQueriesContext(connection) as queries:
            organiser.page(url)
            organiser.page("/club/players/")
        counts.append(len(queries))
    assert counts[0] == counts[1]
