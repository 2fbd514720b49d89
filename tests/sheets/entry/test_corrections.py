"""Any deal that the engine accepts scores the same after a trip through its form's page."""

from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from scorekeeper.engines.cards import PACK
from scorekeeper.engines.casino.piles import Pile
from scorekeeper.engines.errors import RuleError
from tests.sheets.entry.tables import Table


def survives(table, deal):
    try:
        scored = table.scored(deal)
    except RuleError:
        reject()
    again = table.saved_again(deal)
    assert table.scored(again) == scored
    assert again.get("dealer") == deal.get("dealer")


@st.composite
def hands(draw, seats):
    pack = iter(draw(st.permutations([*PACK, "JK"])))
    held = [[next(pack) for _ in range(draw(st.integers(1, 7)))] for _ in range(seats - 1)]
    return list(draw(st.permutations([[], *held])))


@given(st.integers(2, 6).flatmap(hands), st.sampled_from(["cards", "pips"]))
def test_page_one_by_cards(held, values):
    survives(Table("page-one", len(held), values=values), {"hands": held})


@given(st.lists(st.integers(1, 17), min_size=1, max_size=3).flatmap(lambda left: st.permutations([0, *left])))
def test_page_one_by_counts(left):
    survives(Table("page-one", len(left)), {"left": list(left), "dealer": 2})


@given(st.integers(2, 8).flatmap(lambda seats: st.permutations(range(1, seats + 1))))
def test_finishing_order(order):
    survives(Table("imohori", len(order)), {"order": list(order)})


@given(st.integers(2, 4).flatmap(hands), st.booleans(), st.sampled_from([None, 1, 2]), st.booleans())
def test_seven_bridge(held, in_one, discarder, liability):
    table = Table("seven-bridge", len(held), joker=True, liability=liability)
    survives(table, {"hands": held, "in_one": in_one, "discarder": discarder})
    survives(table, {"drawn": True})


@given(st.permutations(PACK), st.sampled_from([(2, 2), (3, 3), (4, 4), (4, 2)]), st.data())
def test_casino(pack, shape, data):
    seats, sides = shape
    cuts = sorted(2 * data.draw(st.integers(0, 26)) for _ in range(sides - 1))
    piles = [pack[start:end] for start, end in zip([0, *cuts], [*cuts, 52], strict=True)]
    written = [Pile.counted(pile, data.draw(st.integers(0, len(pile) // 2))).as_json() for pile in piles]
    survives(Table("casino", seats, pairs=seats > sides), {"piles": written})


SUITS_AND_GRAND = st.fixed_dictionaries(
    {
        "declarer": st.integers(1, 3),
        "contract": st.sampled_from(["diamonds", "clubs", "grand"]),
        "matadors": st.sampled_from([1, -1, 2, -4, 4, 7, -11]),
        "won": st.booleans(),
        "hand": st.booleans(),
    },
    optional={
        "level": st.sampled_from(["schneider", "schwarz"]),
        "announced": st.sampled_from(["schneider", "schwarz"]),
        "ouvert": st.booleans(),
        "bid": st.sampled_from([18, 36, 120]),
        "card_points": st.integers(2, 118),
        "kontra": st.booleans(),
        "bock": st.integers(0, 2),
        "revoked": st.integers(1, 3),
        "dealer": st.integers(1, 3),
    },
)
NULLS = st.fixed_dictionaries(
    {"declarer": st.integers(1, 3), "contract": st.just("null"), "tricks": st.integers(0, 1)},
    optional={"hand": st.booleans(), "ouvert": st.booleans(), "resigned": st.just("defenders")},
)
RAMSCHES = st.fixed_dictionaries(
    {"contract": st.just("ramsch"), "taken": st.permutations([0, 50, 70])},
    optional={"jungfrau": st.just([1]), "pushes": st.integers(0, 3), "revoked": st.integers(1, 3)},
)
OTHERS = st.sampled_from([{"passed": True, "bock": 0}, {"contract": "ramsch", "durchmarsch": 3}])


@settings(max_examples=120, suppress_health_check=[HealthCheck.filter_too_much])
@given(SUITS_AND_GRAND | NULLS | RAMSCHES | OTHERS)
def test_skat(deal):
    survives(Table("skat", 3, preset="pub"), deal)
