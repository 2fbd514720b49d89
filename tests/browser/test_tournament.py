"""Fourteen players and two series, from the set-up link to the PDF.

Every expected figure is worked by hand from the ISkO, and stands beside what is typed.
"""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import PHONE

pytestmark = pytest.mark.browser

NAMES = "Anke Bernd Christa Dieter Elke Fritz Gisela Horst Ingrid Jürgen Käthe Lothar Monika Norbert".split()

# One round. The declarer's seat, then the taps.
DEALS_AT_FOUR = [
    (2, "Grand", "with 2", "Won"),  # 3 × 24 = 72
    (3, "Hearts", "without 1", "Won"),  # 2 × 10 = 20; corrected below to lost, −40
    (4, "Null", "Won"),  # 23
    (1, "Clubs", "with 3", "Won", "Hand"),  # 5 × 12 = 60
]
BY_DEALS_AT_FOUR = [60 + 50 + 30, 72 + 50 + 30, -40 - 50, 23 + 50 + 30]

# Game points, won and lost by seat, and what they come to.
PAPER_AT_FOUR = [(96, 2, 0), (-44, 0, 1), (0, 0, 0), (27, 1, 0)], [96 + 100 + 30, -44 - 50, 30, 27 + 50 + 30]
PAPER_AT_THREE = [(-36, 0, 1), (48, 1, 0), (33, 1, 0)], [-36 - 50, 48 + 50 + 40, 33 + 50 + 40]
TOTALS_ALONE = [201, -7, 64]


def seat_series(laptop, number, way):
    laptop.get_by_role("link", name=f"Seat series {number}").click()
    laptop.get_by_label(way).check()
    laptop.get_by_role("button", name="Show a preview").click()
    laptop.get_by_role("button", name="Post the seating").click()
    expect(laptop.get_by_role("heading", name=f"Series {number} is being played")).to_be_visible()
    laptop.wait_for_load_state()
    return [re.findall(r"(\w+) \(\d+\)", card.inner_text()) for card in laptop.locator(".table-card").all()]


def keep_list(page, names):
    for number, (seat, *taps) in enumerate(DEALS_AT_FOUR, 1):
        expect(page.locator("#entry-title")).to_contain_text(f"Deal {number} of 4")
        expect(page.locator("#entry-title")).to_contain_text(f"{names[number - 1]} deals")
        for tap in (names[seat - 1], *taps):
            page.get_by_label(tap, exact=True).check()
        if number == 1:
            expect(page.locator("output")).to_contain_text("Grand with 2, game 3 × 24 = 72")
        page.get_by_role("button", name="Save the deal").click()
    page.get_by_role("link", name="Correct deal 2").click()
    page.get_by_label("Lost", exact=True).check()
    page.get_by_role("button", name="Save the correction").click()
    expect(page.get_by_text("This list is complete.")).to_be_visible()


def type_list(laptop, table, boxes):
    """By keyboard alone, with no pause for the form to open. Enter passes an empty box."""
    expect(laptop.get_by_label("Table number")).to_be_focused()
    # The box has the focus before the script has come that keeps keys typed ahead.
    laptop.wait_for_load_state()
    laptop.keyboard.type(f"{table}\n" + "".join(f"{box}\n" for line in boxes for box in line) + "\n")
    expect(laptop.get_by_text(f"table {table}: the totals from paper are in.")).to_be_visible()
    laptop.wait_for_load_state()


def play_series(laptop, tables):
    """Table 1 deal by deal, and the others from paper. Gives each player's points."""
    laptop.locator(".table-card").get_by_role("link", name="Table 1").click()
    keep_list(laptop, tables[0])
    laptop.get_by_role("link", name="Winter Cup").click()
    expect(laptop.locator(".next-step .chip")).to_have_text(["2", "3", "4"])
    laptop.get_by_role("link", name="Enter paper lists").click()
    type_list(laptop, 2, [(*line, "") for line in PAPER_AT_FOUR[0]])
    type_list(laptop, 3, [(*line, total) for line, total in zip(*PAPER_AT_THREE, strict=True)])
    type_list(laptop, 4, [("", "", "", total) for total in TOTALS_ALONE])
    laptop.get_by_role("link", name="On to the next step").click()
    totals = [BY_DEALS_AT_FOUR, PAPER_AT_FOUR[1], PAPER_AT_THREE[1], TOTALS_ALONE]
    return {
        name: total
        for table, line in zip(tables, totals, strict=True)
        for name, total in zip(table, line, strict=True)
    }


def shown_standings(page):
    rows = page.locator(".ranking tbody tr").all()
    return {
        row.locator("a").inner_text(): int(row.locator("b").inner_text().replace("−", "-")) for row in rows
    }


def test_a_whole_tournament(laptop, open_device):
    laptop.get_by_role("link", name="New tournament").click()
    laptop.get_by_label("Name", exact=True).fill("Winter Cup")
    laptop.locator("#rules-skat-rounds").fill("1")
    laptop.get_by_role("button", name="Make the tournament").click()
    laptop.get_by_role("link", name="Enter players").click()
    laptop.get_by_label("Names").fill("\n".join(NAMES))
    laptop.get_by_role("button", name="Enter players").click()
    laptop.get_by_role("link", name="On to the next step").click()

    phone = open_device(PHONE)
    phone.goto("/t/winter-cup/")

    tables = seat_series(laptop, 1, "By lot")
    assert [len(table) for table in tables] == [4, 4, 3, 3]
    first = play_series(laptop, tables)

    tables = seat_series(laptop, 2, "By the standing so far")
    assert [first[name] for table in tables for name in table] == sorted(first.values(), reverse=True)
    second = play_series(laptop, tables)
    laptop.get_by_role("button", name="Finish the tournament").click()
    expected = {name: first[name] + second[name] for name in NAMES}

    # The phone has not been touched since before the first series.
    expect(phone.get_by_text("Final standings")).to_be_visible()
    assert shown_standings(phone) == expected
    assert list(shown_standings(phone).values()) == sorted(expected.values(), reverse=True)
    phone.get_by_role("searchbox").fill("juergen")
    expect(phone.locator(".ranking tbody tr:visible")).to_have_count(1)
    phone.get_by_role("link", name="Jürgen").click()
    expect(phone.locator(".table-card")).to_have_count(2)

    laptop.get_by_role("link", name="Print the ranking").click()
    laptop.get_by_role("button", name="PDF").click()
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download").click()
    text = PdfReader(download.value.path()).pages[0].extract_text().replace("−", "-")
    assert "Winter Cup" in text
    for name in NAMES:
        assert re.search(rf"{name} \d+ {first[name]} {second[name]} {expected[name]} ", text), text
