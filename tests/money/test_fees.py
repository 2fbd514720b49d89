import pytest

from tests.deleted.emptying import delete_for_good
from tests.money.evenings import TABLES, Evening, lines
from tests.support.days import CLUBS_LOST
from tournaments.money.models import Payment


@pytest.fixture
def evening(organiser):
    return Evening(organiser)


def test_what_each_player_owes(evening):
    evening.play()
    assert evening.column("due") == ["6.00", "6.50", "7.50", "9.50", "6.00", "6.00", "7.00", "8.50"]
    assert evening.cash("entry_fees", "stakes", "lost_games", "pot") == ["40.00", "8.00", "9.00", "48.00"]


def test_the_scale_starts_again_with_each_series(evening):
    evening.play()
    evening.play()
    assert evening.column("due")[3] == "14.00"


def test_each_fee_goes_where_it_is_sent(evening):
    evening.play()
    evening.do("set-fees", entry_fee_to="club", lost_games_to="pot")
    assert evening.cash("fees", "pot") == ["57.00", "17.00"]


def test_lost_games_count_while_the_list_is_kept(evening):
    evening.deal(evening.seat(TABLES)[0], CLUBS_LOST, declarer=2)
    assert evening.column("due")[:3] == ["6.00", "6.50", "6.00"]


def test_a_table_pays_and_a_second_click_adds_nothing(evening):
    evening.play()
    assert evening.do("pay", series=1, table=2)["message"].startswith("€7.50 received from: Player E (5)")
    assert evening.do("pay", series=1, table=2, expected=750)["step"] is None
    assert evening.column("paid") == ["0.00"] * 4 + ["1.00", "1.00", "2.00", "3.50"]


def test_a_tick_on_a_stale_page_is_refused(evening):
    evening.play()
    assert "now €6.50" in evening.refused("pay", 409, player=2, expected=600)["message"]
    assert not Payment.objects.exists()


def test_a_correction_after_payment_shows_the_difference(evening):
    sheets = evening.play()
    evening.do("pay")
    evening.totals(sheets[0], *lines((800, 1), (700, 1), (600, 3), (500, 4)))
    assert evening.column("open")[:4] == ["0.50", "0.00", "0.00", "-1.00"]
    page = evening.organiser.page("/t/cup/desk/money/series/1/")
    assert "€4.50 of €3.50 paid" in page
    assert "Pay back €1.00" in page
    evening.do("pay")
    evening.do("pay", player=4)
    assert evening.cash("in_box", "to_collect", "to_pay_back") == ["56.50", "0.00", "0.00"]


def test_a_refused_tick_can_be_sent_again_from_its_page(evening):
    response = evening.organiser.pages.post("/t/cup/desk/money/pay/", {"player": "2", "expected": "400"})
    assert "it is now €5.00" in response.text
    assert 'value="400"' not in response.text


def test_playing_free(evening):
    evening.play()
    evening.do("set-concession", player=4, plays_free=True)
    assert evening.column("due")[3] == "0.00"
    assert evening.cash("fees", "pot") == ["47.50", "42.00"]


def test_a_list_of_totals_alone_is_flagged(evening):
    sheets = evening.seat(TABLES)
    evening.totals(sheets[0], *lines((800, 0), (700, 0), (600, 0), (500, 0)))
    evening.totals(sheets[1], 400, 300, 200, 100)
    page = evening.organiser.page("/t/cup/desk/money/")
    assert "table 2: the lost games are unknown" in page
    assert "table 1:" not in page
    assert evening.organiser.page("/t/cup/desk/money/series/1/").count("Type them in") == 1
    evening.do("set-fees", lost_games=[])
    assert "unknown" not in evening.organiser.page("/t/cup/desk/money/")


def test_late_arrivals_leavers_and_no_shows(evening):
    evening.play()
    evening.do("leave", player=8)
    evening.do("enter-players", names=["Late"])
    evening.do("enter-players", names=["Absent"], expected=True)
    evening.seat([[1, 2, 3, 4], [5, 6, 7, 9]])
    assert evening.column("due")[7:] == ["8.50", "6.00", "0.00"]


def test_who_pays_and_leaves_before_playing_gets_it_back(evening):
    evening.do("pay", player=1)
    evening.do("leave", player=1)
    assert evening.column("open")[0] == "-5.00"


