"""A season of three evenings with its money, from the first page to the folder for the web.

Every expected figure is worked by hand. A list's line is game points, won and lost; it comes to the game
points, 50 for each win less each loss, and 30 at four or 40 at three for each loss of another player.
"""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

pytestmark = pytest.mark.browser

FIRST = [
    # 226, −94, 30, 107
    {"Anke": (96, 2, 0), "Bernd": (-44, 0, 1), "Christa": (0, 0, 0), "Dieter": (27, 1, 0)},
    # 60, 182, −184, 158
    {"Anke": (0, 0, 0), "Bernd": (72, 1, 0), "Christa": (-84, 0, 2), "Dieter": (48, 1, 0)},
]
SECOND = [
    # −90, 140, 103, 200
    {"Anke": (-40, 0, 1), "Bernd": (60, 1, 0), "Christa": (23, 1, 0), "Gustav": (120, 1, 0)},
    # 74, 0, 190, 86
    {"Anke": (24, 1, 0), "Bernd": (0, 0, 0), "Christa": (90, 2, 0), "Gustav": (36, 1, 0)},
]
THIRD = [
    # −86, 138, 123; and 70, 0, 208
    {"Gustav": (-36, 0, 1), "Anke": (48, 1, 0), "Dieter": (33, 1, 0)}
    | {"Bernd": (20, 1, 0), "Christa": (0, 0, 0), "Elke": (108, 2, 0)},
    # −208, 152, 80; and 146, 80, 68
    {"Elke": (-108, 0, 2), "Anke": (22, 1, 0), "Dieter": (0, 0, 0)}
    | {"Bernd": (96, 1, 0), "Christa": (30, 1, 0), "Gustav": (18, 1, 0)},
]

TABLES = {
    "All series": [
        ("1", "Anke", "560"),  # 286 − 16 + 290
        ("2", "Dieter", "468"),  # 265 + 203
        ("3", "Bernd", "444"),  # 88 + 140 + 216
        ("4", "Gustav", "268"),  # 286 − 18
        ("5", "Christa", "219"),  # −154 + 293 + 80
        ("6", "Elke", "0"),
    ],
    # Each first series earns 10, 6, 3 and 1, without the guest. The best two count.
    "Championship": [
        ("1", "Anke", "16"),  # 10, 3, 6
        ("2", "Bernd", "11"),  # 1, 10, 1
        ("3", "Elke", "10"),
        ("4", "Dieter", "9"),  # 6, 3, with two games won
        ("5", "Christa", "9"),  # 3, 6, 0, with one
    ],
    # The average of at least two second series, and 5 for each evening.
    "Cup": [
        ("1", "Dieter", "129.00"),  # 238 / 2 + 10
        ("2", "Bernd", "124.33"),  # 328 / 3 + 15
        ("3", "Anke", "110.33"),  # 286 / 3 + 15
        ("4", "Gustav", "87.00"),  # 154 / 2 + 10
        ("5", "Christa", "43.67"),  # 86 / 3 + 15
        ("–", "Elke", "−203.00"),
    ],
}

# Entry is 3.00, for the pot, of which the first two get 60 and 40 per cent.
# A series' first lost game costs 0.50 and its second 1.00, for the club.
SEASON_CASH = {"Entry fees": "42.00", "Lost games": "4.50", "For the club": "4.50", "In the cash box": "4.50"}
# Fees, paid, still owed, and prizes.
ACCOUNTS = {
    "Anke": ["9.50", "9.50", "0.00", "18.00"],
    "Christa": ["10.50", "10.50", "0.00", "7.20"],
    "Gustav": ["6.50", "6.50", "0.00", "4.80"],
    "Elke": ["4.50", "4.50", "0.00", "0.00"],
}


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


def set_up_the_season(laptop):
    follow(laptop, "Seasons")
    follow(laptop, "New season")
    laptop.get_by_label("Name", exact=True).fill("Year")
    press(laptop, "Make the season")

    follow(laptop, "Add a ranking")
    laptop.get_by_label("Name", exact=True).fill("Championship")
    for tick in ("Series 1", "Place points", "Only the best", "Leave guests out"):
        laptop.get_by_label(tick, exact=True).check()
    laptop.get_by_label("Points for place 1").fill("10 6 3 1")
    laptop.get_by_label("How many").fill("2")
    press(laptop, "Add the ranking")

    follow(laptop, "Add a ranking")
    laptop.get_by_label("Name", exact=True).fill("Cup")
    for tick in ("Series 2", "Average"):
        laptop.get_by_label(tick, exact=True).check()
    laptop.get_by_label("Minimum of results").fill("2")
    laptop.get_by_label("Bonus for each evening").fill("5")
    press(laptop, "Add the ranking")


def set_up_the_first_evening(laptop):
    follow(laptop, "Start the first evening")
    laptop.locator("#rules-skat-rounds").fill("1")
    press(laptop, "Start the evening")
    laptop.get_by_label("Names").fill("\n".join(FIRST[0]))
    press(laptop, "Enter players")
    follow(laptop, "Money")
    follow(laptop, "Set the fees")
    laptop.locator("#id_entry_fee").fill("3")
    laptop.locator("#id_lost_games").fill("0.50; 1")
    press(laptop, "Save")
    follow(laptop, "Prizes")
    follow(laptop, "Save a prize table")
    laptop.locator("#id_name").fill("Usual")
    laptop.locator("#id_sizes").fill("4: 60; 40")
    press(laptop, "Save")
    laptop.locator("#id_event_prizes").select_option("Usual")
    laptop.get_by_text("Further options").click()
    laptop.locator("#id_rounding").fill("0.10")
    press(laptop, "Save")
    follow(laptop, "Desk")
    preview(laptop, 1, "By lot")


