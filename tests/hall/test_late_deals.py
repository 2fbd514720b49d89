"""Deals that were tapped in offline, and reach a list that has closed meanwhile."""

import pytest

from tests.hall.tables import PASSED, PASSED_TAPS, TABLES, deals_of, grand, link_of, phone_at, post
from tests.support.days import Day
from tests.support.people import Person

# At a table of four the dealer sits out. Deal 1 is passed, and these are the declarers of deals 2 to 6.
DECLARERS = {2: 1, 3: 1, 4: 1, 5: 2, 6: 3}
# A grand with 1 is worth 48, and 50 more for the win.
TOTALS = [3 * 98, 98, 98, 0]


@pytest.fixture
def day(organiser):
    day = Day(organiser, rules={"rounds": 2})
    day.one, day.two = day.seat(TABLES)
    return day


def send(phone, key, number, taps, name=""):
    return post(phone, key, f"deals/{number}/send", taps | {"request_key": f"{name}{number}"}).json()


def send_all(phone, key):
    deals = {1: PASSED_TAPS} | {number: grand(seat) for number, seat in DECLARERS.items()}
    assert [send(phone, key, *deal)["outcome"] for deal in deals.items()] == ["stored"] * 6


def waiting(day):
    lists = day.organiser.api("GET", day.route + "hall/")["late_deals"]
    return [[deal["number"] for deal in each["deals"]] for each in lists]


def totals(day, key):
    return day.sheet(key)["result"]["totals"]


@pytest.fixture
def phone(day):
    """It has sent deal 1, and the others after time was up."""
    phone = phone_at(day.one)
    send(phone, day.one, 1, PASSED_TAPS)
    day.do("time-is-up")
    day.totals(day.two, 1, 2, 3, 4)
    send_all(phone, day.one)
    return phone


def test_the_list_is_out_and_cannot_be_confirmed_until_the_desk_takes_its_late_deals(day, phone, desk_helper):
    assert (waiting(day), totals(day, day.one)) == ([[3, 4, 5, 6]], [98, 0, 0, 0])
    page = phone.page(f"/sheets/{day.one}/")
    assert "wait for the desk to take or refuse them: 3, 4, 5, 6." in page
    assert "The table confirms the list" not in page
    version = day.sheet(day.one)["version"]
    assert "must first take" in post(phone, day.one, "confirm", {"version": version}, follow=True).text
    assert day.refused("series", 409, seating="lot")["message"].endswith("at table 1.")
    assert "Take or refuse them" in desk_helper.page(day.url + "desk/")
    assert "Lists still out: 1 of 2" in desk_helper.page(day.url + "desk/hall/")

    assert desk_helper.pages.post(day.url + "desk/take-late-deals/", {"sheet": day.one}).status_code == 302
    send_all(phone, day.one)
    assert (waiting(day), totals(day, day.one)) == ([], TOTALS)
    assert day.sheet(day.one)["result"]["finished"]
    assert "The table confirms the list" in phone.page(f"/sheets/{day.one}/")


def test_either_decision_can_be_undone(day, phone):
    day.undo(day.do("take-late-deals", sheet=day.one))
    assert (waiting(day), totals(day, day.one)) == ([[3, 4, 5, 6]], [98, 0, 0, 0])
    refusal = day.do("refuse-late-deals", sheet=day.one)
    assert (waiting(day), totals(day, day.one)) == ([], [98, 0, 0, 0])
    assert "has refused these late deals: 3, 4, 5, 6." in phone.page(f"/sheets/{day.one}/")
    assert day.refused("take-late-deals", 409, sheet=day.one)["code"] == "none-waiting"
    day.undo(refusal)
    day.do("take-late-deals", sheet=day.one)
    assert totals(day, day.one) == TOTALS


def test_the_desk_decides_only_on_deals_that_it_has_seen(day, phone):
    (seen,) = day.organiser.api("GET", day.route + "hall/")["late_deals"]
    assert [seat["if_taken"] for seat in seen["totals"]] == TOTALS
    send(phone, day.one, 7, PASSED_TAPS)
    for action in ("take-late-deals", "refuse-late-deals"):
        assert day.refused(action, 409, sheet=day.one, version=seen["version"])["code"] == "list-changed"


def test_a_late_deal_is_judged_as_any_other(day, phone):
    # Seat 3 deals the seventh.
    assert "Mend it below" in send(phone, day.one, 7, grand(3))["choice"]
    other = phone_at(day.one)
    clash = post(other, day.one, "deals/6/send", PASSED_TAPS | {"request_key": "x"})
    assert "Save mine as deal 7" in clash.json()["choice"]
    send(other, day.one, 6, PASSED_TAPS | {"replaces": clash.context["replaces"], "choice": "replace"}, "y")
    day.do("take-late-deals", sheet=day.one)
    assert totals(day, day.one) == [3 * 98, 98, 0, 0]


def test_late_deals_stand_in_for_totals_that_were_typed_meanwhile(day, organiser):
    phone = phone_at(day.one)
    send(phone, day.one, 1, PASSED_TAPS)
    day.totals(day.one, 10, 20, 30, 40)
    send_all(phone, day.one)
    assert (waiting(day), totals(day, day.one)) == ([[2, 3, 4, 5, 6]], [10, 20, 30, 40])
    assert "Taking the deals replaces those" in organiser.page(day.url + "desk/hall/")
    step = day.do("take-late-deals", sheet=day.one)
    assert (deals_of(day, day.one)[0], totals(day, day.one)) == (PASSED, TOTALS)
    day.undo(step)
    assert totals(day, day.one) == [10, 20, 30, 40]


def test_a_seating_that_was_taken_back_returns_with_its_deals(day, organiser, stranger):
    link = link_of(day.one)
    day.do("take-back-seating")
    phone = Person()
    assert "taken this table's seating back" in phone.pages.get(link, follow=True).text
    send_all(phone, day.one)
    assert send(stranger, day.one, 7, PASSED_TAPS)["outcome"] == "denied"
    assert "Series 1, table 1: late deals" in organiser.page(day.url + "desk/hall/")
    day.do("take-late-deals", sheet=day.one)
    assert (day.seating(1), totals(day, day.one)) == (TABLES, TOTALS)


def test_after_a_new_seating_late_deals_go_only_to_the_same_players_in_the_same_seats(day):
    phone = phone_at(day.one)
    day.do("take-back-seating")
    _first, second = day.seat([[5, 6, 7, 8], [2, 1, 3, 4]])
    send_all(phone, day.one)
    assert "Player A, Player B, Player C" in day.refused("take-late-deals", 409, sheet=day.one)["message"]
    day.do("reorder-table", players=[1, 2, 3, 4])
    day.do("take-late-deals", sheet=day.one)
    assert totals(day, second) == TOTALS


def test_a_finished_tournament_keeps_late_deals_and_its_places(day):
    phone = phone_at(day.one)
    day.do("finish", despite_open_tables=True)
    send_all(phone, day.one)
    assert day.refused("take-late-deals", 409, sheet=day.one)["code"] == "finished"
    assert (waiting(day), totals(day, day.one)) == ([[1, 2, 3, 4, 5, 6]], [0, 0, 0, 0])


def test_late_deals_are_their_own_tournaments(day, phone, outsider, stranger):
    other = Day(outsider, slug="other")
    assert other.refused("take-late-deals", 409, sheet=day.one)["code"] == "none-waiting"
    assert send(stranger, day.one, 7, PASSED_TAPS)["outcome"] == "denied"
    assert waiting(day) == [[3, 4, 5, 6]]
