"""An undo is refused when later work rests on what it would change, and only then."""

import pytest

from tests.money.evenings import Evening, lines
from tests.released.formats import FORMAT_1, NOTED
from tests.support.days import GRAND_WON, Day
from tests.support.server import Server

PASSED = {"passed": True}
GRAND_LOST = GRAND_WON | {"won": False}
TWO_FOURS = [[1, 2, 3, 4], [5, 6, 7, 8]]


def last_step(day):
    return day.organiser.api("GET", day.route + "log/")[0]


def refusal_to_undo(day, answer):
    before = day.standings(), day.organiser.api("GET", day.route + "series/")
    error = day.organiser.refusal("POST", f"steps/{answer['step']}/undo/", status=409)
    assert (day.standings(), day.organiser.api("GET", day.route + "series/")) == before
    return error["message"]


def correct(day, sheet, number, deal):
    day.organiser.api("PUT", f"sheets/{sheet}/deals/{number}/", {"deal": deal})
    return last_step(day)


@pytest.fixture
def left(organiser):
    """Table 1 has passed a round, and its seat 4 has left."""
    day = Day(organiser, rules={"rounds": 3})
    day.sheets = day.seat(TWO_FOURS)
    for _deal in range(4):
        day.deal(day.sheets[0], PASSED)
    day.leaving = day.do("leave", player=4, their_table="goes-on")
    return day


def test_a_leaver_is_not_put_back_into_deals_played_without_them(left):
    for declarer in (2, 3, 1, 2, 3, 1):
        left.deal(left.sheets[0], GRAND_LOST, declarer=declarer)
    assert refusal_to_undo(left, left.leaving).startswith("Series 1, table 1: what was entered later builds")
    # Twice −96 − 50, and four times 40 for the others' losses.
    assert left.sheet(left.sheets[0])["result"]["totals"] == [-132, -132, -132, 0]


def test_nor_under_totals_or_the_next_seating(left):
    left.totals(left.sheets[0], 1, 2, 3, 4)
    typed = last_step(left)
    refusal_to_undo(left, left.leaving)
    left.undo(typed)
    left.seat(despite_open_tables=True)
    assert "“Series 2 is seated at 2 tables.”" in refusal_to_undo(left, left.leaving)


def test_once_the_later_deal_is_taken_back_the_leaving_can_be_undone(left, organiser):
    left.deal(left.sheets[0], GRAND_LOST, declarer=2)
    left.deal(left.sheets[1], GRAND_LOST, declarer=2)
    organiser.api("DELETE", f"sheets/{left.sheets[0]}/deals/5/")
    left.undo(left.leaving)
    assert "changes" not in left.sheet(left.sheets[0])["record"]


def test_a_leaving_is_not_done_again_under_deals_played_by_four(left):
    undone = left.undo(left.leaving)
    left.deal(left.sheets[0], GRAND_LOST, declarer=2)
    refusal_to_undo(left, undone)


@pytest.mark.parametrize("later", ["its last deal", "totals"])
def test_the_time_limit_stays_once_a_list_has_closed(day, later):
    sheet = day.seat(TWO_FOURS)[0]
    closing = day.do("time-is-up")
    day.deal(sheet, PASSED) if later == "its last deal" else day.totals(sheet, 1, 2, 3, 4)
    refusal_to_undo(day, closing)
    assert day.sheet(sheet)["result"]["finished"]


def test_a_correction_is_undone_under_later_deals_unless_it_doubled_them(organiser):
    day = Day(organiser, rules={"preset": "pub", "bock_after": ["lost-kontra"]})
    sheet = day.seat(TWO_FOURS)[0]
    day.deal(sheet, GRAND_WON, declarer=2)
    harmless = correct(day, sheet, 1, PASSED)
    day.deal(sheet, GRAND_WON, declarer=3)
    day.undo(harmless)
    starts_bock = correct(day, sheet, 1, GRAND_WON | {"declarer": 2, "kontra": True})
    assert day.deal(sheet, GRAND_WON, declarer=4)["result"]["deals"][-1]["value"] == 96
    refusal_to_undo(day, starts_bock)


