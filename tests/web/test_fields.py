import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.base.numbers import read_whole_number


@given(
    st.integers(-999_999, 999_999), st.sampled_from(["", ".", ",", " ", "\u00a0"]), st.sampled_from("-−–－")
)
def test_a_number_is_read_however_it_is_grouped_and_signed(number, grouping, minus):
    typed = f"{number:,}".replace(",", grouping).replace("-", minus)
    assert read_whole_number(typed) == number
    assert read_whole_number(typed.translate({ord("0") + n: ord("０") + n for n in range(10)})) == number


@pytest.mark.parametrize("typed", ["", "-", "1,5", "10.71", "--4", "-4-", "1e3", "12 34", "9" * 5000])
def test_anything_else_is_not_guessed_at(typed):
    assert read_whole_number(typed) is None
