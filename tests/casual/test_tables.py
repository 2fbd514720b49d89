from io import BytesIO

import pytest
import segno
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.models import Sheet
from tests.sheets.entry.tables import submitted
from tests.support.people import Person

NAMES = ["Anke", "Bernd", "山田 花子"]


def start(person, game="skat", players=NAMES, **more):
    return person.pages.post("/casual/", {"game": game, "players": "\n".join(players), **more})


@pytest.mark.parametrize("game", GAMES)
def test_a_game_and_names_are_enough(stranger, game):
    page = stranger.page(start(stranger, game).url)
    sheet = Sheet.objects.get()
    assert (sheet.game, sheet.names, sheet.club, sheet.length) == (game, NAMES, None, None)
    assert "Save the deal" in page
    assert f"http://testserver/casual/{sheet.key}/" in page


def test_too_few_names_are_refused_and_kept(stranger):
    response = start(stranger, players=["Anke", "<b>Bernd"])
    assert response.status_code == 400
    assert 'id="id_players_error"' in response.text
    assert "Anke\n&lt;b&gt;Bernd" in response.text
    assert not Sheet.objects.exists()


def test_house_rules_are_for_their_own_club(organiser, desk_helper, outsider, stranger):
    organiser.member.club.house_rules.create(name="Friday", game="casino", rules={"target": 11})
    assert start(outsider, house_rules="Friday").status_code == 400
    assert "Friday" not in stranger.page("/casual/")
    url = start(desk_helper, house_rules="Friday").url
    sheet = Sheet.objects.get()
    assert (sheet.game, sheet.rules["target"], sheet.club) == ("casino", 11, organiser.member.club)
    assert url in organiser.page("/casual/")
    assert url not in outsider.page("/casual/")


def test_a_device_remembers_the_tables_that_it_started_or_joined(stranger):
    url, friend = start(stranger).url, Person()
    assert url in stranger.page("/casual/")
    assert url not in friend.page("/casual/")
    assert friend.pages.get(f"/casual/{Sheet.objects.get().key}/").url == url
    assert url in friend.page("/casual/")


def test_more_recent_tables_take_no_more_queries(stranger, django_assert_num_queries):
    start(stranger)
    with CaptureQueriesContext(connection) as with_one:
        stranger.page("/casual/")
    count = len(with_one)
    start(stranger)
    with django_assert_num_queries(count):
        stranger.page("/casual/")


def test_playing_again_starts_from_the_same_names_and_rules(stranger):
    start(stranger, "seven-bridge", **{"rules-seven-bridge-joker": "True"})
    first = Sheet.objects.get()
    page = stranger.page(f"/casual/{first.key}/again/")
    assert "\n".join(NAMES) in page
    stranger.pages.post(f"/casual/{first.key}/again/", submitted(page).dict() | {"players": "\n".join(NAMES)})
    second = Sheet.objects.exclude(pk=first.pk).get()
    assert (second.game, second.rules) == ("seven-bridge", {"preset": "standard", "joker": True})


def test_the_qr_code_holds_the_link(stranger):
    start(stranger)
    link, expected = f"/casual/{Sheet.objects.get().key}/", BytesIO()
    segno.make_qr(f"http://testserver{link}").save(expected, kind="svg", light="#fff", omitsize=True)
    assert stranger.pages.get(f"{link}qr.svg").content == expected.getvalue()


def test_a_tournaments_list_is_no_casual_table(day, stranger):
    key = day.seat()[0]
    for page in ("", "again/", "qr.svg"):
        stranger.page(f"/casual/{key}/{page}", status=404)
    stranger.pages.cookies["recent_tables"] = key
    assert key not in stranger.page("/casual/")


def test_the_api_opens_a_table_without_a_token(stranger):
    made = stranger.api("POST", "sheets/", {"game": "imohori", "players": NAMES, "rules": {"rounds": 1}})
    assert made["link"] == f"http://testserver/casual/{made['sheet']}/"
    deal = {"number": 1, "deal": {"order": [2, 3, 1]}}
    assert stranger.api("POST", f"sheets/{made['sheet']}/deals/", deal)["result"]["totals"] == [0, 2, 1]


def test_a_token_makes_the_table_the_clubs(organiser):
    organiser.api("POST", "sheets/", {"players": NAMES})
    assert Sheet.objects.get().club == organiser.member.club


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"game": "poker"}, "game"),
        ({"players": []}, "players"),
        ({"players": "Anke"}, "players"),
        ({"players": ["Anke"] * 6}, "players"),
        ({"players": ["Anke"] * 51}, "players"),
        ({"players": ["A" * 500, "B", "C"]}, "players"),
        ({"rules": {"rounds": -1}}, "rules"),
        ({"rules": ["pub"]}, "rules"),
        ({"house_rules": "Friday"}, "house_rules"),
    ],
)
def test_the_api_names_what_is_wrong(stranger, body, field):
    assert stranger.refusal("POST", "sheets/", {"players": NAMES} | body)["field"] == field
    assert not Sheet.objects.exists()
