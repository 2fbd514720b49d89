"""Converting totals between sizes of table."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.engines.games import GAMES
from tournaments.standings.table_sizes import Played, convert


@settings(max_examples=60, derandomize=True)
@given(
    st.sampled_from(
        [
            ("imohori", {}),
            ("casino", {}),
            ("seven-bridge", {}),
            ("page-one", {}),
            ("page-one", {"payment": "penalty"}),
        ]
    ),
    st.integers(2, 3),
    st.lists(st.integers(-200, 200), min_size=2, max_size=8, unique=True).map(sorted),
)
def test_converting_keeps_the_order_among_tables_of_one_size(game_and_rules, players, totals):
    game = GAMES[game_and_rules[0]]
    rules = game.read_rules(game_and_rules[1])
    field = {key: Played(total, frozenset({(players, players)})) for key, total in enumerate(totals)}
    field[-1] = Played(0, frozenset({(4, 4)}))
    converted = list(
        convert(field, lambda size: game.spread(size, rules), 4, to_target=False).totals.values()
    )
    assert len(converted) == len(totals)
    assert converted == sorted(set(converted))
