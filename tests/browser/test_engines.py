"""The table's pages in WebKit, Firefox and Chromium, 360 px wide, with text at 100% and at 200%.

The totals are worked by hand from the rules.
"""

import shutil

import pytest

from tests.support import engines
from tests.support.line import Line
from tests.support.server import Server, free_port

pytestmark = [pytest.mark.browser, pytest.mark.system]

FIVE = ["Christian Oberhuber", "Christine Oberhuber", "Hans", "Wolfgang", "Hannelore"]
# But for a pixel of rounding.
OVERHANG = "() => Math.max(document.body.scrollWidth - document.body.clientWidth - 1, 0)"
SHOWS = "(selector) => Boolean(document.querySelector(selector)?.getClientRects().length)"
AT_DEAL = "() => document.querySelector('form.entry:not([aria-busy])')?.dataset.deal"
NAMES_ABOVE_TOTALS = """() => [...document.querySelectorAll("tr.total td")]
  .map((total) => getComputedStyle(total, "::before").content !== "none" && total.dataset.name)"""
# Of those that lie whole on the screen, with no letter cut off.
IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { top, right, bottom, left } = each.getBoundingClientRect();
  const isWhole = each.scrollWidth <= each.clientWidth + 1 && each.scrollHeight <= each.clientHeight + 3;
  const isOnTop = each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  const isOnScreen = top > -1 && left >= 0 && bottom < innerHeight + 1 && right <= document.body.clientWidth;
  return isWhole && isOnTop && isOnScreen;
}).map((each) => (each.firstChild.textContent).trim())"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("site")
    (folder / "data").mkdir(mode=0o700)
    shutil.copy(migrated_database, folder / "data" / "scorekeeper.sqlite3")
    port = free_port()
    with Server(folder) as server, Line([(port, server.start().port)], far_host="127.0.0.1") as line:
        server.line, server.far_url = line, f"http://127.0.0.1:{port}"
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module", params=["webkit", "firefox", "chromium"])
def engine(request, tmp_path_factory):
    if request.param == "chromium":
        screen = {"width": engines.WIDTH, "height": engines.HEIGHT}
        yield engines.ChromiumPhone(request.getfixturevalue("chromium").new_page(viewport=screen))
    else:
        with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as phone:
            yield phone


@pytest.fixture(params=[1, 2], ids=["100%", "200%"])
def phone(request, engine, site):
    engine.text_size = request.param
    yield engine
    site.line.mend()


def open_list(site, phone, players=("Anke", "Bernd", "Cleo"), deals=(), **table):
    key = site.api("POST", "sheets/", {"players": players, **table})["sheet"]
    for number, deal in enumerate(deals, 1):
        site.api("POST", f"sheets/{key}/deals/", {"number": number, "deal": deal})
    phone.goto(f"{site.far_url}/sheets/{key}/")
    return key


def tap(phone, *labels, within="form.entry"):
    for label in labels:
        phone.tap(f"{within} input", label)


def expect_totals(phone, *totals):
    phone.expect_texts("tr.total td", *(str(total).replace("-", "−") for total in totals))
    phone.expect(OVERHANG, 0)


def save(phone, *totals):
    phone.tap("button", "Save the deal")
    expect_totals(phone, *totals)


def test_a_list_is_started_and_kept_through_a_gap_in_the_line(site, phone):
    phone.goto(f"{site.far_url}/casual/")
    phone.type("[name=players]", f"Anke\nBernd\nCleo {phone.text_size}")
    phone.tap("button", "Start the list")
    phone.expect("() => document.readyState === 'complete' && location.pathname.startsWith('/sheets/')", True)
    tap(phone, "Bernd", "Grand", "with 1", "Won")
    save(phone, 0, 48 + 50, 0)
    phone.expect(AT_DEAL, "2")
    phone.expect(
        "() => performance.getEntriesByType('resource').some(({ name }) => name.includes('coming'))", True
    )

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
    # The button moves as the deal's worth comes.
    phone.expect("() => document.querySelector('.save-bar output').textContent.includes('+17')", True)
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