def test_a_confirmation_rests_on_the_figures_that_the_table_saw(day, organiser):
    sheet = day.seat(TWO_FOURS)[0]
    day.deal(sheet, PASSED)
    corrected = correct(day, sheet, 1, GRAND_WON | {"declarer": 2})
    organiser.api("PUT", f"sheets/{sheet}/closed/")
    confirmed = day.do("confirm-list", table=1)
    refusal_to_undo(day, corrected)
    unconfirmed = day.undo(confirmed)
    correct(day, sheet, 1, GRAND_WON | {"declarer": 3})
    refusal_to_undo(day, unconfirmed)


def test_a_payment_rests_on_what_was_due(organiser):
    evening = Evening(organiser)
    sheets = evening.play()
    evening.totals(sheets[0], *lines((800, 2), (700, 1), (600, 3), (500, 5)))
    corrected = last_step(evening)
    evening.do("pay", player=2)
    undone = evening.undo(corrected)
    evening.do("pay", player=1)
    refusal_to_undo(evening, undone)


def test_money_that_was_collected_again_is_not_brought_back_as_well(organiser):
    evening = Evening(organiser)
    evening.do("pay", player=1)
    taken_back = evening.do("take-back-payments", player=1)
    evening.do("pay", player=1)
    refusal_to_undo(evening, taken_back)


def test_a_seating_rests_on_the_check_in(day):
    day.do("enter-players", names=["Late"], expected=True)
    checked_in = day.do("check-in", players=[9])
    day.seat()
    refusal_to_undo(day, checked_in)


def test_a_seat_rests_on_the_check_in(day):
    day.seat(TWO_FOURS)
    day.do("enter-players", names=["Late"], expected=True)
    checked_in = day.do("check-in", players=[9])
    day.do("join-table", player=9, table=1)
    refusal_to_undo(day, checked_in)


def test_a_seating_is_not_brought_back_for_somebody_who_has_left(day):
    day.seat(TWO_FOURS)
    taken_back = day.do("take-back-seating")
    day.do("leave", player=1)
    refusal_to_undo(day, taken_back)


def test_a_list_is_not_opened_again_behind_the_next_seating(day):
    for sheet in day.seat(TWO_FOURS):
        day.totals(sheet, 1, 2, 3, 4)
    typed = last_step(day)
    day.seat()
    refusal_to_undo(day, typed)


def test_only_a_seating_by_the_standing_rests_on_a_penalty(day):
    for sheet in day.seat(TWO_FOURS):
        day.totals(sheet, 1, 2, 3, 4)
    penalty = day.do("adjust", player=4, points=-50, reason="Late")
    seated = day.do("series", seating="standing")
    refusal_to_undo(day, penalty)
    day.undo(seated)
    day.deal(day.seat()[0], PASSED)
    day.undo(penalty)
    assert day.points()[4] == 4


def test_a_merge_in_another_event_builds_on_this_one(organiser):
    first = Day(organiser, ["A", "B", "C", "D", "Hans Meier"], "first")
    first.seat([[1, 2, 3, 4, 5]])
    left = first.do("leave", player=1, their_table="not-begun")
    second = Day(organiser, ["Hans Meyer", "Hans Meier"], "second")
    second.do("merge", keep=1, double=2)
    refusal_to_undo(first, left)


def test_a_seating_is_not_undone_from_under_its_time_limit(day):
    seated = day.do("series", seating="lot")
    closing = day.do("time-is-up")
    refusal_to_undo(day, seated)
    day.undo(closing)
    day.undo(seated)
    assert day.seating(1) == []


@pytest.mark.system
def test_the_rule_holds_for_steps_that_format_1_stored(tmp_path):
    FORMAT_1.extractall(tmp_path)
    with Server(tmp_path) as server:
        server.token = NOTED["token"]
        server.start()
        for slug in ("last-leave", "last-time-is-up"):
            step = server.api("GET", f"tournaments/{slug}/log/")[0]["step"]
            sheet = server.api("GET", f"tournaments/{slug}/series/")[0]["tables"][0]["sheet"]
            server.api("POST", f"sheets/{sheet}/deals/", {"number": 5, "deal": GRAND_LOST | {"declarer": 2}})
            assert server.fetch("POST", f"steps/{step}/undo/")[0] == 409
            server.api("DELETE", f"sheets/{sheet}/deals/5/")
            assert server.fetch("POST", f"steps/{step}/undo/")[0] == 200
