"""The table's pages in WebKit, Firefox and Chromium, 360 px wide, with text at 100% and at 200%.

The totals are worked by hand from the rules.
"""

import pytest

from tests.browser.table import AT_DEAL, HAS_ITS_TABLES, SHOWS, expect_text, expect_totals, save, tap

pytestmark = [pytest.mark.browser, pytest.mark.system]

FIVE = ["Christian Oberhuber", "Christine Oberhuber", "Hans", "Wolfgang", "Hannelore"]
NAMES_ABOVE_TOTALS = """() => [...document.querySelectorAll("tr.total td")]
  .map((total) => getComputedStyle(total, "::before").content !== "none" && total.dataset.name)"""
AIM_AT_SAVE = """() => {
  const button = document.querySelector(".save-bar button");
  button.scrollIntoView({ block: "center" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
IS_ON_SAVE = "(x, y) => document.elementFromPoint(x, y).matches('.save-bar button')"
# Of those that lie whole on the screen, with no letter cut off.
IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { top, right, bottom, left } = each.getBoundingClientRect();
  const isWhole = each.scrollWidth <= each.clientWidth + 1 && each.scrollHeight <= each.clientHeight + 3;
  const isOnTop = each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  const isOnScreen = top > -1 && left >= 0 && bottom < innerHeight + 1 && right <= document.body.clientWidth;
  return isWhole && isOnTop && isOnScreen;
}).map((each) => (each.firstChild.textContent).trim())"""


def open_list(site, phone, players=("Anke", "Bernd", "Cleo"), deals=(), **table):
    key = site.api("POST", "sheets/", {"players": players, **table})["sheet"]
    for number, deal in enumerate(deals, 1):
        site.api("POST", f"sheets/{key}/deals/", {"number": number, "deal": deal})
    phone.goto(f"{site.far_url}/sheets/{key}/")
    return key


def test_a_list_is_started_and_kept_through_a_gap_in_the_line(site, phone):
    phone.goto(f"{site.far_url}/casual/")
    phone.type("[name=players]", f"Anke\nBernd\nCleo {phone.text_size}")
    phone.tap("button", "Start the list")
    phone.expect("() => document.readyState === 'complete' && location.pathname.startsWith('/sheets/')", True)
    tap(phone, "Bernd", "Grand", "with 1", "Won")
    save(phone, 0, 48 + 50, 0)
    phone.expect(AT_DEAL, "2")
    phone.expect(HAS_ITS_TABLES, True)

    site.line.cut()
    tap(phone, "Anke", "Hearts", "without 2", "Lost")
    phone.expect("() => document.querySelector('.save-bar output').textContent.includes('−60')", True)
    save(phone, -60 - 50, 98 + 40, 40)
    phone.expect(AT_DEAL, "3")
    phone.expect(SHOWS, True, "#offline")
    phone.tap("a", "Scorekeeper")
    phone.tap("button", "Stay here")

    site.line.mend()
    phone.expect(SHOWS, False, "[data-waiting]")
    phone.reload()
    expect_totals(phone, -110, 138, 40)


def test_the_other_games_forms(site, phone):
    open_list(site, phone, game="seven-bridge")
    tap(phone, "Bernd")
    for name, cards in (("Anke", ["♦K", "♣2"]), ("Cleo", ["♥5"])):
        phone.tap(".hand summary strong", name)
        tap(phone, *cards, within=".hand[open]")
    save(phone, -(10 + 2), 10 + 2 + 5, -5)

    open_list(site, phone, game="imohori")
    for name in ("Cleo", "Anke", "Bernd"):
        phone.tap("[data-order] button", name)
    save(phone, 1, 0, 2)

    open_list(site, phone, game="page-one")
    for seat, count in enumerate(("3", "Out", "2"), 1):
        tap(phone, count, within=f"fieldset.count:nth-of-type({seat})")
    save(phone, 0, 3 + 2, 0)

    open_list(site, phone, ["Anke", "Bernd"], game="casino")
    for row in range(1, 7):
        tap(phone, "Anke", within=f"fieldset.pile-row:nth-of-type({row})")
    phone.type("[aria-label='Anke: Cards']", "30")
    phone.type("[aria-label='Anke: Spades']", "5")
    phone.expect(SHOWS, True, ".save-bar .worth")
    # The cards, both casinos and four aces; the spades.
    save(phone, 3 + 2 + 1 + 4, 1)


def test_five_names_and_their_totals_are_in_view_together(site, phone):
    lost = {"contract": "grand", "matadors": 4, "hand": True, "won": False}
    deals = [{**lost, "declarer": seat} for seat in (2, 3, 4, 5, 1)] * 5
    open_list(site, phone, FIVE, deals, rules={"preset": "isko"})
    # Five lost games each, and 24 for each of the others' twenty.
    totals = [f"−{5 * (2 * 144 + 50) - 20 * 24}"] * 5
    expect_totals(phone, *totals)
    if phone.text_size == 1:
        for row in ("tbody:nth-of-type(8)", "tfoot"):
            phone.run("(row) => document.querySelector(row).scrollIntoView({ block: 'center' })", row)
            phone.expect(IN_VIEW, ["Christian", "Christine", *FIVE[2:]], ".seat-head .short-name")
            phone.expect(IN_VIEW, totals, "tr.total td")
    else:
        # The list scrolls sideways, and each total has its name above it.
        phone.expect(NAMES_ABOVE_TOTALS, FIVE)


def test_the_save_button_stays_under_the_finger_as_the_worth_comes(site, phone):
    open_list(site, phone)
    phone.expect(HAS_ITS_TABLES, True)
    tap(phone, "Bernd", "Grand", "Lost")
    aim = phone.run(AIM_AT_SAVE)
    phone.run("() => document.querySelector('[name=matadors][value=\"4\"]').click()")
    expect_text(phone, "−240", "output")
    assert phone.run(IS_ON_SAVE, *aim)
