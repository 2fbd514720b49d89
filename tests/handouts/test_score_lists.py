import re

import pytest
import segno

from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.models import Sheet
from tests.handouts.printed import printed, unspaced
from tests.people.persons import edit
from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tournaments.demo.services.making import demo_make
from tournaments.events.models import Tournament
from tournaments.hall.models import PhoneSettings
from tournaments.handouts.queries import printing
from tournaments.reports.models import Report
from tournaments.reports.services.asking import report_request

HARD_NAMES = [
    "W" * 40,
    "Hans-Joachim Freiherr von Schellenberg I",
    "山田花子" * 10,
    "#panic() *x* $ \\ <a> @b",
]


@pytest.fixture
def codes(monkeypatch):
    """The addresses that went into QR codes."""
    addresses, make = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda text, **how: addresses.append(text) or make(text, **how))
    return addresses


def dealer_columns(page):
    """For each deal, which of the marked columns has the dot, from the left."""
    xs = []
    page.extract_text(visitor_text=lambda text, cm, tm, *_: "•" in text and xs.append(round(cm[4] + tm[4])))
    return [sorted(set(xs)).index(x) + 1 for x in xs]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("us-letter", (612, 792))])
def test_a_skat_list_of_48_deals_is_one_page_with_any_names(organiser, paper, size):
    day = Day(organiser, HARD_NAMES, name="A tournament with a very long name, " * 2)
    day.seat([[1, 2, 3, 4]])
    lists = printed(day, "blank-lists", paper=paper)
    [page], [text] = lists.pdf.pages, lists.pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    assert [name for name in HARD_NAMES if unspaced(name) not in unspaced(text)] == []
    assert all(words in text for words in ("Series 1, table 1", "Base value", "others × 30", "Signatures"))
    assert dealer_columns(page) == [1, 2, 3, 4] * 12


def test_a_table_of_three_has_36_deals_and_one_of_five_two_pages(day):
    day.seat([[1, 2, 3], [4, 5, 6, 7, 8]])
    pages = printed(day, "blank-lists").pages
    assert [page.count("•") for page in pages] == [36, 30, 30]
    assert [re.findall(r"others × (\d+)", page) for page in pages] == [["40"], [], ["24"]]


def test_batches_are_joined_in_order_with_progress_and_one_warning(organiser, monkeypatch):
    shown = []
    monkeypatch.setattr(printing, "_PAGES_A_BATCH", 2)
    monkeypatch.setattr(Report, "show_progress", lambda report, *progress: shown.append(progress))
    day = Day(organiser, 9, name="Cup ش")
    day.seat([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    lists = printed(day, "blank-lists")
    assert [re.search(r"table (\d)", page)[1] for page in lists.pages] == ["1", "2", "3"]
    assert shown == [(2, 3), (3, 3)]
    assert lists.answer["warning"].count("ش") == 1


def test_each_list_has_its_own_code_and_full_names(organiser, day, codes):
    sheets = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    edit(organiser, "Player E", hidden=True)
    lists = printed(day, "blank-lists", tables=[2])
    assert codes == [f"http://testserver/q/{Sheet.objects.get(key=sheets[1]).link_key}/"]
    assert ["Player E" in page and "Scan" in page for page in lists.pages] == [True]
    assert (lists.answer["internal"], lists.answer["warning"]) == (True, "")


def test_localhost_is_warned_of_unless_phone_entry_is_off(club, day, codes):
    day.seat()
    asked = {"club": club, "tournament": Tournament.objects.get(), "kind": "blank-lists", "format_": "pdf"}
    options = {"series": 1, "site": "http://localhost:8000"}
    assert "--lan" in report_request(**asked, options=options, inline=True).warning
    PhoneSettings.objects.create(tournament=asked["tournament"], phone_entry=False)
    codes.clear()
    report = report_request(**asked, options=options, inline=True)
    assert (report.state, report.warning, codes) == ("done", "", [])


def test_before_the_seating_there_are_spare_lists(day):
    lists = printed(day, "blank-lists")
    assert [page.count("•") for page in lists.pages] == [48, 36]
    assert "no tables yet" in lists.answer["warning"]


def test_a_filled_list_has_each_game_and_the_bottom_lines(day):
    dealt, _untouched = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    day.deal(dealt, GRAND_WON, declarer=2)
    day.deal(dealt, CLUBS_LOST, declarer=3)
    day.deal(dealt, {"declarer": 2, "contract": "hearts", "matadors": -2, "hand": True, "card_points": 91})
    [text] = printed(day, "filled-lists").pages
    # Number, base value, matadors, ticks, value; then the declarer's running score and count of games.
    for row in ("1 24 1 48 48 1", "2 12 1 48 −48 1", "3 10 2 × × 50 98 2"):
        assert row in text
    assert "Total 30 228 −98 30 Signatures" in text
    assert "not finished" in text


def test_a_skat_list_has_a_box_for_the_count_of_passed_deals(day):
    dealt, on_paper = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    assert "Signatures Passed deals" in printed(day, "blank-lists").pages[0]
    day.deal(dealt, {"passed": True})
    day.deal(dealt, GRAND_WON, declarer=3)
    day.deal(dealt, {"passed": True})
    # 36 games and 12 passed deals make the 48.
    lines = [{"game_points": 300, "won": 8, "lost": 1}] * 4
    day.organiser.api("PUT", f"sheets/{on_paper}/totals/", {"totals": lines, "passed": 12})
    pages = printed(day, "filled-lists").pages
    assert [re.findall(r"(\d+) ?Passed deals", page) for page in pages] == [["2"], ["12"]]


def test_a_list_from_paper_has_its_totals(day):
    day.totals(day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])[1], 900, 450, -30, 7)
    [text] = printed(day, "filled-lists").pages
    assert all(words in text for words in ("table 2", "totals from paper", "Total 900 450 −30 7"))


def test_what_cannot_be_printed_says_why(day):
    assert "Seat a series first" in day.refused("reports", kind="filled-lists", format="pdf")["message"]
    day.seat()
    assert printed(day, "filled-lists").answer["error"] == "None of these lists has results yet."
    assert printed(day, "blank-lists", tables=[9]).answer["error"] == "This series has no table 9."


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_blank_and_filled_lists(club, day, game):
    tournament = demo_make(club=club, game=game, players=4, series=1, slug="demo")
    day.route = "tournaments/demo/"
    sheet = tournament.sheets.get(table__number=1)
    blank, filled = (printed(day, kind, tables=[1]).pages for kind in ("blank-lists", "filled-lists"))
    assert len(blank) == 1
    assert all(unspaced(name) in unspaced(blank[0]) for name in sheet.names)
    assert sum(page.count("•") for page in filled) == sheet.deals_played
    totals = " ".join(str(seat.total) for seat in sheet.seat_list).replace("-", "−")
    assert f"Total {totals} Signatures" in filled[-1]
