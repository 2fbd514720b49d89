from hypothesis import given
from hypothesis import strategies as st

from tests.casual.tables import PASSED, Table, grand
from tournaments.money_rules.fees import capped


def gains(table, query):
    return table.person.api("GET", f"sheets/{table.key}/settlement/?{query}")["gains"]


def test_a_cap_is_shared_out_among_the_winners_in_proportion(stranger):
    table = Table(stranger, grand(1, matadors=4), grand(2, matadors=3))
    assert gains(table, "stake=1") == ["1.44", "0.72", "-2.16"]
    assert gains(table, "stake=1&cap=1,50") == ["1.00", "0.50", "-1.50"]
    assert gains(table, "stake=1&cap=5") == ["1.44", "0.72", "-2.16"]
    assert gains(table, "stake=1&cap=90&currency=JPY") == ["60", "30", "-90"]
    assert "The limit is reached" in stranger.page(f"/sheets/{table.key}/settle/?stake=1&cap=1")
    assert stranger.refusal("GET", f"sheets/{table.key}/settlement/?stake=1&cap=-1")["field"] == "cap"


@given(st.lists(st.integers(-5000, 5000), min_size=1, max_size=6), st.integers(0, 6000))
def test_capped_gains_come_to_nothing_and_nobody_changes_sides(others, cap):
    full = [*others, -sum(others)]
    result = capped(full, cap)
    assert sum(result) == 0
    for before, after in zip(full, result, strict=True):
        assert 0 <= after <= before if before > 0 else after == max(before, -cap)


def test_nobody_pays_for_deals_that_they_missed(stranger):
    table = Table(stranger, grand(1), PASSED, PASSED)
    table.do("join", name="Dirk")
    table.play(grand(2))
    assert gains(table, "stake=1") == ["0.48", "0.96", "-0.96", "-0.48"]


def test_hans_pays_the_other_hans(stranger):
    table = Table(stranger, grand(1), players=["Hans", "Ute", "Hans"])
    assert "Hans (3) pays Hans (1)" in stranger.page(f"/sheets/{table.key}/settle/?stake=1")
