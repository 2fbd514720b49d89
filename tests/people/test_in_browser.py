import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.days import CLUBS_LOST, GRAND_WON, Day

pytestmark = pytest.mark.browser


def test_a_chart_follows_the_list_and_a_person_is_hidden_and_erased(server, laptop, open_device):
    day = Day(server, ["Anna Adler", "Bert Brandt", "Cleo Conrad"])
    [sheet] = day.seat([[1, 2, 3]])
    day.deal(sheet, GRAND_WON, declarer=1)

    phone = open_device(PHONE | {"width": 320})
    phone.goto(f"/sheets/{sheet}/")
    phone.get_by_text("Show the running totals").click()
    expect(phone.get_by_role("img", name="Running totals")).to_be_visible()
    day.deal(sheet, CLUBS_LOST, declarer=2)
    expect(phone.locator(".chart table")).to_contain_text("138")
    assert phone.evaluate("document.documentElement.scrollWidth") == 320

    laptop.goto("/club/players/")
    laptop.get_by_role("link", name="Change Bert Brandt").click()
    laptop.get_by_label("Hide this name in public").check()
    laptop.get_by_role("button", name="Save").click()
    expect(phone.locator(".chart")).to_contain_text("Anonymous")
    assert "Brandt" not in phone.content()

    laptop.get_by_role("link", name="Anna Adler", exact=True).click()
    laptop.get_by_role("link", name="Erase a person").click()
    laptop.get_by_label("cannot be undone").check()
    laptop.get_by_role("button", name="Erase for good").click()
    laptop.get_by_text("Backups made before now").wait_for()
    assert "Adler" not in laptop.content()
    assert day.points() == {1: 138, 3: 40, 2: -98}
