"""Two phones on one list, both from 2020, and a desk that moves on without them."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_hall import at_deal, declarers, enter_grand, press, tap_grand
from tests.hall.tables import PASSED, TABLES, deals_of, table_link
from tests.support.browser import PHONE
from tests.support.days import Day

pytestmark = pytest.mark.browser

OF_2020 = """
    for (const name of ["at", "findLast"]) delete Array.prototype[name];
    delete SubmitEvent.prototype.submitter;
    delete Element.prototype.replaceChildren;
    delete HTMLElement.prototype.inert;
    delete HTMLFormElement.prototype.requestSubmit;
    delete String.prototype.replaceAll;"""


@pytest.fixture
def day(server):
    day = Day(server, rules={"rounds": 2})
    day.one, day.two = day.seat(TABLES)
    return day


@pytest.fixture
def scan(open_device, day):
    def scan():
        phone = open_device(PHONE)
        phone.add_init_script(OF_2020)
        with phone.expect_response("**/coming-deals/") as coming_deals:
            phone.goto(table_link(day))
        coming_deals.value.finished()
        return phone

    return scan


def test_a_form_that_the_list_has_overtaken_says_so_and_moves_on_with_its_taps(day, scan):
    phone = scan()
    phone.get_by_label("All passed").check()
    for _deal in range(3):
        day.deal(day.one, PASSED)
    expect(phone.get_by_role("alert")).to_contain_text("Its next deal is: 4")
    press(phone, "Go there with my taps")
    at_deal(phone, 4)
    press(phone)
    at_deal(phone, 5)

    # Saved where it stands, the same deal is asked about.
    phone.get_by_label("All passed").check()
    day.deal(day.one, PASSED)
    press(phone)
    press(phone, "Save mine as deal 6")
    expect(phone.locator(".last-deal")).to_contain_text("Deal 6")
    assert deals_of(day, day.one) == [PASSED] * 6


def test_a_double_tap_sets_one_deal_aside_and_that_can_be_brought_back(day, scan):
    phone = scan()
    phone.context.set_offline(True)
    enter_grand(phone, 1, 3)
    enter_grand(phone, 2, 4)
    at_deal(phone, 3)
    for _deal in range(2):
        day.deal(day.one, PASSED)
    phone.context.set_offline(False)
    keep = phone.get_by_role("link", name="Keep that one")
    keep.click()
    # The second tap comes as soon as the next question has.
    phone.evaluate("""async () => {
        const shown = () => document.querySelector("form.entry[data-deal='2'] [name=replaces]");
        while (!shown()) await new Promise(requestAnimationFrame);
        const box = document.querySelector("[data-discard]").getBoundingClientRect();
        document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).click();
    }""")
    expect(phone.locator("[data-set-aside] li")).to_have_count(1)
    press(phone, "Bring it back")
    press(phone, "Save mine as deal 3")
    expect(phone.get_by_text("This deal is not saved.")).to_be_visible()
    # Seat 3 deals the third, and seat 4 the fourth, so neither deal fits where it has moved to.
    phone.locator("[name=declarer][value='1']").check()
    press(phone)
    press(phone, "Discard it")
    expect(phone.locator("[data-set-aside] li")).to_contain_text("Player D, Grand")
    assert declarers(day) == [None, None, 1]


def test_both_phones_save_the_deal_that_was_just_played(day, scan):
    first, second = scan(), scan()
    enter_grand(first, 1, 4)
    enter_grand(second, 2, 4)
    expect(second.get_by_role("alert")).to_contain_text("Another phone has just saved the same as deal 1.")
    second.get_by_role("link", name="Keep that one").click()
    at_deal(second, 2)
    assert declarers(day) == [4]

    first.get_by_role("link", name="Correct deal 1").click()
    press(first, "Take this deal back")
    press(first, "Undo")
    expect(first.get_by_text("deal 1 is put back")).to_be_visible()
    assert declarers(day) == [4]


@pytest.mark.parametrize("step", ["time-is-up", "take-back-seating"])
def test_deals_that_come_late_reach_the_desk(laptop, day, scan, step):
    phone = scan()
    phone.context.set_offline(True)
    for number in (1, 2, 3):
        enter_grand(phone, number, 4)
    at_deal(phone, 4)
    day.do(step)
    phone.context.set_offline(False)
    expect(phone.get_by_text("wait for the desk")).to_contain_text("2, 3.")
    expect(phone.get_by_role("button", name="Save the deal")).to_be_hidden()
    laptop.goto(day.url + "desk/")
    laptop.get_by_role("link", name="Take or refuse them").click()
    press(laptop, "Take the deals")
    expect(phone.locator(".last-deal")).to_contain_text("Deal 3")
    assert declarers(day) == [4, 4, 4]


def test_a_phone_with_an_unsent_deal_cannot_confirm(day, scan):
    phone = scan()
    phone.route("**/send/", lambda route: route.abort())
    tap_grand(phone, 2)
    press(phone)
    for _deal in range(8):
        day.deal(day.one, PASSED)
    confirm = phone.get_by_role("button", name="The table confirms the list")
    expect(phone.get_by_text("so it cannot confirm the list")).to_be_visible()
    expect(confirm).to_be_hidden()
    phone.unroute("**/send/")
    phone.get_by_role("link", name="Keep that one").click()
    expect(confirm).to_be_visible()


def test_unsent_deals_follow_a_casual_list_to_its_new_link(server, open_device):
    made = server.api("POST", "sheets/", {"players": ["Anke", "Bernd", "Cleo"]})
    phone = open_device(PHONE)
    phone.goto(made["link"])
    tap_grand(phone, 2)
    new = server.api("POST", f"casual/{made['sheet']}/replace-links/", {})
    press(phone)
    expect(phone.locator("[data-notice]")).to_contain_text("can no longer open the list")
    phone.goto(new["link"])
    expect(phone.locator(".last-deal")).to_contain_text("Deal 1")
