"""Categories, mixed events, and results that are held back."""

import datetime

import pytest

from scorekeeper.clubs.models import Player
from scorekeeper.people.queries.categories import categories_of
from tests.support.days import Day

TWO_FOURS = [[1, 2, 3, 4], [5, 6, 7, 8]]


@pytest.mark.parametrize(
    ("born", "categories"),
    [("2005-01-02", {"juniors"}), ("2005-01-01", set()), ("1966-01-02", set()), ("1966-01-01", {"seniors"})],
)
def test_age_counts_on_the_first_of_january(born, categories):
    assert categories_of(Player(born=datetime.date.fromisoformat(born)), 2026) == categories


def test_categories_and_the_best_of_each_series(day, organiser):
    organiser.api("POST", "club/settings/", {"categories": ["Guests"]})
    day.do("edit-player", player=1, categories=["women", "Guests"])
    day.do("edit-player", player=3, categories=["women"], born="1950-05-05")
    for sheet, totals in zip(day.seat(TWO_FOURS), [(10, 20, 30, 40), (1, 2, 3, 99)], strict=True):
        day.totals(sheet, *totals)
    standings = day.standings()
    by_category = {
        each["category"]: [line["start_number"] for line in each["standings"]]
        for each in standings["categories"]
    }
    assert by_category == {"women": [3, 1], "seniors": [3], "Guests": [1]}
    assert [line["start_number"] for line in standings["series"][0]["best"]] == [8, 4, 3]
    assert "Player H" not in organiser.page(day.url + "?ranking=category-women")


def test_the_lot_is_drawn_once_and_shown(day, stranger):
    for sheet in day.seat(TWO_FOURS):
        day.totals(sheet, 5, 5, 5, 5)
    order = day.order()
    day.do("add-series")
    assert day.order() == order
    assert stranger.page(day.url).count("tie-break: lot") == 8


def test_a_mixed_event_ranks_by_the_clubs_place_points(organiser):
    organiser.api("POST", "club/settings/", {"place_points": [10, 6, 3, 1]})
    day = Day(organiser, players=4, series=2)
    day.do("set-game", series=2, game="casino")
    day.totals(day.seat([[1, 2, 3, 4]])[0], 2000, 900, 800, -50)
    for sheet, totals in zip(day.seat([[1, 2], [3, 4]]), [(2, 22), (20, 21)], strict=True):
        day.totals(sheet, *totals)
    assert day.points() == {2: 6 + 10, 1: 10 + 1, 4: 1 + 6, 3: 3 + 3}
    organiser.api("POST", "club/settings/", {"place_points": [1]})
    assert day.points()[2] == 16
    day.do("settings", place_points=[4, 3, 2, 1])
    assert day.points()[2] == 3 + 4


def test_a_held_back_series_is_in_nothing_public(
    day, organiser, stranger, django_capture_on_commit_callbacks
):
    day.do("add-team", players=[1, 5])
    for sheet in day.seat(TWO_FOURS):
        day.totals(sheet, 10, 20, 30, 40)
    day.do("hold-back", held_back=[2])
    secret = day.seat(TWO_FOURS)[0]
    day.totals(secret, 77777, 0, 0, 0)
    day.do("adjust", player=2, series=2, points=-66666, reason="Secret penalty")

    pages = ["", "?ranking=teams", "?ranking=series-2", "series/2/", "players/1/", "players/2/"]
    public = [stranger.page(day.url + page) for page in pages]
    public += [
        person.call("GET", day.route + route).text
        for route in ("standings/", "series/")
        for person in (stranger, organiser)
    ]
    for format_ in ("csv", "html", "json"):
        with django_capture_on_commit_callbacks(execute=True):
            report = day.do("reports", format=format_)
        public.append(organiser.call("GET", f"reports/{report['id']}/file/").text)
        assert "Player A" in public[-1]
    assert not [
        text for text in public if "7777" in text or "77787" in text or "6666" in text or "Secret" in text
    ]
    assert stranger.call("GET", f"sheets/{secret}/").status_code == 404
    stranger.page(f"/sheets/{secret}/", 404)
    stranger.refusal("GET", day.route + "standings/?internal=true", status=401)
    assert "Table 1" in stranger.page(day.url + "series/2/")

    assert organiser.api("GET", day.route + "standings/?internal=true")["standings"][0]["total"] == 77787
    day.do("finish", despite_open_tables=True)
    day.do("hold-back", held_back=[])
    assert "77787" in stranger.page(day.url)


def test_games_that_nobody_typed_in_break_no_tie(day):
    counted, totals_alone = day.seat(TWO_FOURS)
    # 9 × 50 for the games won, 2 × 50 off for those lost, and 30 for each of the others' 6.
    day.totals(counted, *({"game_points": points, "won": 9, "lost": 2} for points in (470, 1, 2, 3)))
    day.totals(totals_alone, 1000, 10, 20, 30)
    level = day.standings()["standings"][:2]
    assert [(line["total"], line["tie_break"]) for line in level] == [(1000, "lot")] * 2
