import io
from decimal import Decimal
from itertools import product

import openpyxl
import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from scorekeeper.audit.journal import journal
from tests.money.evenings import Evening
from tests.support.days import Day
from tournaments.events.models import Tournament
from tournaments.events.signals import evening_started
from tournaments.seasons import models as seasons

ORGANISER_PAGES = ["prizes/", "cash/", "set-fees/", "set-prizes/", "set-concession/", "clear-money/"]
DESK_PAGES = ["", "entry-fees/", "series/1/", "pay/", "take-back-payments/"]


@pytest.fixture
def evening(organiser):
    evening = Evening(organiser)
    evening.save_table("Usual", from8=[50, 30, 20])
    evening.do("set-prizes", event_prizes="Usual")
    evening.play()
    return evening


@pytest.fixture
def season(club, evening):
    season = seasons.Season.objects.create(club=club, name="Winter", slug="winter")
    join(season, "cup")
    return season


def join(season, slug):
    seasons.Evening.objects.create(season=season, tournament=Tournament.objects.get(slug=slug))


@pytest.fixture
def file_of(organiser, django_capture_on_commit_callbacks):
    def make(route, format_):
        with django_capture_on_commit_callbacks(execute=True):
            report = organiser.api("POST", route + "cash/reports/", {"format": format_})
        assert report["internal"]
        response = organiser.call("GET", f"reports/{report['id']}/file/")
        assert response.status_code == 200, organiser.api("GET", f"reports/{report['id']}/")
        return response.content

    return make


def test_an_evening_that_is_half_paid(evening):
    evening.do("pay", purpose="entry")
    evening.do("pay", purpose="prize", player=1)
    figures = evening.cash("received", "paid_out", "in_box", "to_collect", "prizes_to_pay", "for_club")
    assert figures == ["40.00", "24.00", "16.00", "17.00", "24.00", "9.00"]


players = st.integers(1, 8)
steps = st.one_of(
    st.tuples(st.just("pay"), st.fixed_dictionaries({"purpose": st.sampled_from(["", "entry", "prize"])})),
    st.tuples(st.sampled_from(["pay", "take-back-payments"]), st.fixed_dictionaries({"player": players})),
    st.tuples(
        st.just("set-concession"),
        st.fixed_dictionaries({"player": players, "plays_free": st.booleans(), "no_prize": st.booleans()}),
    ),
    st.tuples(st.just("set-fees"), st.fixed_dictionaries({"stake": st.sampled_from(["0", "0.33", "7"])})),
    st.just(("drop-series", {"series": 1})),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(steps, min_size=2, max_size=6))
def test_the_cash_sheet_balances_whatever_happens(evening, happenings):
    with transaction.atomic():
        evening.play()
        for action, body in happenings:
            assert evening.organiser.call("POST", f"{evening.route}{action}/", body).status_code in (200, 409)
        cash = {name: Decimal(amount) for name, amount in evening.cash_sheet()["cash"].items()}
        assert (
            cash["in_box"]
            == Decimal(sum(each.amount for each in Tournament.objects.get().payments.all())) / 100
        )
        assert (
            cash["in_box"] + cash["to_collect"] - cash["to_pay_back"] - cash["prizes_to_pay"]
            == cash["for_club"] - cash["prizes_to_get_back"]
        )
        assert cash["prizes"] == cash["pot"]
        for purpose, refunds in product(("", "prize"), (False, True)):
            evening.organiser.call("POST", evening.route + "pay/", {"purpose": purpose, "refunds": refunds})
        assert Decimal(*evening.cash("in_box")) == cash["lost_games"]
        transaction.set_rollback(True)


def test_the_evening_as_files(evening, file_of):
    text = PdfReader(io.BytesIO(file_of(evening.route, "pdf"))).pages[0].extract_text()
    assert "For the club 9.00" in text
    sheet = openpyxl.load_workbook(io.BytesIO(file_of(evening.route, "xlsx")))["Players"]
    assert (3, "Player C", 5, 1, 1.5, 0, 7.5, 9.6) in sheet.values
    assert "Lost games,9.00" in file_of(evening.route, "csv").decode()


