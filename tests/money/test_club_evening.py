"""A weekly evening's money. Its eight players owe 6, 6.50, 7.50, 9.50, 6, 6, 7 and 8.50; the pot holds 48."""

import csv
import io

import openpyxl
import pytest
from django.test import TestCase
from pypdf import PdfReader

from scorekeeper.clubs.models import Player
from tests.handouts.printed import printed
from tests.money.evenings import FEES, TABLES, Evening, edit_record, lines
from tests.seasons.year import NAMES, Year
from tests.support.days import GRAND_WON

pytestmark = pytest.mark.system


@pytest.fixture
def evening(organiser):
    evening = Evening(organiser, series=1)
    evening.save_table("Usual", from8=[50, 30, 20])
    evening.do("set-prizes", event_prizes="Usual")
    return evening


def due(day):
    return [each["due"] for each in day.organiser.api("GET", day.route + "money/")["players"]]


class TestNet:
    def test_fees_are_taken_off_a_prize_in_one_step(self, evening):
        evening.play()
        for page in ("", "prizes/"):
            assert "Pay out €7.90" in evening.organiser.page(f"/t/cup/desk/money/{page}")
        answer = evening.do("pay", player=2, purpose="net", expected=-790)
        # Beside a prize, an entry fee cannot be unticked.
        evening.do("pay", player=1, purpose="entry")
        assert evening.organiser.page("/t/cup/desk/money/prizes/").count("Untick") == 1
        evening.do("take-back-payments", player=1)
        assert answer["message"] == (
            "€7.90 paid out to: Player B (2). That sets fees of €6.50 against prizes of €14.40."
        )
        assert evening.cash("received", "paid_out", "in_box") == ["6.50", "14.40", "-7.90"]
        evening.do("take-back-payments", player=2, purpose="net", series=0, expected=-790)
        assert evening.cash("received", "paid_out") == ["0.00", "0.00"]

    def test_two_taps_settle_the_whole_room(self, evening):
        evening.play()
        evening.do("pay", purpose="net", expected=950 + 600 + 600 + 700 + 850)
        evening.do("pay", purpose="net", refunds=True, expected=-(1800 + 790 + 210))
        assert evening.cash("in_box", "for_club", "to_collect", "prizes_to_pay") == [
            "9.00",
            "9.00",
            "0.00",
            "0.00",
        ]

    def test_sums_that_cancel_out_can_be_set_off(self, evening):
        evening.save_table("Six", "fixed", from4=[6])
        evening.do("set-prizes", event_prizes="Six")
        evening.play()
        assert "Set off" in evening.organiser.page("/t/cup/desk/money/")
        evening.do("pay", player=1, purpose="net", expected=0)
        assert evening.cash("received", "paid_out") == ["6.00", "6.00"]

    def test_a_prize_that_can_still_change_is_left_out(self, evening):
        evening.do("add-series")
        evening.play()
        evening.do("pay", player=1, purpose="net", expected=600)
        assert evening.cash("paid_out") == ["0.00"]

    def test_a_desk_helper_sees_and_settles_fees_alone(self, evening, desk_helper):
        evening.play()
        assert "14.40" not in desk_helper.page("/t/cup/desk/money/")
        desk_helper.refusal("POST", evening.route + "pay/", {"player": 2, "purpose": "net"}, 403)
        desk_helper.refusal(
            "POST", evening.route + "pay-part/", {"player": 2, "amount": "1", "prize": True}, 403
        )


class TestPartPayments:
    def test_the_rest_stays_open(self, evening):
        evening.play()
        answer = evening.do("pay-part", player=4, amount="7")
        assert answer["message"] == "€7.00 received from: Player D (4). Still open: €2.50."
        items = evening.cash_sheet()["players"][3]["items"]
        assert {each["purpose"]: each["paid"] for each in items} == {"entry": "5.00", "series": "2.00"}
        evening.do("pay", player=4, expected=250)

    def test_part_of_a_prize_goes_out(self, evening):
        evening.play()
        evening.do("pay-part", player=1, amount="20", prize=True)
        assert evening.cash("in_box", "prizes_to_pay") == ["-20.00", "28.00"]

    @pytest.mark.parametrize(("amount", "words"), [("5,01", "Only €5.00 is open."), ("0", "above zero")])
    def test_a_sum_that_cannot_be_meant_is_refused(self, evening, amount, words):
        assert words in evening.refused("pay-part", player=1, amount=amount)["message"]


