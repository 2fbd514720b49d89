from itertools import pairwise

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.base.names import plain, player_sort_key, tidy
from scorekeeper.clubs.models import Club, Player
from scorekeeper.people.queries.mentions import mentions
from scorekeeper.people.queries.privacy import public_view

names = st.text(max_size=20).map(tidy).filter(bool)


@pytest.mark.parametrize(
    ("language", "in_order"),
    [
        ("en", ["anna Zander", "Émile Roux", "Hartmann von der Aue", "Müller, Anna"]),
        (
            "de",
            ["Hartmann von der Aue", "Kalle", "Müller, Anna", "Bert Müller", "Udo Müller jun.", "Al Mutz"],
        ),
        ("de", ["Anna Z.", "Bert A."]),
        ("ja", ["青木|あおき", "イトウ", "上田|ｳｴﾀﾞ", "えのもと", "小川|オガワ", "山田|やまだ"]),
    ],
)
def test_each_language_has_its_own_order(language, in_order):
    players = [
        Player(name=name, reading=reading) for name, _bar, reading in (e.partition("|") for e in in_order)
    ]
    with translation.override(language):
        keys = [player_sort_key(player) for player in players]
    assert all(first < second for first, second in pairwise(keys))


@given(names, st.booleans())
def test_any_name_can_be_sorted_shortened_and_hidden(name, short_names):
    for language in ("en", "de", "ja"):
        with translation.override(language):
            assert player_sort_key(Player(name=name))
    assert public_view(Player(name=name), Club(short_names=short_names)).name
    assert bool(mentions(f"({name})", [name])) or not any(map(str.isalnum, plain(name)))
