"""Phones on a network that comes and goes, and a projector that nobody touches."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.hall.tables import PASSED, deals_of, short_day, table_link
from tests.support.browser import PHONE
from tests.support.days import Day, player_names

pytestmark = pytest.mark.browser

NAMES_ON_SCREEN = """[...document.querySelectorAll(".who")]
    .filter((name) => name.offsetParent && name.getBoundingClientRect().bottom <= innerHeight)
    .map((name) => name.textContent)"""


@pytest.fixture
def scan(open_device):
    def scan(day):
        phone = open_device(PHONE)
        with phone.expect_response("**/coming-deals/") as coming_deals:
            phone.goto(table_link(day))
        coming_deals.value.finished()
        return phone

    return scan


def at_deal(phone, number):
    expect(phone.locator("#entry-title")).to_contain_text(re.compile(rf"Deal {number}\b"))


def tap_grand(phone, seat):
    phone.locator(f"[name=declarer][value='{seat}']").check()
    for tap in ("Grand", "with 1", "Won"):
        phone.get_by_label(tap, exact=True).check()


def press(phone, name="Save the deal"):
    phone.get_by_role("button", name=name).click()


def enter_grand(phone, number, seat):
    at_deal(phone, number)
    tap_grand(phone, seat)
    press(phone)


def declarers(day):
    return [deal.get("declarer") for deal in deals_of(day, day.one)]


def test_deals_entered_offline_arrive_once_and_in_order(server, scan):
    day = short_day(server)
    phone = scan(day)
    waiting = phone.locator("[data-waiting]")
    phone.context.set_offline(True)
    enter_grand(phone, 1, 2)
    enter_grand(phone, 2, 4)
    at_deal(phone, 3)
    waiting.locator("summary").click()
    expect(waiting.locator("li")).to_have_text(
        ["Player B, Grand, with 1, Won", "Player D, Grand, with 1, Won"]
    )
    press(phone, "Take the last one back")
    phone.locator("[name=declarer][value='3']").check()
    press(phone)
    expect(phone.locator("#entry-title")).to_contain_text("Player C deals")
    enter_grand(phone, 3, 1)
    at_deal(phone, 4)
    assert declarers(day) == []

    # The network is back, but the server cannot write. Then it stores a deal, and its answer is lost.
    phone.route("**/send/", lambda route: route.fulfill(status=503))
    phone.context.set_offline(False)
    phone.reload()
    expect(waiting).to_contain_text("not yet sent: 1, 2, 3")
    at_deal(phone, 4)
    phone.context.clear_cookies(name="csrftoken")
    statuses = []

    def lose_first_success(route):
        response = route.fetch()
        statuses.append(response.status)
        return route.abort() if statuses == [403, 200] else route.fulfill(response=response)

    phone.route("**/send/", lose_first_success)
    expect(waiting).to_be_hidden()
    assert statuses == [403, 200, 200, 200, 200]
    assert declarers(day) == [2, 3, 1]

    enter_grand(phone, 4, 2)
    press(phone, "The table confirms the list")
    expect(phone.get_by_text("The table has confirmed this list.")).to_be_visible()


def test_two_phones_on_one_deal(server, scan):
    day = short_day(server)
    first, second = scan(day), scan(day)
    enter_grand(first, 1, 2)
    at_deal(second, 2)

    for number, mine, choice in ((2, 4, "Replace it with mine"), (3, 2, "Keep that one")):
        at_deal(second, number)
        tap_grand(second, mine)
        enter_grand(first, number, 1)
        at_deal(first, number + 1)
        press(second)
        expect(second.get_by_role("alert")).to_contain_text("Player A +48")
        expect(second.locator("output")).to_contain_text(f"{player_names(4)[mine - 1]} +48")
        second.get_by_text(choice).click()
        at_deal(second, number + 1)
        expect(second.locator("[data-waiting]")).to_be_hidden()
    assert declarers(day) == [2, 4, 1]


def test_a_refused_deal_holds_up_those_behind_it_until_it_is_mended(server, open_device):
    day = short_day(server)
    phone = open_device(PHONE)
    # As in a game without tables, only the server can tell.
    phone.route("**/coming-deals/", lambda route: route.fulfill(json=route.fetch().json() | {"tables": None}))
    with phone.expect_response("**/coming-deals/") as coming_deals:
        phone.goto(table_link(day))
    coming_deals.value.finished()
    phone.context.set_offline(True)
    enter_grand(phone, 1, 1)
    enter_grand(phone, 2, 3)
    at_deal(phone, 3)
    expect(phone.locator("tbody.waiting").last).to_contain_text("Its points will follow.")
    tap_grand(phone, 4)
    phone.context.set_offline(False)
    expect(phone.get_by_text("This deal is not saved.")).to_be_visible()
    assert declarers(day) == []
    phone.locator("[name=declarer][value='2']").check()
    press(phone)
    expect(phone.locator(".last-deal")).to_contain_text("Deal 2")
    # What was being tapped in when the refusal came is still there.
    press(phone)
    expect(phone.locator(".last-deal")).to_contain_text("Deal 3")
    assert declarers(day) == [2, 3, 4]


def test_a_link_is_refused_on_another_sheet_and_a_revoked_one_loses_no_deal(server, scan):
    day = short_day(server)
    phone = scan(day)
    day.deal(day.two, PASSED)
    assert phone.request.get(f"/sheets/{day.two}/deals/1/").status == 403

    tap_grand(phone, 2)
    day.do("revoke-link", table=1)
    press(phone)
    expect(phone.locator("[data-notice]")).to_contain_text("scan the code")
    assert declarers(day) == []
    phone.goto(table_link(day))
    expect(phone.locator(".last-deal")).to_contain_text("Deal 1")
    assert declarers(day) == [2]


def tap_page_one(phone):
    for seat, count in enumerate(phone.locator("[data-count]").all()):
        count.get_by_role("radio").nth(seat).check()


def tap_order(phone):
    for player in phone.locator("[data-order] button").all():
        player.click()


def tap_seven_bridge(phone):
    phone.locator("[name=out][value='1']").check()
    for index, hand in enumerate(phone.locator("[data-hand]:visible").all()):
        hand.locator("summary").click()
        hand.get_by_role("checkbox").nth(index).check()


def tap_casino(phone):
    for card in phone.locator("fieldset.pile-row").all():
        card.get_by_role("radio").first.check()
    for row, count in zip(phone.locator("[data-in-pack]").all(), ("30", "8"), strict=True):
        row.get_by_role("textbox").first.fill(count)


def test_every_game_is_kept_offline_on_a_page_under_150_kb(server, open_device):
    games = {
        "skat": (4, lambda phone: tap_grand(phone, 3)),
        "page-one": (4, tap_page_one),
        "imohori": (4, tap_order),
        "only-one": (4, tap_order),
        "seven-bridge": (4, tap_seven_bridge),
        "casino": (2, tap_casino),
    }
    for game, (players, tap) in games.items():
        day = Day(server, players, slug=game, game=game)
        (key,) = day.seat()
        phone, loaded = open_device(PHONE), {}
        phone.on("response", lambda each, loaded=loaded: each.ok and loaded.setdefault(each.url, each))
        with phone.expect_response("**/coming-deals/"):
            phone.goto(table_link(day))
        phone.wait_for_load_state("load")
        bodies = [phone.request.get(url).body() for url in list(loaded)]
        assert sum(len(gzip.compress(body)) for body in bodies) < 150_000, game

        phone.context.set_offline(True)
        for number in (1, 2):
            tap(phone)
            press(phone)
            at_deal(phone, number + 1)
        phone.context.set_offline(False)
        expect(phone.locator(".last-deal")).to_contain_text("Deal 2")
        assert len(deals_of(day, key)) == 2
        phone.close()


def test_one_search_finds_the_seat_and_the_phone_remembers(server, open_device):
    day = Day(server, ["Jürgen Groß", "山田 花子", "Anna Alt", "Anna Neu"])
    day.do("edit-player", player=2, reading="やまだ はなこ")
    phone = open_device(PHONE)
    phone.goto(day.url)
    card, box = phone.locator(".whereabouts"), phone.get_by_role("searchbox")
    box.fill("ﾔﾏﾀﾞ")
    expect(card).to_contain_text("山田 花子")
    phone.reload()
    (key,) = day.seat([[4, 3, 2, 1]])
    day.totals(key, 10, 40, 30, 20)
    expect(card.locator("dd")).to_have_text(["1", "1", "3", "2", "30"])

    box.fill("ＪＵＥＲＧＥＮ gross")
    expect(card).to_contain_text("Jürgen Groß")
    box.fill("anna")
    press(phone, "Anna Neu")
    expect(card).to_contain_text("Anna Neu")
    phone.goto(day.url + "series/1/")
    expect(card).to_contain_text("山田 花子")


def test_a_minus_needs_no_minus_key(server, laptop):
    day = short_day(server)
    laptop.set_viewport_size(PHONE)
    laptop.goto(day.url + "desk/paper/?table=1")
    box = laptop.locator("#id_game_points_1")
    expect(box).to_have_attribute("inputmode", "numeric")
    box.fill("96")
    for typed in ("−96", "96"):
        laptop.get_by_role("button", name="±").first.click()
        expect(box).to_have_value(typed)


def test_the_projector_shows_400_players_and_outlasts_a_restart(server, open_device):
    day = Day(server, 400)
    wall = open_device()
    wall.clock.install()
    wall.goto(day.url + "projector/")
    expect(wall.get_by_text("The seating appears here")).to_be_visible()
    server.kill()
    expect(wall.locator("#offline")).to_be_visible()
    server.start()
    day.seat()
    expect(wall.get_by_text("Series 1: table and seat")).to_be_visible()
    expect(wall.locator("#offline")).to_be_hidden()

    seen = set()
    # 23 pages of 18 names, each shown for 8 seconds.
    for _half_page in range(2 * 23):
        seen |= set(wall.evaluate(NAMES_ON_SCREEN))
        wall.clock.run_for(4000)
    assert seen == set(player_names(400))
