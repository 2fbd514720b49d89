"""Long lists of names: the hall's search, and the desk's check-in."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.days import Day, player_names

pytestmark = pytest.mark.browser


def test_one_of_many_namesakes_finds_their_table(server, open_device):
    day = Day(server, [f"{name} Müller" for name in player_names(40)[:12]] + player_names(40)[12:])
    day.seat([list(range(first, first + 4)) for first in range(1, 41, 4)])
    phone = open_device(PHONE)
    phone.goto(day.url)
    phone.get_by_role("searchbox").fill("player")
    expect(phone.get_by_text("Many names fit.")).to_be_visible()
    phone.get_by_role("searchbox").fill("mueller")
    expect(phone.locator("[data-candidates] button")).to_have_count(12)
    expect(phone.get_by_text("Many names fit.")).to_be_hidden()
    phone.get_by_role("button", name="Player J Müller").click()
    # Series, table and seat, and no place yet.
    expect(phone.locator(".whereabouts dd")).to_have_text(["1", "3", "2"])
    expect(phone.locator(".whereabouts dd").last).to_be_in_viewport()


def test_checking_in_leaves_the_row_and_the_search_where_they_were(server, laptop):
    day = Day(server, 0)
    day.do("enter-players", names=player_names(60), expected=True)
    laptop.goto(day.url + "desk/players/")
    row = laptop.locator("#player-40")
    row.evaluate("row => row.scrollIntoView({block: 'center'})")
    top = row.bounding_box()["y"]
    row.get_by_role("button", name="Check in").click()
    expect(row.get_by_role("link", name="Leaves")).to_be_visible()
    laptop.wait_for_function(
        "([row, top]) => Math.abs(row.getBoundingClientRect().top - top) < 2", arg=[row.element_handle(), top]
    )

    laptop.get_by_role("searchbox").fill("b1")
    laptop.get_by_role("button", name="Check in").click()
    expect(laptop.locator("#player-28").get_by_role("link", name="Leaves")).to_be_visible()
    expect(laptop.get_by_role("searchbox")).to_have_value("b1")
    expect(row).to_be_hidden()
