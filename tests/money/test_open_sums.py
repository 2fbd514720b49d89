"""Money that goes different ways is never netted, and each button does what it says."""

import pytest
from django.utils.html import strip_tags

from scorekeeper.clubs.models import Member
from scorekeeper.organisations.services import setup_key
from tests.money.evenings import Evening, lines
from tests.support.people import PASSWORD, Person
from tournaments.money.models import Payment
from tournaments.reports.models import Report
from tournaments.reports.tasks import make_report

DEBTS = ("to_collect", "to_pay_back", "prizes_to_pay", "prizes_to_get_back")


@pytest.fixture
def evening(organiser):
    return Evening(organiser, series=1)


@pytest.fixture
def swapped(evening):
    """Prizes of 36.40 and 18.90 are paid, and then their winners change places."""
    sheets = evening.play()
    evening.save_table("Two", "fixed", from4=["36.40", "18.90"])
    evening.do("set-prizes", event_prizes="Two")
    evening.do("pay")
    evening.do("pay", purpose="prize")
    evening.totals(sheets[0], *lines((700, 0), (800, 1), (600, 3), (500, 5)))
    return evening


@pytest.fixture
def corrected(evening):
    """All have paid. Then player 1 owes 0.50 more, and player 4 1.00 less."""
    sheets = evening.play()
    evening.do("pay")
    evening.totals(sheets[0], *lines((800, 1), (700, 1), (600, 3), (500, 4)))
    return evening


def debts(player):
    return [player[name] for name in DEBTS]


def test_swapped_prizes_stand_apart(swapped):
    assert swapped.cash("prizes_to_pay", "prizes_to_get_back") == ["17.50", "17.50"]
    first, second = swapped.cash_sheet()["players"][:2]
    assert debts(first) == ["0.00", "0.00", "0.00", "17.50"]
    assert debts(second) == ["0.00", "0.00", "17.50", "0.00"]
    page = swapped.organiser.page("/t/cup/desk/money/prizes/")
    assert "Get back €17.50" in page
    assert "Pay out €17.50" in page


@pytest.mark.parametrize(
    ("route", "format_", "wanted"),
    [
        (
            "tournaments/cup/",
            "csv",
            ["Prizes to get back: Player A (1),17.50", "Prizes still to pay: Player B (2),-17.50"],
        ),
        ("seasons/year/", "csv", ["Player A,,,,,0.00,0.00,0.00,17.50", "Player B,,,,,0.00,0.00,17.50,0.00"]),
        ("tournaments/cup/", "html", ["(1) 0.00 0.00 0.00 17.50", "(2) 0.00 0.00 17.50 0.00"]),
        ("seasons/year/", "html", ["Player A 0.00 0.00 0.00 17.50", "Total 0.00 0.00 17.50 17.50"]),
    ],
)
def test_swapped_prizes_stand_apart_in_a_file(swapped, organiser, route, format_, wanted):
    organiser.api("POST", "club/new-season/", {"name": "Year"})
    organiser.api("POST", "seasons/year/add-evenings/", {"tournaments": ["cup"]})
    report = organiser.api("POST", f"{route}cash/reports/", {"format": format_, "separator": ","})["id"]
    make_report(report, wait=True)
    content = bytes(Report.objects.get(pk=report).content).decode()
    text = " ".join(strip_tags(content.replace("<", " <")).split())
    assert [each for each in wanted if each not in text] == []


def test_a_season_does_not_set_one_evening_against_another(corrected, organiser):
    Evening(organiser, slug="next", fees={"entry_fee": "1"})
    organiser.api("POST", "club/new-season/", {"name": "Year"})
    organiser.api("POST", "seasons/year/add-evenings/", {"tournaments": ["cup", "next"]})
    players = organiser.api("GET", "seasons/year/cash/")["currencies"][0]["players"]
    assert next(debts(each) for each in players if each["player"] == "Player D")[:2] == ["1.00", "1.00"]


def test_a_prize_that_nobody_has_won_yet_is_still_to_pay(evening):
    evening.save_table("All", from4=[100])
    evening.do("set-prizes", event_prizes="All")
    assert evening.cash("prizes_to_pay") == ["40.00"]


def test_paying_all_prizes_gets_none_back(swapped):
    swapped.do("pay", purpose="prize")
    assert swapped.cash("prizes_to_pay", "prizes_to_get_back") == ["0.00", "17.50"]
    swapped.do("pay", purpose="prize", refunds=True)
    assert swapped.cash("paid_out", "prizes_to_get_back") == ["55.30", "0.00"]


