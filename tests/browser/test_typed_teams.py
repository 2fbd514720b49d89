"""A manager who has typed a league's teams, and made a mistake."""

import pytest
from playwright.sync_api import expect

from tests.leagues.league import Season

pytestmark = pytest.mark.browser


def test_a_key_after_a_refusal_does_not_wipe_out_the_teams(server, laptop):
    laptop.goto(Season(server, []).desk + "add-teams/")
    box = laptop.get_by_label("Teams", exact=True)
    box.fill("Pik As\nAnna Alt\n\nPik As\nBert Berg")
    with laptop.expect_navigation():
        laptop.get_by_role("button", name="Enter").click()
    expect(box).to_be_focused()
    laptop.keyboard.press("x")
    assert "Anna Alt" in box.input_value()
