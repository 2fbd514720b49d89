"""Whole lists that are kept with the line off. The totals are worked by hand from the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_games import press_save, tap
from tests.browser.test_hall import at_deal, declarers, enter_grand, press
from tests.hall.tables import PASSED, TABLES, deals_of, table_link
from tests.support.browser import PHONE
from tests.support.days import Day

pytestmark = pytest.mark.browser

GRAND = {"contract": "grand", "matadors": 1, "won": True}


def shows(phone, *totals):
    expect(phone.locator("tr.total td")).to_have_text([str(total).replace("-", "−") for total in totals])


def play(phone, number, taps, totals):
    at_deal(phone, number)
    tap(phone, *taps)
    press_save(phone)
    shows(phone, *totals)


def open_list(phone, url):
    with phone.expect_response("**/coming-deals/") as coming_deals:
        phone.goto(url)
    coming_deals.value.finished()
    return phone


def correct(phone, number):
    phone.get_by_role("link", name=f"Correct deal {number}", exact=True).click()
    expect(phone.locator("#entry-title")).to_contain_text(f"Correct deal {number}")


def test_a_pub_list_on_https_through_a_reload(https):
    rules = {"preset": "pub", "bock_after": ["lost-kontra"], "rounds": 2}
    key = https.server.api("POST", "sheets/", {"players": ["Anke", "Bernd", "Cleo"], "rules": rules})["sheet"]
    phone = open_list(https.open_device(), f"/sheets/{key}/")
    https.kept(phone)
    play(phone, 1, ["Anke", "Grand", "with 1", "Won"], [48, 0, 0])
    at_deal(phone, 2)
    https.line.cut()

    tap(phone, "Bernd", "Hearts", "Won", "Kontra")
    press_save(phone)
    expect(phone.get_by_role("alert")).to_have_text("With or without how many? The matadors are needed.")
    tap(phone, "with 1")
    expect(phone.locator("output")).to_contain_text("Bernd +40")
    press_save(phone)
    shows(phone, 48, 40, 0)

    # The lost kontra has put a bock on the next three deals.
    expect(phone.get_by_text("Bock: this deal counts double.")).to_be_visible()
    tap(phone, "Ramsch")
    phone.locator("[name=taken_3]").fill("70")
    press_save(phone)
    shows(phone, 48, 40, -140)
    play(phone, 4, ["Cleo", "Null", "Won"], [48, 40, -94])

    phone.reload()
    shows(phone, 48, 40, -94)
    correct(phone, 1)
    tap(phone, "with 2")
    press(phone, "Save the correction")
    shows(phone, 72, 40, -94)
    play(phone, 5, ["Anke", "Clubs", "without 1", "Lost"], [-24, 40, -94])
    play(phone, 6, ["Bernd", "Diamonds", "with 2", "Won"], [-24, 67, -94])
    expect(phone.get_by_text("This list is complete.")).to_be_visible()
    expect(phone.get_by_role("button", name="Save the deal")).to_be_hidden()
    assert len(https.server.api("GET", f"sheets/{key}/")["record"]["deals"]) == 1

    https.line.mend()
    expect(phone.get_by_text("Won by Bernd.")).to_be_visible()
    shows(phone, -24, 67, -94)
    assert https.server.api("GET", f"sheets/{key}/")["record"]["deals"] == [
        GRAND | {"declarer": 1, "matadors": 2},
        GRAND | {"declarer": 2, "contract": "hearts", "kontra": True},
        {"contract": "ramsch", "loser": 3, "card_points": 70},
        {"declarer": 3, "contract": "null", "won": True},
        {"declarer": 1, "contract": "clubs", "matadors": -1, "won": False},
        {"declarer": 2, "contract": "diamonds", "matadors": 2, "won": True},
    ]
    assert len(https.server.api("GET", f"sheets/{key}/entries/")) == 7


def test_a_tournament_list_on_plain_http(server, open_device):
    day = Day(server, rules={"rounds": 2})
    day.one, _other = day.seat(TABLES)
    # Browsers trust loopback as they do https, so a hall's want of a service worker has to be made.
    phone = open_list(open_device(PHONE, service_workers="block"), table_link(day))
    play(phone, 1, ["Player B", "Grand", "with 1", "Won"], [0, 98, 0, 0])
    at_deal(phone, 2)
    phone.context.set_offline(True)

    tap(phone, "Player B sits out", "Clubs", "with 1", "Lost")
    press_save(phone)
    expect(phone.get_by_role("alert")).to_have_text("Player B sits out this deal.")
    play(phone, 2, ["Player C"], [30, 128, -98, 30])
    play(phone, 3, ["All passed"], [30, 128, -98, 30])
    play(phone, 4, ["Player A", "Null", "Won"], [103, 128, -98, 30])
    correct(phone, 2)
    tap(phone, "Won")
    press(phone, "Save the correction")
    shows(phone, 73, 98, 74, 0)
    play(phone, 5, ["Player C", "Null", "Won"], [73, 98, 147, 0])
    correct(phone, 5)
    press(phone, "Take this deal back")
    shows(phone, 73, 98, 74, 0)
    play(phone, 5, ["Player D", "Null", "Won"], [73, 98, 74, 73])
    play(phone, 6, ["Player D", "Spades", "without 2", "Lost"], [103, 128, 104, -43])
    play(phone, 7, ["All passed"], [103, 128, 104, -43])
    play(phone, 8, ["Player A", "Grand", "with 1", "Won"], [201, 128, 104, -43])
    lines = {"game_points": ["71", "48", "24", "−43"], "games": ["2 : 0", "1 : 0", "1 : 0", "1 : 1"]}
    for name, figures in (
        lines | {"own": ["100", "50", "50", "0"], "defence": ["30", "30", "30", "0"]}
    ).items():
        expect(phone.locator(f"[data-line={name}] td")).to_have_text(figures)
    press(phone, "The table confirms the list")
    expect(phone.get_by_text("confirmation waits on this phone")).to_be_visible()
    assert declarers(day) == [2]

    phone.context.set_offline(False)
    expect(phone.get_by_text("The table has confirmed this list.")).to_be_visible()
    shows(phone, 201, 128, 104, -43)
    assert declarers(day) == [2, 3, None, 1, 4, 4, None, 1]
    assert day.sheet(day.one)["result"]["totals"] == [201, 128, 104, -43]


def test_waiting_deals_go_before_a_later_one_and_a_forgotten_deal_into_its_row(server, open_device):
    day = Day(server, rules={"rounds": 2})
    day.one, _other = day.seat(TABLES)
    phone = open_list(open_device(PHONE), table_link(day))
    phone.context.set_offline(True)
    for number, seat in enumerate((2, 3, 4), 1):
        enter_grand(phone, number, seat)
    at_deal(phone, 4)
    day.deal(day.one, GRAND, declarer=3)
    phone.context.set_offline(False)
    press(phone, "Put all of mine before it: 1–3")
    expect(phone.get_by_text("3 deals are put in")).to_be_visible()
    at_deal(phone, 5)
    assert declarers(day) == [2, 3, 4, 3]

    # As deal 4, which seat 4 deals, seat 4's game could not have been.
    correct(phone, 3)
    press(phone, "Put a forgotten deal before it")
    tap(phone, "All passed")
    press_save(phone)
    expect(phone.get_by_role("alert")).to_have_text("Deal 4 could not stand: Player D sits out this deal.")
    correct(phone, 4)
    press(phone, "Put a forgotten deal before it")
    tap(phone, "All passed")
    press_save(phone)
    at_deal(phone, 6)
    expect(phone.locator("[data-waiting]")).to_be_hidden()
    assert deals_of(day, day.one)[3:] == [PASSED, GRAND | {"declarer": 3}]


def test_a_correction_that_ends_page_one_sooner_offers_to_take_the_later_deals_back(server, open_device):
    record = {"game": "page-one", "players": ["Anke", "Bernd"]}
    key = server.api("POST", "sheets/", record)["sheet"]
    for number, left in enumerate(([0, 12], [0, 2], [3, 0], [4, 0]), 1):
        server.api("POST", f"sheets/{key}/deals/", {"number": number, "deal": {"left": left}})
    phone = open_list(open_device(PHONE), f"/sheets/{key}/")
    correct(phone, 2)
    tap(phone.locator(".count").last, "9")
    expect(phone.locator("output")).to_contain_text("The list then ends with deal 2.")
    press(phone, "Save the correction")
    press(phone, "Save it, and take deals 3 to 4 back")
    expect(phone.get_by_text("Won by Anke.")).to_be_visible()
    shows(phone, 21, 0)
