"""Blank lists, and the start that a phone sends for one."""

import hashlib
import json
import re

import pytest

from scorekeeper.sheets.models import Sheet
from scorekeeper.webapp.queries import Blank

REQUEST = "0123456789abcdef" * 2
KEY = hashlib.sha256(f"casual:{REQUEST}".encode()).hexdigest()[:16]
START = {"request_key": REQUEST, "game": "skat", "rules": '{"preset": "pub"}', "players": "Anke\nBernd\nCleo"}


def start(person, **changes):
    return person.pages.post("/casual/app/start/", START | changes)


def test_the_page_for_no_line_offers_each_game_and_preset(stranger):
    offered = re.findall(
        r'data-game="([\w-]+)" data-preset="([\w-]+)"', stranger.pages.get("/app/no-line/").text
    )
    assert {game for game, _preset in offered} == {
        "skat",
        "page-one",
        "imohori",
        "only-one",
        "seven-bridge",
        "casino",
    }
    assert [preset for game, preset in offered if game == "skat"] == ["isko", "plain", "pub"]


@pytest.mark.parametrize(
    ("game", "rules", "sizes"),
    [("skat", {"preset": "pub"}, "345"), ("casino", {"pairs": True}, "4"), ("imohori", {}, "23456")],
)
def test_a_blank_has_a_list_for_each_size_of_table_and_stores_nothing(stranger, game, rules, sizes):
    address = Blank(game, rules, "german", "de", "any").url
    lists = stranger.pages.get(address).json()["lists"]
    assert "".join(lists) == sizes
    assert not Sheet.objects.exists()
    for size, blank in lists.items():
        assert '<html lang="de">' in blank["page"]
        assert set(re.findall(r"@@(\d)@@", json.dumps(blank))) == set("123456"[: int(size)])
        assert set(re.findall(r"/sheets/([\w-]+)/", json.dumps(blank))) == {"key-of-the-list"}


def test_only_the_sites_own_blanks_are_worked_out(stranger):
    assert stranger.pages.get(Blank.of("skat", {}, "french").url[:-2] + "/").status_code == 404


def test_a_start_that_comes_twice_makes_one_list_of_that_day(stranger):
    assert [start(stranger, date="2026-03-06").url for _try in range(2)] == [f"/sheets/{KEY}/"] * 2
    sheet = Sheet.objects.get()
    assert (sheet.names, sheet.rules, str(sheet.date)) == (
        ["Anke", "Bernd", "Cleo"],
        {"preset": "pub"},
        "2026-03-06",
    )


def test_no_name_keeps_a_started_list_from_arriving(stranger):
    start(stranger, players=f"\u200b\n{'x' * 500}\n Cleo\t")
    first, second, third = Sheet.objects.get().names
    assert (first, set(second), third) == ("1", {"x"}, "Cleo")


@pytest.mark.parametrize(
    "fault",
    [
        {"request_key": "short"},
        {"game": "whist"},
        {"rules": "[1]"},
        {"rules": '{"preset": 1}'},
        {"players": "Anke"},
    ],
)
def test_a_start_that_no_phone_made_is_refused(stranger, fault):
    assert start(stranger, **fault).status_code == 400
    assert not Sheet.objects.exists()
