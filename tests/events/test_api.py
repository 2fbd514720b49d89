"""The routes that outside programs rely on."""

import io

import pytest
from django.core.management import call_command

from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tournaments.events.queries import shapes


def test_a_tournament_through_the_fixed_routes(organiser, stranger):
    body = {"slug": "cup", "name": "Cup", "game": "skat", "series": 2, "public": True, "rules": {"rounds": 1}}
    assert organiser.call("POST", "tournaments/", body).status_code == 201
    assert organiser.call("POST", "tournaments/cup/entrants/", {"name": "A"}).status_code == 201
    assert (
        organiser.call("POST", "tournaments/cup/entrants/", [{"name": "B"}, {"name": "C"}]).status_code == 201
    )
    seated = organiser.call("POST", "tournaments/cup/series/", {"seating": "lot"})
    assert (seated.status_code, seated.json()["number"]) == (201, 1)
    (table,) = seated.json()["tables"]
    first, second, third = table["players"]
    for number, deal in enumerate(
        [GRAND_WON | {"declarer": 2}, CLUBS_LOST | {"declarer": 3}, {"passed": True}], 1
    ):
        answer = organiser.call("POST", f"sheets/{table['sheet']}/deals/", {"number": number, "deal": deal})
        assert answer.status_code == 201

    sheet = stranger.api("GET", f"sheets/{table['sheet']}/")
    assert sheet["record"]["players"] == table["players"]
    assert (sheet["result"]["totals"], sheet["result"]["finished"]) == ([40, 138, -98], True)
    lines = stranger.api("GET", "tournaments/cup/standings/")["standings"]
    assert [[line[key] for key in ("rank", "player", "total", "won", "lost")] for line in lines] == [
        [1, second, 138, 1, 0],
        [2, first, 40, 0, 0],
        [3, third, -98, 0, 1],
    ]
    again = organiser.api("POST", "tournaments/cup/series/", {"seating": "standing"})
    assert again["tables"][0]["players"] == [second, first, third]


def test_a_tournament_list_is_twelve_rounds_unless_the_rules_say_otherwise(day):
    assert day.sheet(day.seat()[0])["record"]["rules"] == {"preset": "isko", "rounds": 12}


def test_a_deal_sent_twice_is_stored_once(day, organiser):
    route = f"sheets/{day.seat()[0]}/deals/"
    body, key = {"number": 1, "deal": GRAND_WON | {"declarer": 2}}, {"Idempotency-Key": "k1"}
    assert organiser.call("POST", route, body, **key).status_code == 201
    again = organiser.call("POST", route, body, **key)
    assert (again.status_code, len(again.json()["record"]["deals"])) == (200, 1)
    organiser.refusal("POST", route, body, 409, **{"Idempotency-Key": "k2"})
    organiser.refusal("POST", route, {"number": 2, "deal": {"passed": True}}, 409, **key)
    organiser.refusal("POST", route, {"number": 3, "deal": {"passed": True}}, 409)


def test_an_impossible_deal_is_refused_with_its_field(day, organiser):
    sheet = day.seat()[0]
    deal = {"declarer": 2, "contract": "hearts", "matadors": 1, "card_points": 61, "defender_points": 60}
    assert organiser.refusal("POST", f"sheets/{sheet}/deals/", {"number": 1, "deal": deal}) == {
        "code": "not-120",
        "deal": 1,
        "field": "defender_points",
        "message": "61 + 60 makes 121; the cards hold 120.",
    }
    assert day.sheet(sheet)["record"]["deals"] == []


def test_standings_have_an_etag_that_moves_with_each_result(day, stranger):
    sheet = day.seat()[0]
    held = {"If-None-Match": stranger.call("GET", day.route + "standings/")["ETag"]}
    assert stranger.call("GET", day.route + "standings/", **held).status_code == 304
    day.deal(sheet, GRAND_WON, declarer=2)
    assert stranger.call("GET", day.route + "standings/", **held).status_code == 200


def test_a_private_tournament_does_not_exist_for_others(organiser, stranger, outsider):
    day = Day(organiser, public=False)
    sheet = day.seat()[0]
    for route in (day.route + "standings/", day.route + "series/", f"sheets/{sheet}/"):
        assert [each.call("GET", route).status_code for each in (organiser, stranger, outsider)] == [
            200,
            404,
            404,
        ]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "name"),
        ({"name": "X", "game": "skatt"}, "game"),
        ({"name": "X", "series": 31}, "series"),
        ({"name": "X", "series": "many"}, "series"),
        ({"name": "X", "slug": "a b"}, "slug"),
        ({"name": "X", "slug": "cup"}, "slug"),
        ({"name": "X", "rules": {"ronuds": 3}}, "rules"),
        ({"name": "X", "rules": [1]}, "rules"),
        ({"name": "X", "pubilc": True}, "pubilc"),
        ({"name": ["X"]}, "name"),
        ([], None),
    ],
)
def test_a_bad_tournament_is_refused_with_its_field(day, organiser, body, field):
    assert organiser.refusal("POST", "tournaments/", body)["field"] == field


def test_a_list_of_entrants_is_stored_whole_or_not_at_all(day, organiser):
    error = organiser.refusal("POST", day.route + "entrants/", [{"name": "Anna"}, {"name": " "}])
    assert error["field"] == "2.name"
    assert len(organiser.api("GET", day.route + "entrants/")) == 8


@pytest.mark.parametrize(
    "body", [b"{", b"\xff\xfe", b"[" * 100_000, b'{"name": "\\ud800"}', b"NaN"], ids=range(5)
)
def test_unreadable_json_gets_the_usual_error(day, organiser, client, body):
    response = client.post(
        f"/api/v1/{day.route}entrants/", body, "application/json", headers=organiser.headers
    )
    assert (response.status_code, bool(response.json()["error"]["message"])) == (400, True)


def test_an_edit_leaves_alone_what_it_does_not_name(day, organiser):
    day.do("edit-player", player=2, home_club="Pik As", born="1950-02-01")
    day.do("edit-player", player="player b", name="Berta")
    player = organiser.api("GET", day.route + "entrants/")[1]["player"]
    assert (player["name"], player["club"], player["born"]) == ("Berta", "Pik As", "1950-02-01")


def test_the_schema_is_valid_and_served(stranger):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())
    assert "/api/v1/sheets/{sheet}/deals/" in stranger.call("GET", "schema/").text


def assert_fits(shape, answer):
    read = shape(data=answer)
    assert read.is_valid(), read.errors
    assert read.data == {name: value for name, value in answer.items() if name not in ("step", "message")}


def test_answers_have_the_shapes_that_the_schema_gives(day, organiser):
    day.do("add-team", players=[1, 2])
    day.do("edit-player", player=1, categories=["women"])
    assert_fits(shapes.PreviewAnswer, day.do("draw-seating"))
    assert_fits(shapes.SeriesAnswer, day.do("post-seating"))
    day.do("adjust", player=1, points=-5, series=1, reason="Late")
    assert_fits(shapes.StandingsAnswer, day.standings())
    assert_fits(shapes.TournamentAnswer, organiser.api("GET", day.route))
