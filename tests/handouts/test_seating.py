import csv
import re

from django.utils import translation

from tests.handouts.printed import printed, unspaced
from tests.support.days import Day
from tournaments.events.models import Tournament
from tournaments.reports.services.asking import report_request

NAMES = ["Zoe Adler", "#panic()", "Hartmann von der Bode", "山田 花子", "Ärne Zander", "Bert Conrad"]


def test_seating_by_table_and_by_name(organiser):
    day = Day(organiser, NAMES)
    day.seat([[6, 5, 1], [2, 3, 4]])
    [by_table] = printed(day, "seating-by-table").pages
    assert "Table 1 1 Bert Conrad (6) 2 Ärne Zander (5) 3 Zoe Adler (1) Table 2 1 #panic() (2)" in by_table
    [by_name] = printed(day, "seating-by-name", paper="us-letter").pages
    assert unspaced("5 Ärne Zander 1 2 6 Bert Conrad 1 1 3 Hartmann von der Bode 2 2") in unspaced(by_name)
    assert unspaced("4 山田 花子 2 3") in unspaced(by_name)


def test_a_german_list_is_by_surname(club, organiser):
    Day(organiser, NAMES).seat()
    asked = {"kind": "seating-by-name", "format_": "csv", "options": {"series": 1, "separator": ","}}
    with translation.override("de"):
        report = report_request(club=club, tournament=Tournament.objects.get(), inline=True, **asked)
    rows = list(csv.reader(bytes(report.content).decode("utf-8-sig").splitlines()))
    assert [row[0] for row in rows[1:]] == ["2", "1", "3", "6", "5", "4"]


def test_a_larger_field_fills_its_pages(organiser):
    day = Day(organiser, 56)
    day.seat()
    for kind, players in {
        "seating-by-table": [40, 16],
        "seating-by-name": [52, 4],
        "start-cards": [8] * 7,
    }.items():
        assert [page.count("Player") for page in printed(day, kind, paper="us-letter").pages] == players


def test_a_bye_is_on_every_list(organiser):
    day = Day(organiser, 3, game="casino")
    day.seat([[1, 2], [3]], bye=True)
    for kind in ("seating-by-table", "seating-by-name", "start-cards"):
        assert printed(day, kind).pages[0].lower().count("bye") == 1


def test_start_cards_have_the_tables_that_the_plan_then_posts(organiser):
    day = Day(organiser, 16)
    day.seat(seating="plan")
    cards = printed(day, "start-cards")
    for _later in range(2):
        day.seat(seating="plan", despite_open_tables=True)
    on_cards = dict(
        re.findall(r"Player \w (\d+) Series Table Seat Points Won Lost (.*?) Total", " ".join(cards.pages))
    )
    places = [(series, *each) for series in (1, 2, 3) for each in enumerate(day.seating(series), 1)]
    assert on_cards == {
        str(player): " ".join(
            f"{series} {number} {table.index(player) + 1}"
            for series, number, table in places
            if player in table
        )
        for player in range(1, 17)
    }
    assert "the plan" in cards.answer["warning"]


def test_a_card_holds_thirty_series(organiser):
    day = Day(organiser, ["W" * 40, "#panic()", "山田 花子"], series=30)
    pages = printed(day, "start-cards", paper="us-letter").pages
    assert [page.count("29 30 Total") for page in pages] == [2, 1]
