"""Whole lists that are kept with the line off, in every engine. The totals are worked by hand."""

from itertools import count
from urllib.parse import urlsplit

import pytest

from tests.browser.table import (
    AT_DEAL,
    SHOWS,
    correct,
    expect_text,
    expect_totals,
    open_with_its_tables,
    play,
    press,
    save,
    tap,
)
from tests.hall.tables import PASSED, TABLES, deals_of, table_link
from tests.support.days import Day

pytestmark = [pytest.mark.browser, pytest.mark.system]

GRAND = {"contract": "grand", "matadors": 1, "won": True}
IS_KEPT = """() => {
  caches.match(`${location.pathname}coming-deals/`).then((kept) => (window.hasTables = Boolean(kept)));
  return "ready" in document.documentElement.dataset && Boolean(window.hasTables);
}"""
_CUPS = count(1)


@pytest.fixture
def day(site, phone):
    """The phone has scanned the code of table 1."""
    day = Day(site, slug=f"cup-{next(_CUPS)}", rules={"rounds": 2})
    day.one, _other = day.seat(TABLES)
    open_with_its_tables(phone, site.far_url + urlsplit(table_link(day)).path)
    return day


def declarers(day):
    return [deal.get("declarer") for deal in deals_of(day, day.one)]


def expect_refusal(phone, text):
    press(phone, "Save the deal")
    phone.expect_texts("[data-refusal]", text)


def test_a_pub_list_on_https_through_a_reload(secure_site, phone):
    https = secure_site
    https.line.mend()
    rules = {"preset": "pub", "bock_after": ["lost-kontra"], "rounds": 2}
    key = https.server.api("POST", "sheets/", {"players": ["Anke", "Bernd", "Cleo"], "rules": rules})["sheet"]
    phone.goto(f"{https.url}/sheets/{key}/")
    phone.expect(IS_KEPT, True)
    play(phone, 1, ["Anke", "Grand", "with 1", "Won"], [48, 0, 0])
    phone.expect(AT_DEAL, "2")
    https.line.cut()

    tap(phone, "Bernd", "Hearts", "Won", "Kontra")
    expect_refusal(phone, "With or without how many? The matadors are needed.")
    tap(phone, "with 1")
    expect_text(phone, "Bernd +40", "output")
    save(phone, 48, 40, 0)

    # The lost kontra has put a bock on the next three deals.
    expect_text(phone, "Bock: this deal counts double.")
    tap(phone, "Ramsch")
    phone.type("[name=taken_3]", "70")
    save(phone, 48, 40, -140)
    play(phone, 4, ["Cleo", "Null", "Won"], [48, 40, -94])

    phone.reload()
    expect_totals(phone, 48, 40, -94)
    correct(phone, 1)
    tap(phone, "with 2")
    press(phone, "Save the correction")
    expect_totals(phone, 72, 40, -94)
    play(phone, 5, ["Anke", "Clubs", "without 1", "Lost"], [-24, 40, -94])
    play(phone, 6, ["Bernd", "Diamonds", "with 2", "Won"], [-24, 67, -94])
    expect_text(phone, "This list is complete.")
    phone.expect(SHOWS, False, ".save-bar button")
    assert len(https.server.api("GET", f"sheets/{key}/")["record"]["deals"]) == 1

    https.line.mend()
    expect_text(phone, "Won by Bernd.")
    expect_totals(phone, -24, 67, -94)
    assert https.server.api("GET", f"sheets/{key}/")["record"]["deals"] == [
        GRAND | {"declarer": 1, "matadors": 2},
        GRAND | {"declarer": 2, "contract": "hearts", "kontra": True},
        {"contract": "ramsch", "loser": 3, "card_points": 70},
        {"declarer": 3, "contract": "null", "won": True},
        {"declarer": 1, "contract": "clubs", "matadors": -1, "won": False},
        {"declarer": 2, "contract": "diamonds", "matadors": 2, "won": True},
    ]
    assert len(https.server.api("GET", f"sheets/{key}/entries/")) == 7


