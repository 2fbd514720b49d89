"""A game's rules page. Its options and its text are as they are by default, or as some table has them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Choice, Number, Option, Rules, Several
from scorekeeper.engines.phrases import Text


@dataclass(frozen=True)
class InForce:
    """Whose rules these are, and the way back to them."""

    name: str
    url: str
    rules: Mapping[str, object]


@dataclass(frozen=True)
class OptionLine:
    option: Option
    value: Text
    # What the preset would have, where the table has something else.
    usual: Text | None

    @property
    def choices(self) -> list[Text]:
        return list(self.option.choices.values()) if isinstance(self.option, Choice | Several) else []

    @property
    def is_number(self) -> bool:
        return isinstance(self.option, Number)


def option_lines(game: Game[Any], rules: Rules) -> dict[str, OptionLine]:
    preset = game.read_rules({"preset": rules.preset})
    lines = {}
    for key, option in game.options.items():
        value, usual = getattr(rules, key), getattr(preset, key)
        lines[key] = OptionLine(
            option, option.describe(value), None if value == usual else option.describe(usual)
        )
    return lines


def rules_page(request: HttpRequest, game: Game[Any], in_force: InForce | None = None) -> HttpResponse:
    rules = game.read_rules(in_force.rules if in_force else None)
    presets = [
        (
            preset.label,
            [(game.options[key], game.options[key].describe(value)) for key, value in preset.options.items()],
        )
        for preset in game.presets.values()
    ]
    context = {
        "game": game,
        "text": f"rulebook/games/{game.key}.html",
        "in_force": in_force,
        "rules": rules,
        "player_counts": game.player_counts(rules),
        "counts_down": game.counts_down(rules),
        "preset": game.presets[rules.preset],
        "presets": presets,
        "lines": option_lines(game, rules),
    }
    return render(request, "rulebook/game.html", context)
