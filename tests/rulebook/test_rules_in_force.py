"""The text of a rules page follows the options."""

import re

import pytest

from scorekeeper.engines.games import GAMES
from tests.recording.tables import text_of
from tests.web.test_rules_field import values_of


def rule_text(person, game, **rules):
    body = {"game": game, "players": ["A", "B", "C", "D"], "rules": rules}
    page = person.page(f"/sheets/{person.api('POST', 'sheets/', body)['sheet']}/rules/")
    return text_of(re.search(r"<article.*</article>", page, re.DOTALL)[0])


@pytest.mark.parametrize(
    ("game", "rules", "said", "unsaid"),
    [
        ("casino", {"target": 11}, "a total reaches 11", "21"),
        ("casino", {"rounds": 2}, "ends after 2 rounds.", "target"),
        ("casino", {"preset": "standard"}, "trail at will", "all but one"),
        ("page-one", {"values": "pips", "payment": "penalty"}, "falls to −100", "The winner gets"),
        ("page-one", {"rounds": 1, "target": 30}, "reaches 30. It ends after 1 round at the latest", "20"),
        ("imohori", {"hand_size": 9}, "2 to 5 play", "Four cards"),
        ("seven-bridge", {"preset": "gamepack"}, "ace 15", "face value"),
        ("seven-bridge", {"in_one": 3, "sevens": "off"}, "counts × 3", "melds alone"),
        ("skat", {"preset": "plain"}, "runs until it is closed", "Kontra"),
        ("skat", {"preset": "pub", "bierlachs": True, "target": 301}, "falls to −301", "50 for a win"),
    ],
)
def test_it_states_the_options_and_not_the_defaults(stranger, game, rules, said, unsaid):
    text = rule_text(stranger, game, **rules)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_changes_the_text(stranger, game):
    preset = list(game.presets)[-1]
    usual, usual_text = game.read_rules({"preset": preset}), rule_text(stranger, game.key, preset=preset)
    for key, option in game.options.items():
        other = next(value for value in values_of(option) if value != getattr(usual, key))
        assert rule_text(stranger, game.key, preset=preset, **{key: other}) != usual_text, key
