"""On plain http a list cannot be opened without a line, so the phone is kept from leaving it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_hall import at_deal, enter_grand, press
from tests.hall.tables import short_day, table_link
from tests.support.browser import PHONE

pytestmark = pytest.mark.browser

# As on an iPhone.
WITHOUT_BEFOREUNLOAD = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)"
IS_HELD = """([across, down]) => {
  const touch = (type, screenX, screenY) => {
    const touches = [new Touch({ identifier: 1, target: document.body, screenX, screenY })];
    return !document.body.dispatchEvent(new TouchEvent(type, { touches, bubbles: true, cancelable: true }));
  };
  touch("touchstart", 100, 100);
  return touch("touchmove", 100 + across, 100 + down);
}"""
COUNT_WAKE_LOCKS = """window.locks = [];
  navigator.wakeLock.request = async (type) => locks[locks.push({ type, released: false }) - 1];"""
# Safari reports it after the composing has ended.
ENTER_THAT_CONFIRMS_KANA = """(box) => box.dispatchEvent(new KeyboardEvent(
  "keydown", { key: "Enter", keyCode: 229, isComposing: false, bubbles: true, cancelable: true }
))"""


@pytest.fixture
def phone(server, open_device):
    phone = open_device(PHONE, has_touch=True)
    phone.add_init_script(WITHOUT_BEFOREUNLOAD)
    phone.add_init_script(COUNT_WAKE_LOCKS)
    phone.goto("/rules/")
    phone.goto(table_link(short_day(server)), wait_until="networkidle")
    return phone


def test_links_going_back_and_pulling_do_not_leave_by_mistake(phone):
    pulls = [phone.evaluate(IS_HELD, move) for move in ([0, 80], [0, -80], [80, 10])]
    assert pulls == [True, False, False]

    address, warning = phone.url, phone.locator("#leaving")
    phone.context.set_offline(True)
    enter_grand(phone, 1, 2)
    at_deal(phone, 2)
    for leave in (phone.get_by_role("link", name="Scorekeeper").click, phone.go_back, phone.go_back):
        leave()
        expect(warning).to_contain_text("it will not open again")
        press(phone, "Stay here")
        expect(warning).to_be_hidden()
        phone.wait_for_function("() => history.state?.isGuard")
        assert phone.url == address
        at_deal(phone, 2)

    # With the line back, one step back leads where it always did.
    phone.context.set_offline(False)
    expect(phone.locator("[data-waiting]")).to_be_hidden()
    expect(phone.locator("#offline")).to_be_hidden()
    phone.evaluate("history.back()")
    phone.wait_for_url("**/rules/")


def test_whoever_means_to_leave_can(phone):
    phone.route("**/sheets/**", lambda route: route.abort())
    expect(phone.locator("#offline")).to_be_visible()
    phone.get_by_role("link", name="Sign in").click()
    press(phone, "Leave anyway")
    phone.wait_for_url("**/sign-in/")


def test_the_screen_is_kept_awake_again_after_each_glance_away(phone):
    phone.get_by_label("All passed").check()
    assert phone.evaluate("locks") == [{"type": "screen", "released": False}]
    phone.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    phone.wait_for_function("() => locks.length === 2")


def test_the_enter_that_confirms_kana_in_safari_sends_nothing(server, laptop):
    day = short_day(server)
    laptop.goto(day.url + "desk/paper/?table=1")
    box = laptop.locator("[data-enter-moves-on] input[type=text]").first
    box.fill("やまだ")
    assert box.evaluate(ENTER_THAT_CONFIRMS_KANA), "The page took the key for its own."
    expect(box).to_be_focused()
    assert not box.evaluate(ENTER_THAT_CONFIRMS_KANA.replace("229", "13"))


def test_a_poll_that_a_busy_server_puts_off_is_no_lost_line(phone):
    phone.route("**/state/", lambda route: route.fulfill(status=429))
    for _poll in range(2):
        with phone.expect_response("**/state/"):
            phone.evaluate("document.querySelector('[data-live]').dispatchEvent(new Event('stale'))")
    assert phone.locator("#offline").is_hidden()