def test_a_season_adds_its_evenings_and_never_two_currencies(season, evening, organiser, file_of):
    evening.do("pay")
    Evening(organiser, slug="second", date="2026-01-17").play()
    organiser.api("POST", "club/set-currency/", {"currency": "JPY"})
    Evening(organiser, slug="third", date="2026-01-24", fees={"entry_fee": "500"})
    join(season, "second")
    join(season, "third")
    euros, yen = organiser.api("GET", "seasons/winter/cash/")["currencies"]
    assert [euros["cash"][name] for name in ("fees", "prizes", "to_collect")] == ["114.00", "48.00", "57.00"]
    assert euros["players"][0] == {
        "player": "Player D",
        "due": "19.00",
        "paid": "9.50",
        "open": "9.50",
        "prizes": "0.00",
        "to_collect": "9.50",
        "to_pay_back": "0.00",
        "prizes_to_pay": "0.00",
        "prizes_to_get_back": "0.00",
    }
    assert (yen["currency"], yen["cash"]["fees"]) == ("JPY", "4000")
    assert (
        "Total,114.00,48.00,66.00,57.00,57.00,0.00,48.00,0.00,EUR"
        in file_of("seasons/winter/", "csv").decode()
    )
    page = organiser.page("/s/winter/desk/cash/")
    assert "114.00" in page
    assert "Download" in page


def test_the_next_evening_has_the_same_terms_and_no_payments(evening, organiser):
    evening.do("pay")
    following = Day(organiser, slug="next")
    previous, tournament = Tournament.objects.order_by("pk")
    with journal(tournament, None) as log:
        evening_started.send(None, previous=previous, tournament=tournament, log=log)
    money = organiser.api("GET", following.route + "money/")
    assert money["terms"] == evening.cash_sheet()["terms"]
    assert (money["players"][0]["due"], money["players"][0]["paid"]) == ("5.00", "0.00")


def test_who_may_see_which_page(season, organiser, desk_helper, outsider, stranger):
    desk = [f"/t/cup/desk/money/{page}" for page in DESK_PAGES]
    others = [*(f"/t/cup/desk/money/{page}" for page in ORGANISER_PAGES), "/s/winter/desk/cash/"]
    for url in desk + others:
        organiser.page(url)
        desk_helper.page(url, 200 if url in desk else 403)
        outsider.page(url, 404)
        stranger.page(url, 302)
    assert "Usual" in organiser.page("/club/money/")
    assert "Usual" not in outsider.page("/club/money/")
    desk_helper.page("/club/money/", 403)


@pytest.mark.parametrize(
    ("method", "route", "body", "for_the_desk"),
    [
        ("GET", "tournaments/cup/money/", None, 200),
        ("POST", "tournaments/cup/pay/", {"player": 1}, 200),
        ("POST", "tournaments/cup/take-back-payments/", {"player": 1}, 200),
        ("POST", "tournaments/cup/pay/", {"purpose": "prize"}, 403),
        ("POST", "tournaments/cup/take-back-payments/", {"purpose": "prize"}, 403),
        ("POST", "tournaments/cup/set-fees/", {}, 403),
        ("GET", "tournaments/cup/cash/", None, 403),
        ("POST", "tournaments/cup/cash/reports/", {"format": "csv"}, 403),
        ("GET", "seasons/winter/cash/", None, 403),
        ("POST", "seasons/winter/cash/reports/", {"format": "csv"}, 403),
    ],
)
def test_who_may_call_which_route(season, desk_helper, outsider, stranger, method, route, body, for_the_desk):
    if route.endswith("take-back-payments/"):
        desk_helper.api("POST", "tournaments/cup/pay/", {"player": 1})
    answers = [person.call(method, route, body).status_code for person in (desk_helper, outsider, stranger)]
    assert answers == [for_the_desk, 404, 401]


@pytest.mark.parametrize("page", ["", "entry-fees/", "series/1/", "prizes/", "cash/"])
def test_queries_do_not_grow_with_the_field(organiser, page):
    counts = []
    for size in (8, 24):
        evening = Evening(organiser, size, slug=f"of-{size}")
        evening.save_table("Usual", from8=[100], from20=[50, 30, 20])
        evening.do("set-prizes", series_prizes="Usual")
        for sheet in evening.seat():
            evening.totals(sheet, 400, 300, 200, 100)
        evening.do("pay")
        with CaptureQueriesContext(connection) as queries:
            organiser.page(f"{evening.url}desk/money/{page}")
        counts.append(len(queries))
    assert counts[0] == counts[1]