def test_a_tournament_list_on_plain_http(site, phone, day):
    play(phone, 1, ["Player B", "Grand", "with 1", "Won"], [0, 98, 0, 0])
    phone.expect(AT_DEAL, "2")
    site.line.cut()

    tap(phone, "Player B sits out", "Clubs", "with 1", "Lost")
    expect_refusal(phone, "Player B sits out this deal.")
    play(phone, 2, ["Player C"], [30, 128, -98, 30])
    play(phone, 3, ["All passed"], [30, 128, -98, 30])
    play(phone, 4, ["Player A", "Null", "Won"], [103, 128, -98, 30])
    correct(phone, 2)
    tap(phone, "Won")
    press(phone, "Save the correction")
    expect_totals(phone, 73, 98, 74, 0)
    play(phone, 5, ["Player C", "Null", "Won"], [73, 98, 147, 0])
    correct(phone, 5)
    press(phone, "Take this deal back")
    expect_totals(phone, 73, 98, 74, 0)
    play(phone, 5, ["Player D", "Null", "Won"], [73, 98, 74, 73])
    play(phone, 6, ["Player D", "Spades", "without 2", "Lost"], [103, 128, 104, -43])
    play(phone, 7, ["All passed"], [103, 128, 104, -43])
    play(phone, 8, ["Player A", "Grand", "with 1", "Won"], [201, 128, 104, -43])
    lines = {"game_points": ["71", "48", "24", "−43"], "games": ["2 : 0", "1 : 0", "1 : 0", "1 : 1"]}
    for name, figures in (
        lines | {"own": ["100", "50", "50", "0"], "defence": ["30", "30", "30", "0"]}
    ).items():
        phone.expect_texts(f"[data-line={name}] td", *figures)
    press(phone, "The table confirms the list")
    expect_text(phone, "confirmation waits on this phone")
    assert declarers(day) == [2]

    site.line.mend()
    expect_text(phone, "The table has confirmed this list.")
    expect_totals(phone, 201, 128, 104, -43)
    assert declarers(day) == [2, 3, None, 1, 4, 4, None, 1]
    assert day.sheet(day.one)["result"]["totals"] == [201, 128, 104, -43]


def test_waiting_deals_go_before_a_later_one_and_a_forgotten_deal_into_its_row(site, phone, day):
    site.line.cut()
    for number, seat in enumerate((2, 3, 4), 1):
        phone.expect(AT_DEAL, str(number))
        tap(phone, f"Player {'ABCD'[seat - 1]}", "Grand", "with 1", "Won")
        press(phone, "Save the deal")
    phone.expect(AT_DEAL, "4")
    day.deal(day.one, GRAND, declarer=3)
    site.line.mend()
    press(phone, "Put all of mine before it: 1–3")
    expect_text(phone, "3 deals are put in")
    phone.expect(AT_DEAL, "5")
    assert declarers(day) == [2, 3, 4, 3]

    # As deal 4, which seat 4 deals, seat 4's game could not have been.
    correct(phone, 3)
    press(phone, "Put a forgotten deal before it")
    tap(phone, "All passed")
    expect_refusal(phone, "Deal 4 could not stand: Player D sits out this deal.")
    correct(phone, 4)
    press(phone, "Put a forgotten deal before it")
    tap(phone, "All passed")
    press(phone, "Save the deal")
    phone.expect(AT_DEAL, "6")
    phone.expect(SHOWS, False, "[data-waiting]")
    assert deals_of(day, day.one)[3:] == [PASSED, GRAND | {"declarer": 3}]


def test_a_correction_that_ends_page_one_sooner_offers_to_take_the_later_deals_back(site, phone):
    record = {"game": "page-one", "players": ["Anke", "Bernd"]}
    key = site.api("POST", "sheets/", record)["sheet"]
    for number, left in enumerate(([0, 12], [0, 2], [3, 0], [4, 0]), 1):
        site.api("POST", f"sheets/{key}/deals/", {"number": number, "deal": {"left": left}})
    open_with_its_tables(phone, f"{site.far_url}/sheets/{key}/")
    correct(phone, 2)
    tap(phone, "9", within="fieldset.count:nth-of-type(2)")
    expect_text(phone, "The list then ends with deal 2.", "output")
    press(phone, "Save the correction")
    press(phone, "Save it, and take deals 3 to 4 back")
    expect_text(phone, "Won by Anke.")
    expect_totals(phone, 21, 0)
