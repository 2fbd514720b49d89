"""One short deal of each game, recorded by taps on a phone. Each figure is worked by hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.recording.tables import KINGS, NAMES, PAGE_ONE_HANDS, PAIRS
from tests.support.browser import PHONE

pytestmark = pytest.mark.browser


def tap(phone, *taps):
    """A card such as `SA`, or the words on a button."""
    for each in taps:
        if re.fullmatch("[CSHD][2-9TJQKA]", each):
            phone.locator(f"button[name=card][value={each}]").click()
        else:
            phone.get_by_role("button", name=each, exact=True).click()
        phone.locator("[aria-busy=true]").wait_for(state="detached")
        # The next button may be in the same place, and this is no double tap.
        phone.clock.fast_forward(600)


def begin(phone, server, game, players, way):
    key = server.api("POST", "sheets/", {"game": game, "players": NAMES[:players]})["sheet"]
    phone.goto(f"/sheets/{key}/")
    phone.get_by_role("link", name="Record this deal card by card").click()
    phone.wait_for_url("**/record/")
    tap(phone, way)


def save(phone, *totals):
    phone.get_by_role("button", name="Save the deal").click()
    expect(phone.locator(".list .total td")).to_have_text(list(totals))


def skat(phone, second_phone):
    tap(phone, "Ben is the declarer", "Ben bids 23", "Ben takes the skat", "Ben plays Null")
    tap(phone, "Ben announces nothing more", "S9", "HK", "Undo", "HA", "S9")
    expect(phone.get_by_role("alert")).to_have_text("♠9 has been played already.")
    phone.reload()
    second_phone.goto(phone.url)
    tap(second_phone, "SA", "S7", "S8")
    expect(phone.locator("#prompt")).to_contain_text("Trick 2: which card does Cleo play?")
    tap(phone, "SK")
    expect(phone.locator("#prompt")).to_contain_text("Cleo plays ♠K, but did not follow Spades in trick 1")
    tap(phone, "Cleo revoked in trick 1, when ♠9 was led")
    save(phone, "0", "73", "0")  # 23, and 50 for the win


def step_through_skat(phone):
    phone.get_by_role("link", name="Step through").click()
    phone.wait_for_url("**/replay/")
    for _move in range(7):
        phone.keyboard.press("ArrowRight")
    expect(phone.locator("#prompt")).to_contain_text("Cleo plays ♥A")
    phone.get_by_role("link", name="Back", exact=True).click()
    expect(phone.locator("#prompt")).to_contain_text("Ben plays ♠9")
    hand = phone.locator("figure", has_text="Hand of Cleo")
    expect(hand.get_by_role("img", name="♠K")).to_be_visible()


def page_one_family(phone, last_but_one, last):
    annas, bens = PAGE_ONE_HANDS
    tap(phone, *bens, *annas, "Anna leads first", "SA", "S4", "SK", "S9", *last_but_one)
    tap(phone, "H6", "H6", *last)


def test_one_deal_of_each_game(server, open_device):
    phone = open_device(PHONE)
    falling, typed = "Record the cards as they fall", "Type in the cards that were dealt"

    begin(phone, server, "skat", 3, falling)
    skat(phone, open_device(PHONE))
    step_through_skat(phone)

    begin(phone, server, "page-one", 2, typed)
    page_one_family(
        phone, ["HA", "Anna plays ♥A and calls “Page One”"], ["H2", "Anna plays ♥2 and calls “Stop”"]
    )
    save(phone, "2", "0")  # Ben is left with two cards

    begin(phone, server, "imohori", 2, typed)
    page_one_family(phone, ["HA"], ["H2"])
    save(phone, "1", "0")

    begin(phone, server, "only-one", 2, typed)
    page_one_family(phone, ["HA", "Anna plays ♥A and calls “Only One”"], ["H2"])
    save(phone, "1", "0")

    begin(phone, server, "seven-bridge", 2, typed)
    tap(phone, *"S2 S3 S4 H7 C9 H9 D9".split(), *"C2 C4 C6 C8 CT CQ DK".split(), "DA")
    tap(phone, "Ben melds ♠2, ♠3, ♠4", "Ben melds ♣9, ♥9, ♦9", "Ben melds ♥7", "DA")
    save(phone, "−100", "100")  # 2 + 4 + 6 + 8 + 10 + 10 + 10, doubled for out in one

    begin(phone, server, "casino", 2, falling)
    tap(phone, *KINGS)
    for laid, taking in PAIRS:
        tap(phone, laid, taking)
        # A card that could not build is played at once.
        if phone.get_by_role("button", name="Choose another card").count():
            tap(phone, phone.get_by_role("button", name="Anna takes").inner_text())
    save(phone, "11", "0")  # every card, and no sweep while the kings lie there
