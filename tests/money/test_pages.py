"""Fees and prizes from an empty tab to a printed cash sheet, in Chromium."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.money.evenings import TABLES, lines
from tests.support.days import Day

pytestmark = pytest.mark.browser


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_an_evening_at_the_cash_desk(laptop, server):
    day = Day(server, series=1)
    laptop.goto("/t/cup/desk/money/")
    follow(laptop, "Set the fees")
    laptop.get_by_label("Entry fee (€)", exact=True).fill("2,50")
    laptop.get_by_label("Fees for lost games (€)", exact=True).fill("0,50 1")
    press(laptop, "Save")
    press(laptop, "Collect from all: €20.00")

    follow(laptop, "Prizes")
    follow(laptop, "Save a prize table")
    laptop.get_by_label("Name").fill("Usual")
    press(laptop, "Save")
    laptop.get_by_label("Prize table for the event").select_option("Usual")
    press(laptop, "Save")
    expect(laptop.get_by_text("Prize 2: €8.00")).to_be_visible()

    sheets = day.seat(TABLES)
    laptop.goto("/t/cup/desk/money/series/1/")
    day.totals(sheets[0], *lines((800, 0), (700, 3), (600, 0), (500, 0)))
    day.totals(sheets[1], *lines((400, 0), (300, 0), (200, 0), (100, 0)))
    # The page catches up by itself, and its new buttons work.
    press(laptop, "Collect €2.50")
    press(laptop, "Untick")
    press(laptop, "Collect €2.50")
    expect(laptop.get_by_text("✓ €2.50 paid")).to_be_visible()

    follow(laptop, "Prizes")
    press(laptop, "Pay out €12.00")
    follow(laptop, "Cash sheet")
    press(laptop, "PDF, to print")
    with laptop.expect_download() as download:
        follow(laptop, "Download")
    assert "In the cash box 10.50" in PdfReader(download.value.path()).pages[0].extract_text()
