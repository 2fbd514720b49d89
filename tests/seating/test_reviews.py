from hypothesis import given
from hypothesis import strategies as st

from tests.seating.counting import field_of, fields, repeats
from tournaments.seating import Review, by_lot, review


def test_names_each_wish_that_gave_way():
    field = field_of(
        5, 2, bye=True, past=[((2, 1), (9, 3))], teams=[{3, 4}, {4, 3, 9}], clubs=[{1, 5}], tied={5: 2, 1: 1}
    )
    assert review(field, [((1, 2), (4, 3), (5,)), ((5, 1), (3, 4), (2,))]) == Review(
        repeated_pairs=((1, 1, 1, 2), (2, 2, 3, 4)),
        team_mates=((1, 2, 4, 3), (2, 2, 3, 4)),
        club_mates=((2, 1, 5, 1),),
        untied=((2, 5, 2),),
    )


@given(fields(), st.integers(0, 99))
def test_repeats_of_the_past_are_not_counted_again(field, seed):
    seatings = [by_lot(field, seed), by_lot(field, seed + 1)]
    assert review(field, seatings).repeats == repeats([*field.past, *seatings]) - repeats(field.past)