class TestOtherIncomeAndCosts:
    def test_the_sheet_matches_the_box(self, evening):
        evening.play()
        evening.do("add-cash-entry", kind="put-in", text="Change", amount="50")
        evening.do("add-cash-entry", kind="cost", text="Hall", amount="30")
        evening.do("add-cash-entry", kind="income", text="Brewery", amount="52", pot=True)
        evening.do("add-cash-entry", kind="taken-out", text="By transfer", amount="5")
        assert [amount for _, _, amount in evening.prizes()] == ["50.00", "30.00", "20.00"]
        evening.do("pay")
        evening.do("pay", purpose="prize")
        # 57 in fees and 52 from the brewery, less 100 in prizes and 30 for the hall.
        assert evening.cash("for_club", "in_box") == ["-21.00", "24.00"]
        assert "Brewery" in evening.organiser.page("/t/cup/desk/money/cash/")

    def test_a_cost_beyond_the_pot_leaves_no_prizes(self, evening):
        evening.play()
        evening.do("add-cash-entry", text="Geese", amount="60", pot=True)
        assert evening.cash("pot", "prizes", "shortfall", "for_club") == ["0.00", "0.00", "0.00", "-3.00"]

    def test_one_is_removed_and_until_then_keeps_the_currency(self, evening):
        evening.do("add-cash-entry", text="Hall", amount="30")
        assert evening.refused("clear-money", 409)["code"] == "has-payments"
        evening.do("remove-cash-entry", entry=evening.cash_sheet()["entries"][0]["id"])
        assert evening.cash("costs") == ["0.00"]

    def test_change_is_not_for_the_pot(self, evening):
        assert (
            evening.refused("add-cash-entry", kind="put-in", text="Change", amount=5, pot=True)["field"]
            == "pot"
        )

    def test_an_erased_donor_is_named_no_more(self, evening, organiser):
        organiser.api("POST", evening.route + "entrants/", {"name": "Gisela Unverzagt"})
        evening.do("add-cash-entry", kind="income", text="From Gisela Unverzagt", amount="5")
        evening.do("set-prizes", goods=["A goose from Gisela Unverzagt"])
        donor = Player.objects.get(name="Gisela Unverzagt")
        organiser.api("POST", "club/erase-player/", {"player": donor.pk, "confirmed": True})
        for route in ("cash/", "log/"):
            assert "Unverzagt" not in str(organiser.api("GET", evening.route + route))


class TestGuests:
    def test_they_pay_their_own_rate_where_there_is_one(self, evening):
        edit_record(evening, "Player B", guest=True)
        evening.do("set-fees", guest_entry_fee="0", guest_lost_games=["2"])
        evening.play()
        assert due(evening)[:3] == ["6.00", "3.00", "7.50"]

    def test_one_who_joins_the_club_was_still_a_guest_that_night(self, evening):
        edit_record(evening, "Player A", guest=True)
        evening.do("set-fees", guest_entry_fee="8")
        evening.play()
        edit_record(evening, "Player A", guest=False)
        assert due(evening)[0] == "9.00"
        evening.do("set-concession", player=1, guest=False)
        assert due(evening)[0] == "6.00"


