"""The queue at the door pays, and the desk keeps its hands on the keys."""

import pytest
from playwright.sync_api import expect

from tests.money.evenings import Evening

pytestmark = pytest.mark.browser


def test_fees_are_collected_by_the_keys_alone(server, laptop):
    evening = Evening(server, players=["Anke Ott", "Bernd Ott", "Christa Vogt"])
    laptop.goto(evening.url + "desk/")
    laptop.get_by_role("link", name="Money").click()
    for count, typed in enumerate(["vogt", "2"], 1):
        laptop.wait_for_load_state()
        laptop.keyboard.type(typed + "\n\n")
        expect(laptop.get_by_role("button", name="Untick")).to_have_count(count)
    laptop.wait_for_load_state()
    # Two fit, so Enter must choose neither.
    laptop.keyboard.type("ott\n\n")
    expect(laptop.get_by_role("searchbox")).to_be_focused()
    assert evening.column("paid") == ["0.00", "5.00", "5.00"]
