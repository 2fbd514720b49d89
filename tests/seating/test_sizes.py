import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from tests.seating.counting import SKAT
from tournaments.seating import table_sizes


@given(st.integers(6, 2000))
def test_skat_has_its_threes_last(players):
    threes = -players % 4
    assert table_sizes(players, 4, SKAT) == (4,) * ((players - 3 * threes) // 4) + (3,) * threes


@pytest.mark.parametrize(
    ("players", "size", "allowed", "bye", "expected"),
    [
        (3, 4, SKAT, False, (3,)),
        (5, 4, SKAT, False, (5,)),
        (9, 4, SKAT, False, (3, 3, 3)),
        (11, 3, SKAT, False, (3, 4, 4)),
        (7, 2, range(2, 5), False, (2, 2, 3)),
        (7, 2, range(2, 5), True, (2, 2, 2, 1)),
        (6, 2, range(2, 5), True, (2, 2, 2)),
        (5, 4, range(2, 5), False, (3, 2)),
        (13, 6, range(2, 7), False, (5, 4, 4)),
    ],
)
def test_examples(players, size, allowed, bye, expected):
    assert table_sizes(players, size, allowed, bye=bye) == expected


@given(st.integers(0, 60), st.integers(2, 6), st.integers(0, 3), st.integers(0, 3))
def test_refuses_only_what_cannot_be_seated(players, fewest, below, above):
    size = fewest + below
    allowed = range(fewest, size + above + 1)
    if any(tables * allowed[0] <= players <= tables * allowed[-1] for tables in range(1, 61)):
        sizes = table_sizes(players, size, allowed)
        assert sum(sizes) == players
        assert set(sizes) <= set(allowed)
        assert max(sizes) - min(sizes) <= 1
    else:
        with pytest.raises(RuleError):
            table_sizes(players, size, allowed)


@pytest.mark.parametrize(
    ("players", "size", "allowed", "message"),
    [
        (2, 4, SKAT, "A table needs at least 3 players, and there are only 2."),
        (1, 2, range(2, 5), "A table needs at least 2 players, and there is only 1."),
        (0, 4, SKAT, "There are no players to seat."),
        (6, 4, range(4, 5), "6 players cannot be split into tables of 4."),
        (7, 4, range(4, 6), "7 players cannot be split into tables of 4 to 5."),
        (12, 6, SKAT, "A table seats 3 to 5 players, not 6."),
    ],
)
def test_refusals_name_the_cause(players, size, allowed, message):
    with pytest.raises(RuleError) as refusal:
        table_sizes(players, size, allowed, bye=True)
    assert str(refusal.value) == message