class TestPassedDeals:
    @pytest.fixture
    def sheets(self, evening):
        evening.do("set-fees", passed_deal="0.20")
        return evening.seat(TABLES)

    def test_each_player_of_the_table_pays(self, evening, sheets):
        for deal in ({"passed": True}, GRAND_WON | {"declarer": 1}, {"passed": True}):
            evening.deal(sheets[0], deal)
        assert due(evening) == ["6.40"] * 4 + ["6.00"] * 4
        assert evening.cash("passed_deals", "lost_games", "pot") == ["1.60", "0.00", "48.00"]

    def test_a_paper_list_is_charged_once_it_tells(self, evening, sheets, organiser):
        totals = [{"total": 500, "won": 11, "lost": 0}] * 4
        evening.totals(sheets[0], *totals)
        assert "table 1: the passed deals are unknown" in organiser.page("/t/cup/desk/money/")
        organiser.api("PUT", f"sheets/{sheets[0]}/totals/", {"totals": totals, "passed": 4})
        evening.totals(sheets[1], *[{"total": 500, "won": 12, "lost": 0}] * 4)
        assert "unknown" not in organiser.page("/t/cup/desk/money/")
        assert due(evening) == ["6.80"] * 4 + ["6.00"] * 4


class TestAbsences:
    @pytest.fixture
    def year(self, organiser):
        """Dora misses evenings 2 and 3, which cost 1 and 2. Emil first comes to evening 4."""
        year = Year(organiser)
        for fee, names in (("9", NAMES), ("1", NAMES[:3]), ("2", NAMES[:3])):
            year.evening([10] * len(names), names=names).do("set-fees", absence=fee)
        return year

    def test_they_are_charged_once_on_the_next_evening(self, year, organiser):
        assert "due when they next come" in organiser.page("/s/2026/desk/cash/")
        for owed in ("3.00", "0.00"):
            day = year.evening(names=[*NAMES, "Emil Eck"])
            day.do("set-fees", absence="5")
            assert due(day) == ["0.00", "0.00", "0.00", owed, "0.00"]
        assert organiser.api("GET", year.route + "cash/")["currencies"][0]["cash"]["absences"] == "3.00"

    def test_an_excuse_lifts_them(self, year):
        day = year.evening()
        day.do("set-concession", player="Dora Dietz", excused=True)
        assert due(day) == ["0.00"] * 4

    def test_a_guest_is_never_absent_even_after_joining(self, organiser):
        year = Year(organiser)
        first = year.evening((1, 2, 3, 4))
        edit_record(first, "Dora Dietz", guest=True)
        first.do("set-fees", absence="1")
        year.evening((1, 2, 3), names=NAMES[:3]).do("set-fees", absence="1")
        year.do("guests", guests=[])
        assert due(year.evening()) == ["0.00"] * 4


class TestThePrintedList:
    def test_a_blank_one_has_the_line_and_the_rates(self, evening):
        evening.seat(TABLES)
        page = printed(evening, "blank-lists", tables=[1]).pages
        assert len(page) == 1
        assert "Fees for lost games (€)" in page[0]
        assert "Lost games: €0.50 · €0.50 · €0.50 · €1.00" in page[0]

    def test_a_filled_one_has_the_sums(self, evening):
        evening.play()
        assert "Fees for lost games (€) 0.00 0.50 1.50 3.50" in printed(evening, "filled-lists").pages[0]

    def test_there_is_none_where_lost_games_are_free(self, evening):
        evening.do("set-fees", **FEES | {"lost_games": []})
        evening.seat(TABLES)
        assert "Fees" not in printed(evening, "blank-lists").pages[0]


def test_a_german_cash_sheet_has_german_dates(organiser):
    year = Year(organiser)
    year.evening(lines((1, 0), (2, 0), (3, 0), (4, 0)), date="2027-01-08").do("set-fees", entry_fee="5")
    organiser.pages.cookies["django_language"] = organiser.headers["Accept-Language"] = "de"

    def made(format_):
        with TestCase.captureOnCommitCallbacks(execute=True):
            report = organiser.api("POST", year.route + "cash/reports/", {"format": format_})
        return organiser.call("GET", f"reports/{report['id']}/file/").content

    for text in (organiser.page("/s/2026/desk/cash/"), made("html").decode()):
        assert "<td>08.01.2027</td>" in text
    assert list(csv.reader(io.StringIO(made("csv").decode()), delimiter=";"))[1][0] == "08.01.2027"
    assert (
        openpyxl.load_workbook(io.BytesIO(made("xlsx"))).active["A5"].value.date().isoformat() == "2027-01-08"
    )
    assert "08.01.2027" in PdfReader(io.BytesIO(made("pdf"))).pages[0].extract_text()
