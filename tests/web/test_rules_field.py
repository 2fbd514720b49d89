import pytest
from django.urls import reverse

from scorekeeper.engines.games import GAMES
from scorekeeper.engines.options import Choice, Flag, Number
from scorekeeper.web.rules_field import GameChoice
from tests.sheets.entry.tables import submitted
from tournaments.events.models import Tournament

OWN_VALUES = dict.fromkeys([*"23456789TJQK"], 2) | {"A": 0, "JK": 50}


class CasualChoice(GameChoice):
    in_tournament = False


def values_of(option):
    if isinstance(option, Number):
        return [option.low, option.high, *[None] * option.optional]
    if isinstance(option, Flag):
        return [True, False]
    return list(option.choices) if isinstance(option, Choice) else [list(option.choices)[1:]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_survives_the_page(game):
    preset = list(game.presets)[-1]
    cases = [{key: value} for key, option in game.options.items() for value in values_of(option)]
    for case in cases + [{"values": OWN_VALUES}] * (game.key == "page-one"):
        rules = {"preset": preset} | case
        form = CasualChoice(submitted(str(CasualChoice(initial={"game": game.key, "rules": rules}))))
        assert form.is_valid(), form.errors
        assert game.read_rules(form.cleaned_data["rules"]) == game.read_rules(game.chosen_rules(rules))


def test_a_default_that_depends_on_another_option_shows_both_figures():
    assert 'placeholder="20 / 100"' in str(GameChoice())


@pytest.fixture(params=["club-new-tournament", "club-save-house-rules", "do-set-game"])
def fill_in(request, organiser, day):
    url = reverse(request.param, args=[day.slug] if request.param == "do-set-game" else [])

    def fill_in(game, **options):
        typed = {f"rules-{game}-{key}": value for key, value in options.items()}
        data = submitted(organiser.page(url)).dict() | {"name": "Friday", "game": game} | typed
        return organiser.pages.post(url, data), typed

    return fill_in


def test_own_values_are_saved(fill_in, club):
    boxes = {f"values-{rank}": value for rank, value in OWN_VALUES.items()}
    response, _typed = fill_in("page-one", values="own", target="２００", **boxes)
    assert response.status_code == 302
    saved = club.house_rules.first() or Tournament.objects.latest("pk").series.first()
    assert saved.rules == {"preset": "standard", "target": 200, "values": OWN_VALUES}


@pytest.mark.parametrize(
    ("game", "options", "at_fault"),
    [
        ("skat", {"rounds": "ten"}, "rounds"),
        ("skat", {"bierlachs": "True", "target": "301"}, "bierlachs"),
        ("skat", {"bock_after": "re"}, "bock_after"),
        ("page-one", {"values": "own", "values-K": "x", "values-A": ""}, "values"),
        ("seven-bridge", {"preset": "gamepack", "in_one": "0"}, "in_one"),
    ],
)
def test_a_refusal_stands_at_its_option_and_keeps_what_was_typed(fill_in, game, options, at_fault):
    response, typed = fill_in(game, **options)
    assert response.status_code == 400
    assert f'id="rules-{game}-{at_fault}-fault"' in response.text
    assert submitted(response.text).dict().items() >= (typed | {"game": game}).items()
