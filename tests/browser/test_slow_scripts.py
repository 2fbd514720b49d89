"""On a weak network a page shows, and is used, long before its scripts arrive."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.hall.tables import deals_of, short_day, table_link
from tests.support.browser import PHONE
from tests.support.processes import wait_until

pytestmark = pytest.mark.browser


@contextmanager
def before_the_scripts(page, url):
    held = []
    page.route("**/*.js", lambda route: route.continue_() if held is None else held.append(route))
    page.goto(url, wait_until="commit")
    wait_until(lambda: page.evaluate("document.readyState") == "interactive")
    yield
    waiting, held = held, None
    assert waiting
    for route in waiting:
        route.continue_()
    page.wait_for_load_state()


def new_list(server, game):
    key = server.api("POST", "sheets/", {"game": game, "players": ["Anna", "Ben", "Cleo"]})["sheet"]
    return f"/sheets/{key}/"


def test_a_deal_tapped_in_early_is_valued_and_saved(server, open_device):
    day = short_day(server)
    phone = open_device(PHONE)
    with before_the_scripts(phone, table_link(day)):
        for tap in ("Player B", "Grand", "with 1", "Won"):
            phone.get_by_label(tap, exact=True).check()
    expect(phone.locator("output")).to_contain_text("Player B +48")
    phone.get_by_role("button", name="Save the deal").click()
    expect(phone.locator(".last-deal")).to_contain_text("Deal 1")
    assert [deal["declarer"] for deal in deals_of(day, day.one)] == [2]


def test_an_order_picked_early_is_saved(server, open_device):
    phone = open_device(PHONE)
    with before_the_scripts(phone, new_list(server, "imohori")):
        for place, name in enumerate(("Cleo", "Anna", "Ben"), 1):
            phone.locator(f"[name=place_{place}]").select_option(label=name)
    phone.get_by_role("button", name="Save the deal").click()
    expect(phone.locator("tr.total td:not(.value)")).to_have_text(["1", "0", "2"])


def test_a_form_that_nobody_touched_is_not_saved(server, open_device):
    phone = open_device(PHONE)
    for game in ("skat", "page-one", "imohori", "only-one", "seven-bridge", "casino"):
        phone.goto(new_list(server, game))
        phone.get_by_role("button", name="Save the deal").click()
        expect(phone.get_by_text("Tap in the deal first")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "box", "width"),
    [
        ("", "#table", 1280),
        ("?table=1", "#id_game_points_2", 1280),
        ("?table=1", "#id_game_points_2", PHONE["width"]),
    ],
)
def test_typing_goes_on_where_it_began(server, laptop, address, box, width):
    day = short_day(server)
    laptop.set_viewport_size({"width": width, "height": 800})
    with before_the_scripts(laptop, f"{day.url}desk/paper/{address}"):
        laptop.locator(box).press_sequentially("12")
    laptop.keyboard.type("0")
    expect(laptop.locator(box)).to_have_value("120")
