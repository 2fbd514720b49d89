"""A pub evening: going back, a ramsch, a latecomer, other rules, and the next list."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

pytestmark = pytest.mark.browser


def press(phone, name):
    phone.get_by_role("button", name=name, exact=True).first.click()


def start(phone):
    phone.get_by_label("Players").fill("Hans\nUte\nHans")
    phone.locator("#rules-skat-preset").select_option("pub")
    press(phone, "Start the list")
    phone.wait_for_url("**/sheets/**")
    return phone.url


def test_a_pub_evening(open_device):
    phone = open_device(PHONE | {"width": 360})
    phone.goto("/casual/")
    first = start(phone)
    phone.go_back()
    assert start(phone) == first

    phone.locator("[name=declarer][value=ramsch]").check()
    phone.locator("[name=taken_3]").fill("62")
    press(phone, "Save the deal")
    expect(phone.locator("tr.total td")).to_have_text(["0", "0", "−62"])

    phone.get_by_role("link", name="A player joins or leaves").click()
    phone.get_by_label("Name", exact=True).fill("Eva")
    press(phone, "Add to the list")
    expect(phone.get_by_text("Eva plays from deal 4.")).to_be_visible()

    phone.get_by_role("link", name="Change names, rules, date or note").click()
    phone.get_by_label("Players").fill("Hans\nUte\nHansi\nEva")
    phone.get_by_label("Note").fill("At the Linden")
    phone.locator(".rules:not([hidden]) summary").click()
    phone.locator("#rules-skat-ramsch_cap").fill("50")
    press(phone, "Save")
    expect(phone.locator("[data-preview] tbody tr").nth(2)).to_have_text(
        "Hans (3) Hansi −62 −50", use_inner_text=True
    )
    press(phone, "Save")
    expect(phone.locator("tr.total td")).to_have_text(["0", "0", "−50", "0"])

    phone.get_by_role("link", name="Play again with these names").click()
    press(phone, "Start the list")
    phone.get_by_role("link", name="Totals of all our lists").click()
    expect(phone.get_by_role("row", name="4. Hansi")).to_contain_text("−50")