def test_a_penalty_takes_no_lost_game_away(evening):
    evening.play()
    evening.do("adjust", player=4, series=1, zeroes=True, reason="Wrong seat")
    assert evening.column("due")[3] == "9.50"


def test_a_bye_pays_no_stake_and_wins_no_series_prize(organiser):
    evening = Evening(organiser, players=3, series=1, game="casino")
    evening.totals(evening.seat([[1, 2], [3]], bye=True)[0], 21, 9)
    evening.save_table("Three", from2=[50, 30, 20])
    evening.do("set-prizes", series_prizes="Three")
    assert evening.column("due") == ["6.00", "6.00", "5.00"]
    assert evening.prizes() == [(1, 1, "10.63"), (1, 2, "6.37")]


def test_a_dropped_series_is_paid_back(evening):
    evening.play()
    evening.do("pay")
    dropped = evening.do("drop-series", series=1)
    assert evening.cash("fees", "received", "to_pay_back") == ["40.00", "57.00", "17.00"]
    assert "Paid, but no longer owed" in evening.organiser.page("/t/cup/desk/money/series/1/")
    evening.undo(dropped)
    assert evening.cash("to_pay_back") == ["0.00"]


def test_a_stake_stays_paid_when_the_seating_is_drawn_again(evening):
    evening.seat(TABLES)
    evening.do("pay", player=1)
    evening.do("take-back-seating")
    assert evening.column("open")[0] == "-1.00"
    evening.seat([[8, 7, 6, 1], [5, 4, 3, 2]])
    assert evening.column("open")[0] == "0.00"


def test_a_player_who_has_paid_is_not_removed(evening):
    evening.do("set-concession", player=1, no_prize=True)
    evening.do("pay", player=1)
    assert "has paid €5.00" in evening.refused("remove-player", 409, player=1)["message"]
    evening.do("take-back-payments", player=1)
    evening.undo(evening.do("remove-player", player=1))
    assert evening.column("no_prize")[0] is True


def test_merging_keeps_both_payments(evening):
    evening.do("pay")
    evening.do("set-concession", player=2, no_prize=True)
    merged = evening.do("merge", keep=1, double=2)
    kept = evening.cash_sheet()["players"][0]
    assert (kept["paid"], kept["open"], kept["no_prize"]) == ("10.00", "-5.00", True)
    evening.undo(merged)
    assert evening.column("paid")[:2] == ["5.00", "5.00"]
    assert evening.column("no_prize")[:2] == [False, True]


def test_payments_are_noted_and_undone_after_the_finish(evening):
    evening.play()
    evening.do("finish")
    undone = evening.undo(evening.do("pay"))
    assert evening.cash("received") == ["0.00"]
    evening.undo(undone)
    assert evening.cash("received") == ["57.00"]


def test_the_terms_stay_while_there_are_payments(day):
    fees = day.do("set-fees", entry_fee="5")
    day.do("pay", player=1)
    assert day.organiser.refusal("POST", f"steps/{fees['step']}/undo/", status=409)["code"] == "has-payments"
    assert day.refused("clear-money", 409)["code"] == "has-payments"


def test_the_log_keeps_the_sums_of_a_deleted_tournament(evening):
    evening.do("pay")
    evening.do("delete", name="Winter Cup")
    delete_for_good(evening.organiser)
    assert "€40.00 had gone into the cash box" in evening.organiser.page("/club/log/")


def test_an_event_keeps_its_currency(evening, organiser):
    organiser.api("POST", "club/set-currency/", {"currency": "JPY"})
    later = Evening(organiser, slug="later", fees={"entry_fee": "1,000"})
    assert (evening.cash_sheet()["currency"], evening.cash("fees")) == ("EUR", ["40.00"])
    assert (later.cash_sheet()["currency"], later.cash("fees")) == ("JPY", ["8000"])
    assert "¥8,000" in organiser.page("/t/later/desk/money/")


def test_an_ambiguous_amount_is_asked_about(evening):
    refusal = evening.refused("set-fees", entry_fee="1.000")
    assert refusal["field"] == "entry_fee"
    assert refusal["message"].startswith("Is “1.000” 1000, or about 1?")
