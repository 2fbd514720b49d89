import pytest

from scorekeeper.engines.errors import RuleError
from tests.seating.counting import SKAT, field_of
from tournaments.seating import check_seating

NAMES = dict(enumerate(["Ann", "Ben", "Cem", "Dora", "Emi", "Finn", "Gus", "Hana"], 1))


def refusal(field, seating, allowed=SKAT):
    try:
        check_seating(field, seating, allowed, NAMES)
    except RuleError as error:
        return error.code, str(error)
    return None


def test_any_allowed_sizes_will_do():
    assert refusal(field_of(8), ((8, 1, 2), (3, 4, 5, 6, 7))) is None


@pytest.mark.parametrize(
    ("seating", "code", "message"),
    [
        (((1, 2, 3), (4, 5, 6)), "left-out", "Gus has no seat."),
        (((1, 2, 3, 4, 5),), "left-out", "Finn, Gus have no seat."),
        (((1, 2, 3, 4), (5, 6, 2)), "seated-twice", "Ben has more than one seat. Gus has no seat."),
        (((1, 2, 3, 4), (5, 6, 7, 8)), "not-in-field", "Hana is not among the players of this series."),
        (((1, 2, 3, 4), (5, 6, 7, 99)), "not-in-field", "99 is not among the players of this series."),
        (((1, 2, 3, 4, 5), (6, 7)), "table-size", "Table 2 has 2 players, but a table seats 3 to 5."),
        (((1, 2, 3), (4,), (5, 6, 7)), "table-size", "Table 2 has 1 player, but a table seats 3 to 5."),
        (((), (1, 2, 3, 4), (5, 6, 7)), "table-size", "Table 1 has 0 players, but a table seats 3 to 5."),
    ],
)
def test_refusals_name_the_player_or_table(seating, code, message):
    assert refusal(field_of(7), seating) == (code, message)


def test_there_is_one_bye_at_most():
    field = field_of(5, 2, bye=True)
    assert refusal(field, ((1, 2), (3, 4), (5,)), range(2, 3)) is None
    assert refusal(field, ((1, 2), (3,), (4,), (5,)), range(2, 3)) == (
        "table-size",
        "Table 3 has 1 player, but a table seats 2.",
    )
