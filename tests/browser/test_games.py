"""A casual list of each game, kept by taps on a phone. The totals are worked by hand from the rules."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 390, "height": 760}
NAMES = ["Anke", "Bernd", "Christa", "Dieter", "Elke"]


@pytest.fixture
def phone(open_device):
    return open_device(SMALL_PHONE, has_touch=True)


def start(phone, game, seats, **options):
    phone.goto("/casual/")
    phone.get_by_label("Players").fill("\n".join(NAMES[:seats]))
    phone.get_by_label("Game", exact=True).select_option(game)
    phone.locator(".rules:visible summary").click()
    for name, value in options.items():
        field = phone.locator(f"[name=rules-{game}-{name}]")
        if name == "bock_after":
            phone.get_by_label(value).check()
        elif name in ("rounds", "target"):
            field.fill(value)
        else:
            field.select_option(value)
    phone.get_by_role("button", name="Start the list").click()
    expect(phone.locator("#entry-title")).to_contain_text("Deal 1")
    phone.wait_for_load_state()


def tap(within, *labels):
    for label in labels:
        within.get_by_label(label, exact=True).locator("visible=true").first.check()


def tap_hand(phone, name, *cards):
    phone.locator(".hand summary", has_text=name).click()
    tap(phone.locator(".hand[open]"), *cards)


def press_save(phone):
    phone.get_by_role("button", name="Save the deal").click()


def save(phone, *totals):
    press_save(phone)
    written = [str(total).replace("-", "−") for total in totals]
    expect(phone.locator("tr.total td:not(.value)")).to_have_text(written)


def test_page_one_by_counts_and_by_cards(phone):
    start(phone, "page-one", 3)
    anke, bernd, christa = phone.locator(".count").all()
    tap(anke, "3")
    tap(bernd, "Out")
    tap(christa, "2")
    phone.get_by_label("Christa: more cards").fill("17")
    expect(christa.get_by_label("2", exact=True)).not_to_be_checked()
    save(phone, 0, 3 + 17, 0)
    expect(phone.get_by_text("Won by Bernd.")).to_be_visible()

    start(phone, "page-one", 3, values="pips", payment="zero-sum")
    tap(phone, "Anke")
    tap_hand(phone, "Bernd", "♠A", "♥4")
    tap_hand(phone, "Christa", "Joker", "♠A")
    press_save(phone)
    expect(phone.get_by_role("alert").filter(has_text="both hold ♠A")).to_be_visible()
    phone.locator(".hand[open]").get_by_label("♠A").uncheck()
    save(phone, 11 + 4 + 20, -15, -20)


def test_imohori_and_only_one(phone):
    for game in ("imohori", "only-one"):
        start(phone, game, 4)
        for name in ("Christa", "Bernd", "Bernd", "Anke", "Dieter"):
            phone.get_by_role("button", name=name).click()
        save(phone, 2, 0, 3, 1)

    phone.get_by_role("button", name="Anke").click()
    phone.locator("form.entry").evaluate("form => form.reset()")
    expect(phone.get_by_role("button", name="Anke")).to_have_attribute("aria-pressed", "false")
    phone.locator("form.entry").evaluate(
        "form => { form.place_1.value = '2'; form.dispatchEvent(new Event('change')); }"
    )
    expect(phone.get_by_role("button", name="Bernd")).to_have_attribute("aria-pressed", "true")


def test_seven_bridge(phone):
    start(phone, "seven-bridge", 3, liability="True")
    tap(phone, "Bernd")
    tap_hand(phone, "Anke", "♠7", "♥7", "♦K")  # 24 × 4 = 96
    tap_hand(phone, "Christa", "♣A", "♣2")  # 12
    expect(phone.locator(".hand summary", has_text="Anke")).to_contain_text("♠7 ♥7 ♦K")
    tap(phone, "Out in one")
    tap(phone.get_by_role("group", name="Out on whose discard?"), "Christa")
    save(phone, 0, 216, -216)


def test_casino(phone):
    start(phone, "casino", 2)
    for card in ("♦10", "♥A"):
        tap(phone.get_by_role("group", name=card), "Anke")
    for card in ("♠2", "♣A", "♠A", "♦A"):
        tap(phone.get_by_role("group", name=card), "Bernd")
    phone.get_by_label("Anke: Cards").fill("30")
    phone.get_by_label("Anke: Spades").fill("5")
    phone.get_by_label("Bernd: Sweeps").fill("2")
    expect(phone.get_by_label("Bernd: Cards")).to_have_attribute("placeholder", "22")
    # Cards, big casino and an ace; spades, little casino, three aces and two sweeps.
    save(phone, 3 + 2 + 1, 1 + 1 + 3 + 2)


def test_pub_skat(phone):
    start(phone, "skat", 3, preset="pub", bock_after="a lost kontra")
    tap(phone, "Bernd", "Hearts", "with 1", "Won", "Kontra")  # 20 × 2, and a round of bock
    save(phone, 0, 40, 0)
    expect(phone.get_by_text("Bock: this deal counts double.")).to_be_visible()
    tap(phone, "Ramsch")
    for seat, points in enumerate(("70", "50", "0"), 1):
        phone.locator(f"[name=taken_{seat}]").fill(points)
    phone.get_by_label("Jungfrau: no trick").select_option(label="Christa")
    save(phone, -70 * 2 * 2, 40, 0)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_an_ordinary_skat_game_needs_no_scrolling(phone, seats):
    start(phone, "skat", seats, preset="plain")
    tap(phone, "All passed")
    press_save(phone)
    expect(phone.locator("#entry-title")).to_contain_text("Deal 2")
    phone.evaluate("scrollTo(0, 0)")
    tap(phone, "Christa", "Grand", "without 2", "Won")
    expect(phone.locator(".save-bar output")).to_contain_text("72")
    won = phone.get_by_label("Won", exact=True).bounding_box()
    assert phone.evaluate("scrollY") == 0
    assert won["y"] + won["height"] <= phone.locator(".save-bar").bounding_box()["y"]
    save(phone, *[0, 0, 72, 0, 0][:seats])


NOTE_WHERE_THE_NEXT_FORM_COMES = """() => {
  window.where = () => ({ top: scrollY, focus: document.activeElement.id });
  const note = () => (window.onArrival ??= where());
  new MutationObserver(note).observe(document.querySelector("[data-form]"), { childList: true });
}"""


@pytest.mark.parametrize("offline", [False, True])
def test_the_next_form_is_in_its_place_from_the_moment_it_shows(phone, offline):
    """A later move would slide the form from under a finger, and take the focus from a box."""
    with phone.expect_response("**/coming-deals/") as coming_deals:
        start(phone, "skat", 4, preset="plain")
    coming_deals.value.finished()
    tap(phone, "All passed")
    phone.context.set_offline(offline)
    phone.evaluate(NOTE_WHERE_THE_NEXT_FORM_COMES)
    press_save(phone)
    expect(phone.locator("#entry-title")).to_contain_text("Deal 2")
    expect(phone.locator("#entry-title")).to_be_focused()
    assert phone.evaluate("onArrival") == phone.evaluate("where()")


def test_saved_house_rules_stand_for_the_game_and_its_options(laptop):
    laptop.goto("/club/save-house-rules/")
    laptop.get_by_label("Name of these rules").fill("Friday")
    laptop.get_by_label("Game", exact=True).select_option("page-one")
    laptop.locator(".rules:visible summary").click()
    laptop.locator("#rules-page-one-values").select_option("own")
    laptop.get_by_label("King", exact=True).fill("13")
    laptop.get_by_role("button", name="Save").click()
    laptop.wait_for_url("**/club/")

    laptop.goto("/casual/")
    laptop.get_by_label("Players").fill("Anke\nBernd")
    laptop.get_by_label("House rules").select_option("Friday")
    expect(laptop.get_by_label("Game", exact=True)).to_be_hidden()
    laptop.get_by_role("button", name="Start the list").click()
    tap(laptop, "Bernd")
    tap_hand(laptop, "Anke", "♥K", "♣3")
    save(laptop, 0, 13 + 3)
