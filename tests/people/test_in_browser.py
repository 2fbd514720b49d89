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
    laptop.get_by_text("A person is erased").wait_for()
    assert "Adler" not in laptop.content()
    assert day.points() == {1: 138, 3: 40, 2: -98}


def test_the_desk_is_asked_about_a_namesake_and_about_typed_texts(server, laptop):
    day = Day(server, ["Bernd König", "Hans Meier", "Jürgen Müller", "Mueller, Juergen"])
    day.do("add-team", kind="pair", name="Kreuz König", players=[2, 3])
    for reason in ("Saw Herr König's cards", "Bernd König was late"):
        day.do("adjust", player=2, points=-5, reason=reason)

    laptop.goto(day.url + "desk/players/")
    laptop.get_by_label("Names").fill("Meier, Hans")
    laptop.get_by_role("button", name="Enter players").click()
    laptop.get_by_label("another person of the same name").check()
    laptop.get_by_role("button", name="Enter", exact=True).click()
    expect(laptop.get_by_role("link", name="They are one person")).to_have_count(2)

    laptop.goto("/club/players/")
    laptop.get_by_role("link", name="Change Bernd König").click()
    laptop.get_by_label("Hide this name in public").check()
    laptop.get_by_role("button", name="Save").click()
    expect(laptop.get_by_label("Kreuz König")).to_have_value("Kreuz König")

    laptop.goto("/club/erase-player/")
    laptop.get_by_label("Player", exact=True).select_option(index=1)
    laptop.get_by_label("cannot be undone").check()
    laptop.get_by_role("button", name="Erase for good").click()
    laptop.get_by_label("Saw Herr König's cards").fill("Saw a neighbour's cards")
    laptop.get_by_role("button", name="Erase for good").click()
    laptop.get_by_text("A person is erased").wait_for()
    standings = day.standings()
    assert [each["reason"] for each in standings["adjustments"]] == [
        "Saw a neighbour's cards",
        "Anonymous was late",
    ]
    assert standings["pairs"][0]["team"] == "Kreuz König"