def preview(laptop, series, way):
    follow(laptop, f"Seat series {series}")
    laptop.get_by_label(way).check()
    press(laptop, "Show a preview")


def seating(laptop):
    return [re.findall(r"(\w+) \(\d+\)", card) for card in laptop.locator(".table-card").all_inner_texts()]


def play_series(laptop, lines):
    """From its preview on."""
    tables = seating(laptop)
    press(laptop, "Post the seating")
    follow(laptop, "Enter paper lists")
    for number, names in enumerate(tables, 1):
        laptop.get_by_label("Table number").fill(str(number))
        press(laptop, "Open")
        for seat, name in enumerate(names, 1):
            for box, figure in zip(("game_points", "won", "lost"), lines[name], strict=True):
                laptop.locator(f"#id_{box}_{seat}").fill(str(figure))
        press(laptop, "Save")
    follow(laptop, "Desk")


def play_evening(laptop, series, fees, prizes):
    play_series(laptop, series[0])
    preview(laptop, 2, "By the standing so far")
    play_series(laptop, series[1])
    press(laptop, "Finish the tournament")
    follow(laptop, "Money")
    expect(laptop.locator(".figures")).to_contain_text(f"€{fees}")
    for name, amount in prizes.items():
        expect(laptop.locator(".bills li", has_text=name)).to_contain_text(f"Prize €{amount}")
    press(laptop, re.compile("Collect from all"))
    press(laptop, re.compile("Pay out to all"))


def start_evening(laptop, ticks, names, way):
    laptop.goto("/s/year/")
    follow(laptop, "Start the next evening")
    for name, came in ticks.items():
        laptop.get_by_label(name).set_checked(came)
    for label, name in names.items():
        laptop.get_by_label(label, exact=True).fill(name)
    laptop.get_by_label(way).check()
    press(laptop, "Start the evening")


def check_the_tables(page):
    for name, expected in TABLES.items():
        follow(page, name)
        expect(page.get_by_role("link", name=name, exact=True)).to_have_attribute("aria-current", "page")
        columns = (
            page.locator(f".season tbody {each}").all_inner_texts()
            for each in (".place", ".name a", ".figure")
        )
        assert list(zip(*columns, strict=True)) == expected
    expect(page.get_by_role("img", name="The leaders' places")).to_be_visible()
    follow(page, "Championship")
    follow(page, "16")
    expect(page.locator(".working tr", has_text="struck")).to_contain_text(
        re.compile(r"Evening 2.*−90\s*3\s*3", re.S)
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def cash_row(laptop, heading):
    row = laptop.locator("tr", has=laptop.get_by_role("rowheader", name=heading, exact=True))
    return [cell for cell in row.locator("td").all_inner_texts() if cell]


def test_a_season_of_three_evenings(laptop, open_device, server, tmp_path):
    set_up_the_season(laptop)
    set_up_the_first_evening(laptop)
    play_evening(laptop, FIRST, "14.00", {"Anke": "7.20", "Dieter": "4.80"})

    start_evening(laptop, {"Dieter": False}, {"New guests": "Gustav"}, "By last week's result")
    assert seating(laptop) == [["Anke", "Bernd", "Christa", "Gustav"]]
    play_evening(laptop, SECOND, "12.50", {"Christa": "7.20", "Gustav": "4.80"})

    came = {"Dieter": True, "Gustav (guest)": True}
    start_evening(laptop, came, {"New members": "Elke"}, "By the season's ranking")
    # On 286, 270 and 265; and on 228, 139 and nothing.
    assert seating(laptop) == [["Gustav", "Anke", "Dieter"], ["Bernd", "Christa", "Elke"]]
    play_evening(laptop, THIRD, "20.00", {"Anke": "10.80", "Bernd": "7.20"})

    phone = open_device(PHONE)
    phone.goto("/s/year/")
    check_the_tables(phone)

    laptop.goto("/s/year/desk/")
    follow(laptop, "Money")
    assert {heading: cash_row(laptop, heading)[0] for heading in SEASON_CASH} == SEASON_CASH
    assert {name: cash_row(laptop, name) for name in ACCOUNTS} == ACCOUNTS

    laptop.goto("/s/year/desk/")
    press(laptop, "Export for the web")
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path / "web")

    # The laptop goes home.
    server.kill()
    reader, fetched = open_device(PHONE), []
    reader.on("request", lambda request: fetched.append(request.url))
    reader.goto((tmp_path / "web" / "year" / "index.html").as_uri())
    check_the_tables(reader)
    follow(reader, "Evening 3")
    expect(reader.locator(".ranking").first.locator("b")).to_have_text(
        ["290", "216", "203", "80", "0", "−18"]
    )
    assert {url.partition(":")[0] for url in fetched} == {"file"}
