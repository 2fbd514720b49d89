import pytest

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES

SKAT = GAMES["skat"]


def test_the_first_preset_is_the_default():
    rules = SKAT.read_rules(None)
    assert (rules.preset, rules.bonus, rules.rounds) == ("isko", True, None)


def test_options_lie_over_the_preset():
    assert not SKAT.read_rules({"preset": "isko", "bonus": False}).bonus


def test_several_choices_are_kept_once_each_in_their_own_order():
    rules = SKAT.read_rules({"preset": "pub", "bock_after": ["re", "split", "re"]})
    assert rules.bock_after == ("split", "re")
    assert str(SKAT.options["bock_after"].describe(rules.bock_after)) == "60:60, re"


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "home"},
        {"bonsu": True},
        {"bonus": 1},
        {"rounds": 0},
        {"target": "21"},
        {"bock_after": "re"},
    ],
)
def test_a_wrong_option_is_named(rules):
    with pytest.raises(RuleError) as caught:
        SKAT.read_rules(rules)
    assert caught.value.field == f"rules.{next(iter(rules))}"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_of_every_preset_can_be_described(game):
    for preset in game.presets:
        rules = game.read_rules({"preset": preset})
        assert all(str(option.describe(getattr(rules, name))) for name, option in game.options.items())
