from math import prod

import pytest

from tests.seating.counting import repeats
from tournaments.seating.base_series import BASE_SERIES
from tournaments.seating.designs import designs
from tournaments.seating.symmetry import Symmetry, find_base


def is_a_plan(design, size, players):
    return repeats(design) == 0 and all(
        sorted(sum(seating, ())) == list(range(players)) and set(map(len, seating)) == {size}
        for seating in design
    )


@pytest.mark.parametrize(
    "symmetry", BASE_SERIES, ids=lambda symmetry: f"{symmetry.players}-by-{symmetry.size}"
)
def test_a_stored_base_series_gives_all_that_counting_allows(symmetry):
    design = symmetry.develop(BASE_SERIES[symmetry])
    assert is_a_plan(design, symmetry.size, symmetry.players)
    assert len(design) == (symmetry.players - 1) // (symmetry.size - 1)


@pytest.mark.parametrize("symmetry", [symmetry for symmetry in BASE_SERIES if prod(symmetry.moduli) < 14])
def test_the_search_finds_what_is_stored(symmetry):
    assert find_base(symmetry, seed=0, tries=30) == BASE_SERIES[symmetry]


def test_the_search_gives_up_where_there_is_nothing():
    assert find_base(Symmetry(3, (5,), rings=2, fixed=2), seed=0, tries=1) is None


@pytest.mark.parametrize("size", range(2, 9))
def test_no_design_has_a_repeat(size):
    found = [(design, size * tables) for tables in range(1, 37) for design in designs(size, tables)]
    assert found
    assert all(is_a_plan(design, size, players) for design, players in found)
