"""Card by card on a slow network, on a phone that knows nothing newer than 2020.

The page's clock stands still unless a test moves it, so that a busy machine cannot stretch a double tap.
"""

import pytest
from playwright.sync_api import expect

from tests.engines.skat.lists import moves
from tests.recording.tables import NULL_LOST, SEVEN_BRIDGE_HANDS, Table
from tests.support.browser import PHONE

pytestmark = pytest.mark.browser

OLD_PHONE = """
delete SubmitEvent.prototype.submitter;
delete Array.prototype.at;
delete Element.prototype.replaceChildren;
"""


@pytest.fixture
def phone(open_device):
    page = open_device(PHONE, has_touch=True)
    page.add_init_script(OLD_PHONE)
    page.clock.install(time=0)
    return page


def sit_down(phone, table, delay_ms=400):
    phone.goto(table.url)
    phone.clock.pause_at(3600)
    network = phone.context.new_cdp_session(phone)
    network.send("Network.enable")
    conditions = {"offline": False, "latency": delay_ms, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", conditions)


def place_of(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def card(phone, code):
    return phone.locator(f".pad button[value={code}]")


def settled(phone):
    expect(phone.locator("[data-live]")).to_have_attribute("aria-busy", "false")


def hold_answers(phone, table):
    """Gives the function that lets the requests through."""
    held = []

    def hold(route):
        held.append(route)

    phone.route(f"**{table.url}", hold)

    def release():
        for route in held:
            route.continue_()
        phone.unroute(f"**{table.url}")

    return release


def test_cards_tapped_faster_than_the_network_are_all_stored_in_order(server, phone):
    table = Table.casual(server, "seven-bridge").begin("typed")
    sit_down(phone, table)
    clubs = [f"C{rank}" for rank in "2345678"]
    for place in [place_of(card(phone, code)) for code in clubs]:
        phone.touchscreen.tap(*place)
        phone.wait_for_timeout(300)
        phone.clock.fast_forward(300)
    settled(phone)
    assert table.state["moves"] == [f"2 gets {code}" for code in clubs]


@pytest.mark.parametrize("answered_between", [True, False])
def test_a_double_tap_makes_no_move_for_the_next_player(server, phone, answered_between):
    table = Table.casual(server).begin("shuffled")
    sit_down(phone, table, 0 if answered_between else 400)
    place = place_of(phone.get_by_role("button", name="Cleo passes"))
    phone.touchscreen.tap(*place)
    if answered_between:
        expect(phone.get_by_role("button", name="Anna passes")).to_be_visible()
    phone.touchscreen.tap(*place)
    expect(phone.get_by_text("A double tap counts once.")).to_be_visible()
    settled(phone)
    assert table.state["moves"] == ["3 pass"]

    phone.clock.fast_forward(600)
    phone.touchscreen.tap(*place)
    settled(phone)
    assert table.state["moves"] == ["3 pass", "1 pass"]


def test_undo_takes_back_the_card_that_is_on_its_way_and_no_more(server, phone):
    table = Table.casual(server).begin().play(NULL_LOST[:5])
    sit_down(phone, table)
    release = hold_answers(phone, table)
    card(phone, "S9").tap()
    phone.get_by_role("button", name="Undo", exact=True).tap()
    card(phone, "SA").tap()
    release()
    settled(phone)
    assert table.state["moves"] == [*NULL_LOST[:5], "2 SA"]


def test_taps_behind_a_refusal_are_named(server, phone):
    table = Table.casual(server).begin().play(NULL_LOST[:6])
    sit_down(phone, table)
    release = hold_answers(phone, table)
    for code in ("S9", "S8", "S7"):
        card(phone, code).tap()
    release()
    expect(phone.get_by_text("♠9 has been played already.")).to_be_visible()
    card(phone, "SA").tap()
    settled(phone)
    expect(phone.locator("#taps-dropped").get_by_text("♠8, ♠7")).to_be_visible()
    assert table.state["moves"] == [*NULL_LOST[:6], "3 SA"]


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(server, phone):
    table = Table.casual(server).begin().play(NULL_LOST[:5])
    sit_down(phone, table, 0)
    phone.route(f"**{table.url}", lambda route: (route.fetch(), route.abort()))
    card(phone, "S9").tap()
    expect(phone.locator("#taps-waiting")).to_contain_text("♠9")
    card(phone, "S8").tap()
    phone.unroute(f"**{table.url}")
    phone.clock.fast_forward(2000)
    settled(phone)
    expect(phone.locator("#taps-waiting")).to_be_hidden()
    assert table.state["moves"] == NULL_LOST[:7]


def test_seven_bridge_asks_about_a_card_and_takes_the_discard_where_it_lies(server, phone):
    table = Table.casual(server, "seven-bridge").begin("typed", start=SEVEN_BRIDGE_HANDS).play(["2 draw DA"])
    sit_down(phone, table)
    for button in (
        card(phone, "S3"),
        phone.get_by_role("button", name="Choose another card"),
        card(phone, "H9"),
        phone.locator(".zones").get_by_role("button", name="♥9"),
    ):
        button.tap()
        settled(phone)
        phone.clock.fast_forward(600)
    assert table.state["moves"] == moves("2 draw DA, 2 discard H9, 3 claim H9 HT HJ")


def test_stepping_through(server, phone):
    table = Table.casual(server).begin().play(NULL_LOST)
    table.do("save")
    phone.goto(f"/sheets/{table.key}/deals/1/replay/")
    phone.get_by_role("link", name="Next", exact=True).tap()
    expect(phone.locator("#prompt")).to_contain_text("Move 1 of 8")
