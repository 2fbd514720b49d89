from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.base.numbers import (
    number_in,
    read_decimal,
    read_fraction,
    read_whole_cell,
    read_whole_number,
)


@given(st.integers(0, 999_999_999), st.sampled_from(["", ".", ",", " ", "\u202f", "'", "’"]))
def test_forms_files_and_amounts_group_thousands_alike(number, mark):
    typed = f"{number:,}".replace(",", mark)
    point = "," if mark == "." else "."
    assert read_whole_number(typed) == read_whole_cell(f"{typed}{point}00") == number
    assert read_decimal(f"{typed}{point}25") == number + Fraction(1, 4)


@pytest.mark.parametrize("typed", ["0,500", "1.000,000", "1000000000", "1½"])
def test_decimals_and_oversized_figures_are_no_whole_numbers(typed):
    assert (read_whole_number(typed), read_whole_cell(typed)) == (None, None)


def test_a_figure_pasted_with_an_unseen_mark_is_read():
    assert read_whole_number("\u200e−96\u200b") == -96


@given(st.text("0123456789.,-+ e/⁄½²٣()▲'", max_size=12))
def test_any_text_is_a_number_or_none(typed):
    for read in (read_whole_number, read_whole_cell, read_decimal, read_fraction):
        assert isinstance(read(typed), int | Fraction | None)


def test_a_link_holds_bare_digits_alone():
    assert [number_in({"deal": text}, "deal") for text in ("7", "-7", "²", "")] == [7, None, None, None]