def test_collecting_from_all_makes_no_refund(corrected):
    page = corrected.organiser.page("/t/cup/desk/money/")
    assert "Collect from all: €0.50" in page
    assert "Pay back to all: €1.00" in page
    assert corrected.do("pay")["message"] == "€0.50 received from: Player A (1)."
    assert corrected.cash("in_box", "to_collect", "to_pay_back") == ["57.50", "0.00", "1.00"]
    assert corrected.refused("pay", 409)["code"] == "nothing-open"


def test_paying_back_to_all_collects_nothing(corrected):
    corrected.do("pay", refunds=True, expected=-100)
    assert corrected.cash("in_box", "to_collect", "to_pay_back") == ["56.00", "0.50", "0.00"]


def test_untick_takes_back_the_last_tick_alone(evening):
    evening.do("pay", purpose="entry")
    evening.play()
    evening.do("pay", player=4)
    assert "Untick the last €4.50" in evening.organiser.page("/t/cup/desk/money/")
    evening.do("take-back-payments", player=4, expected=450)
    assert evening.column("paid") == ["5.00"] * 8
    assert evening.refused("take-back-payments", 409, player=4, expected=450)["code"] == "amount-changed"
    evening.do("take-back-payments", player=4)
    assert evening.column("paid")[2:5] == ["5.00", "0.00", "5.00"]


def test_a_tick_of_several_fees_is_taken_back_whole(corrected):
    corrected.do("pay", player=4)
    corrected.do("take-back-payments", player=4)
    assert corrected.column("paid")[3] == "9.50"
    corrected.do("take-back-payments", player=4)
    assert corrected.column("paid")[3] == "0.00"


def test_payments_of_no_known_tick_are_taken_back_one_by_one(corrected):
    Payment.objects.update(tick=0)
    corrected.do("take-back-payments", player=4)
    assert corrected.column("paid")[3] in ("4.50", "5.00")


class TestInAdvance:
    @pytest.fixture(autouse=True)
    def ninth(self, evening):
        evening.do("enter-players", names=["Early Bird"], expected=True)

    def test_it_is_offered_but_not_collected_with_all(self, evening):
        for page in ("", "entry-fees/"):
            assert "Collect €5.00 in advance" in evening.organiser.page(f"/t/cup/desk/money/{page}")
        evening.do("pay")
        assert evening.column("paid")[8] == "0.00"

    def test_it_joins_the_pot_at_the_check_in(self, evening):
        assert evening.do("pay", player=9)["message"] == "€5.00 received from: Early Bird (9)."
        assert evening.cash("in_box", "to_pay_back", "pot") == ["5.00", "0.00", "40.00"]
        evening.do("check-in", players=[9])
        assert (evening.column("open")[8], evening.cash("pot")) == ("0.00", ["45.00"])

    @pytest.mark.parametrize(
        ("choice", "back", "pot"), [({}, "5.00", "48.00"), ({"no_shows_refunded": False}, "0.00", "53.00")]
    )
    def test_the_organiser_chooses_whether_a_no_show_gets_it_back(self, evening, choice, back, pot):
        evening.do("set-fees", **choice)
        evening.do("enter-players", names=["Never Paid"], expected=True)
        evening.do("pay", player=9)
        evening.play()
        evening.do("finish")
        assert evening.cash("to_pay_back", "pot", "to_collect") == [back, pot, "57.00"]


@pytest.mark.parametrize(
    ("action", "body", "code"),
    [
        ("pay", {"series": 7}, "nothing-open"),
        ("pay", {"table": 3}, "nothing-open"),
        ("pay", {"player": 1, "purpose": "prize"}, "nothing-open"),
        ("pay", {"player": 1, "refunds": True}, "nothing-open"),
        ("take-back-payments", {"player": 1}, "nothing-paid"),
    ],
)
def test_what_would_note_nothing_is_refused(evening, action, body, code):
    assert evening.refused(action, 409, **body)["code"] == code


def test_without_fees_there_is_nothing_to_pay_or_clear(day):
    assert day.refused("pay", 409, player=1)["code"] == "nothing-open"
    assert day.refused("clear-money", 409)["code"] == "no-terms"


def test_the_second_desk_is_told_that_it_was_paid(evening):
    evening.do("pay", player=1)
    assert evening.do("pay", player=1) == {
        "step": None,
        "message": "That was paid already, so take no money for it.",
    }


@pytest.mark.parametrize(("language", "currency"), [("ja", "JPY"), ("de", "EUR")])
def test_a_club_starts_with_the_currency_of_its_language(stranger, language, currency):
    form = {"club_name": "Kiri", "name": "Aiko", "password": PASSWORD}
    stranger.pages.post(f"/setup/{setup_key()}/", form, headers={"Accept-Language": language})
    assert Person(Member.objects.get()).api("GET", "club/money/")["currency"] == currency
