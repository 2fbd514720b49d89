"""A day on which things go wrong, all from pages. Points are worked by hand beside each step."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.days import CLUBS_LOST, GRAND_WON, Day

pytestmark = pytest.mark.browser


def step(laptop, title, button, fields=None, ticks=()):
    laptop.get_by_role("navigation", name="Desk").get_by_role("link", name="More").click()
    laptop.get_by_role("link", name=re.compile(f"^{title}")).click()
    for label, value in (fields or {}).items():
        laptop.get_by_label(label, exact=True).fill(str(value))
    for label in ticks:
        laptop.get_by_label(label).check()
    laptop.get_by_role("button", name=button, exact=True).click()
    expect(laptop.get_by_role("button", name="Undo")).to_be_visible()


def sheets(day, series):
    return [table["sheet"] for table in day.organiser.api("GET", day.route + "series/")[series - 1]["tables"]]


def test_a_day_of_real_life(laptop, server, open_device):
    day = Day(server, players=0, series=2, rules={"rounds": 2})
    laptop.goto(day.url + "desk/players/")
    laptop.get_by_label("Names").fill("Anke\nBernd\nChrista\nDieter\nElke\nFritz\nGisela\nHorst\nAnke")
    laptop.get_by_label("They are not here yet").check()
    laptop.get_by_role("button", name="Enter players").click()
    laptop.get_by_label("another person of the same name").check()
    laptop.get_by_role("button", name="Enter", exact=True).click()
    laptop.get_by_role("link", name="They are one person").click()
    laptop.get_by_role("button", name="Merge").click()
    laptop.get_by_role("row", name="Anke").get_by_role("button", name="Check in").click()
    step(laptop, "Check players in", "Check in", {"Players": "2 3 4 5 6\nGisela"})

    laptop.goto(day.url + "desk/seating/")
    laptop.get_by_label("Typed in").check()
    laptop.get_by_label("The tables").fill("1 2 3 4\nElke, Fritz, Gisela")
    laptop.get_by_role("button", name="Show a preview").click()
    other_tab = laptop.context.new_page()
    other_tab.goto(day.url + "desk/seating/")
    laptop.get_by_role("button", name="Post the seating").click()
    expect(laptop.get_by_text("Series 1 is seated at 2 tables.")).to_be_visible()
    other_tab.get_by_role("button", name="Post the seating").click()
    expect(other_tab.get_by_text("Series 1 is seated already.")).to_be_visible()
    other_tab.close()

    four, three = sheets(day, 1)
    day.deal(three, CLUBS_LOST, declarer=1)  # Elke −98; Fritz and Gisela 40
    step(laptop, "A late arrival joins a table", "Join", {"Player": "Horst", "Table": 2})
    expect(laptop.get_by_text("Horst (8) joins from deal 4.")).to_be_visible()
    day.deal(three, {"passed": True})
    day.deal(three, {"passed": True})
    day.deal(four, GRAND_WON, declarer=2)  # Bernd 98
    step(laptop, "A player leaves", "Mark as left", {"Player": "Bernd"}, ["The table goes on without them"])
    step(laptop, "Time is up", "Close all lists after the current deal")
    day.deal(four, CLUBS_LOST, declarer=3)  # Christa −98; Anke and Dieter 40, at three
    day.deal(three, GRAND_WON, declarer=4)  # Horst 98
    step(
        laptop, "A penalty or a bonus", "Save", {"Player": 4, "Points": "-500", "Reason": "Meant for another"}
    )
    laptop.get_by_role("button", name="Undo").click()
    step(laptop, "A penalty or a bonus", "Save", {"Player": "Fritz", "Points": "−15", "Reason": "Phone rang"})

    laptop.get_by_role("link", name="Desk", exact=True).click()
    laptop.get_by_role("link", name="Seat series 2").click()
    laptop.get_by_role("button", name="Show a preview").click()
    laptop.get_by_role("button", name="Post the seating").click()
    expect(laptop.get_by_text("Series 2 is seated at 2 tables.")).to_be_visible()
    top, bottom = day.seating(2)
    assert (top[0], set(top[1:]), bottom[0], set(bottom[1:])) == (8, {1, 4, 7}, 6, {3, 5})

    step(laptop, "Hold results back", "Save", ticks=["Series 2"])
    day.totals(sheets(day, 2)[0], 100, 200, 200, 200)
    day.totals(sheets(day, 2)[1], 900, 10, 10)
    step(
        laptop, "Swap two players", "Swap", {"One player": "Fritz", "The other": "Elke"}
    )  # The 900 were Elke's.
    phone = open_device()
    phone.goto(day.url)
    expect(phone.get_by_role("row", name="Elke").locator("b")).to_have_text("−98")
    step(laptop, "Finish the tournament", "Finish the tournament")
    laptop.goto(day.url + "desk/hold-back/")
    laptop.get_by_label("Series 2").uncheck()
    laptop.get_by_role("button", name="Save").click()

    expect(phone.get_by_text("Final standings")).to_be_visible()
    totals = {
        "Elke": "802",
        "Anke": "240",
        "Dieter": "240",
        "Gisela": "240",
        "Horst": "198",
        "Bernd": "98",
        "Fritz": "35",
        "Christa": "−88",
    }
    for name, total in totals.items():
        expect(phone.get_by_role("row", name=name).locator("b")).to_have_text(total)
    expect(phone.get_by_role("row", name="Bernd")).to_contain_text("left")
    expect(phone.get_by_role("row", name="Anke")).to_contain_text("tie-break: lot")
    laptop.get_by_role("link", name="Log").click()
    expect(laptop.locator("del")).to_have_text("Dieter (4) gets −500 points: Meant for another")
