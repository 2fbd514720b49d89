from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from tournaments.money_rules.amounts import CURRENCIES, EURO, read_stake, share_out
from tournaments.money_rules.fees import Transfer, table_gains, transfers
from tournaments.money_rules.prizes import EVENT, Contest, PrizePlan, Scale, award_prizes

YEN = CURRENCIES["JPY"]


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        *[(half, 50) for half in ("0,50", "0.50", "０．５０", ",5", "0,500", " € 0,50 ", "0.50 eur")],
        *[(thousand, 100_000) for thousand in ("1.000,00", "1,000.00", "1 000", "1'000.–", "1000")],
        ("1.000.000", 100_000_000),
        ("19.99", 1999),
    ],
)
def test_euros_as_people_type_them(typed, cents):
    assert EURO.read(typed) == cents


@pytest.mark.parametrize("typed", ["1,000", "1.000", "１０００円", "￥1,000", "1000.00"])
def test_a_thousand_yen(typed):
    assert YEN.read(typed) == 1000


@pytest.mark.parametrize(
    ("currency", "typed", "code"),
    [
        (EURO, "1.000", "ambiguous-amount"),
        (EURO, "2,500", "ambiguous-amount"),
        (EURO, "0,005", "too-fine"),
        (YEN, "0.5", "too-fine"),
        (EURO, "10000001", "too-much"),
        *[
            (EURO, bad, "not-an-amount")
            for bad in ("", "-5", "$5", "1e3", "1.000.00", "1,2,3", ",-", "9" * 5000)
        ],
    ],
)
def test_amounts_that_are_refused(currency, typed, code):
    with pytest.raises(RuleError) as refusal:
        currency.read(typed)
    assert refusal.value.code == code


@given(st.text("0123456789.,-/ '¼€５٣x", max_size=12))
def test_any_text_gives_a_stake_or_a_refusal(typed):
    try:
        stake = read_stake(typed)
    except RuleError:
        return
    assert stake >= 0


@given(st.integers(0, 10**7), st.lists(st.integers(1, 10_000), min_size=1, max_size=12), st.integers(1, 500))
def test_shares_add_up_keep_their_order_and_are_round(amount, weights, step):
    weights.sort(reverse=True)
    shares = share_out(amount, weights, step)
    assert sum(shares) == amount
    assert shares == sorted(shares, reverse=True)
    for share, weight in zip(shares[1:], weights[1:], strict=True):
        assert share % step == 0
        assert abs(share - Fraction(amount * weight, sum(weights))) < 2 * step


def test_a_table_for_half_a_cent():
    # The sum is 400, and 4 × own − 400 gives 800, 80, −240, −640.
    assert table_gains([300, 120, 40, -60], Fraction(1, 2)) == [400, 40, -120, -320]


def test_those_who_can_settle_among_themselves_do():
    # Always paying the largest debt to the largest claim would take four payments.
    assert set(transfers([500, 400, -400, -300, -200])) == {
        Transfer(3, 2, 400),
        Transfer(4, 1, 300),
        Transfer(5, 1, 200),
    }


@given(st.lists(st.integers(-3000, 3000), min_size=2, max_size=8), st.fractions(0, 5, max_denominator=20))
def test_a_settlement_sums_to_zero_and_its_payments_clear_it(totals, stake):
    gains = table_gains(totals, stake)
    assert sum(gains) == 0
    for gain, own in zip(gains, totals, strict=True):
        assert abs(gain - stake * sum(own - other for other in totals)) < 1
    payments = transfers(gains)
    assert len(payments) < len(totals)
    for payment in payments:
        assert payment.amount > 0
        gains[payment.payer - 1] += payment.amount
        gains[payment.payee - 1] -= payment.amount
    assert not any(gains)


SHARES = Scale(False, {4: [10_000], 8: [6000, 4000], 12: [5000, 3000, 2000]})


def field(players, takings=0):
    return Contest(players, range(1, players + 1), takings)


def amounts(plan, event, series=None, categories=None):
    return [award.amount for award in award_prizes(plan, event, series or {}, categories or {})]


@pytest.mark.parametrize(
    ("players", "prizes"),
    [(3, [1000]), (7, [1000]), (8, [600, 400]), (11, [600, 400]), (40, [500, 300, 200])],
)
def test_the_row_follows_the_size_of_the_field(players, prizes):
    assert amounts(PrizePlan(SHARES), field(players, 1000)) == prizes


def test_percentages_without_a_taker_go_to_the_other_places():
    assert amounts(PrizePlan(SHARES), Contest(12, [7, 9], 1600)) == [1000, 600]


def test_a_series_shares_what_it_took_and_its_part_of_the_entry_fees():
    series = {1: field(4, 300), 2: field(4, 700)}
    assert amounts(PrizePlan(series=SHARES), field(4, 2001), series) == [1301, 1700]


def test_event_and_series_split_the_pot():
    # A quarter of 13.00 and of 17.00, rounded down to whole euros, leaves 23.00 of 30.00.
    plan = PrizePlan(SHARES, SHARES, series_percent=25, step=100)
    assert amounts(plan, field(4, 2000), {1: field(4, 300), 2: field(4, 700)}) == [2300, 300, 400]


@pytest.mark.parametrize(("one_each", "winners"), [(False, [1, 1, 3]), (True, [1, 3, 4])])
def test_a_category_prize_can_pass_over_winners(one_each, winners):
    plan = PrizePlan(SHARES, categories={"women": [100], "seniors": [100]}, one_prize_each=one_each)
    awards = award_prizes(plan, field(4, 1000), {}, {"women": [1, 3], "seniors": [3, 4]})
    assert [award.winner for award in awards] == winners
    assert [award.amount for award in awards] == [800, 100, 100]


figures = st.lists(st.integers(1, 5000), min_size=1, max_size=5)
scales = st.builds(Scale, st.booleans(), st.dictionaries(st.integers(1, 20), figures, min_size=1, max_size=3))
contests = st.builds(field, st.integers(1, 20), st.integers(0, 20_000))


@given(
    scales,
    scales,
    st.integers(0, 100),
    st.integers(1, 500),
    figures,
    contests,
    st.lists(contests, max_size=4),
)
def test_prizes_add_up_to_the_pot(event_scale, series_scale, percent, step, sums, event, series):
    plan = PrizePlan(event_scale, series_scale, percent, step, {"women": sums})
    awards = award_prizes(plan, event, dict(enumerate(series, 1)), {"women": [1]})
    pot = event.takings + sum(each.takings for each in series)
    fixed = sum(
        award.amount
        for award in awards
        if award.category or (event_scale if award.series == EVENT else series_scale).fixed
    )
    has_percentages = not event_scale.fixed or (series and not series_scale.fixed)
    assert all(award.amount > 0 for award in awards)
    assert sum(award.amount for award in awards) == (max(pot, fixed) if has_percentages else fixed)
