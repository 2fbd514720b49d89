"""Choosing a game and its rules. The inputs are made from the options that each engine declares."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models import Club
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.game import Game
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from scorekeeper.engines.options import Choice, Several
from scorekeeper.web.fields import RowField
from scorekeeper.web.forms import Form
from scorekeeper.web.option_inputs import BLANK, input_for
from scorekeeper.web.wording import say

GAME_CHOICES = [(key, lazy(say, str)(game.name)) for key, game in GAMES.items()]
_LENGTH_OPTIONS = ("rounds", "target")


def _usual(game: Game[Any], key: str, *, in_tournament: bool) -> str:
    """What holds for an option that is left blank."""
    option = game.options[key]
    if len({repr(getattr(game.read_rules({"preset": preset}), key)) for preset in game.presets}) > 1:
        return gettext("as in the preset")
    # A default may follow another option, as Page One's target follows its card values.
    cases: list[dict[str, object]] = [{}]
    for other, each in game.options.items():
        if other != key and isinstance(each, Choice):
            cases += [{other: choice} for choice in each.choices]
    rules = [game.read_rules(game.tournament_rules(case) if in_tournament else case) for case in cases]
    return " / ".join(dict.fromkeys(say(option.describe(getattr(each, key))) for each in rules))


class RulesWidget(forms.Widget):
    """Holds the options of all games; a script shows those of the chosen one."""

    game = ""
    in_tournament = True
    refusal: RuleError | None = None

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        if name in data or (game := GAMES.get(str(data.get("game")))) is None:
            return data.get(name)
        rules: dict[str, object] = {}
        if preset := data.get(f"{name}-{game.key}-preset"):
            rules["preset"] = preset
        for key, option in game.options.items():
            if (value := input_for(option, f"{name}-{game.key}-{key}").value_in(data)) is not BLANK:
                rules[key] = value
        return rules

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        rules = value if isinstance(value, dict) else {}
        games = [self._game(name, game, rules if game.key == self.game else {}) for game in GAMES.values()]
        return render_to_string("forms/rules.html", {"games": games, "in_tournament": self.in_tournament})

    def _game(self, name: str, game: Game[Any], rules: Mapping[str, Any]) -> dict[str, object]:
        prefix = f"{name}-{game.key}"
        inputs = {key: self._input(f"{prefix}-{key}", game, key, rules) for key in game.options}
        further = [key for key in inputs if key not in _LENGTH_OPTIONS]
        return {
            "game": game,
            "prefix": prefix,
            "preset": rules.get("preset"),
            "has_target": game.read_rules(None).target is not None,
            "length": [inputs[key] for key in _LENGTH_OPTIONS],
            "further": [inputs[key] for key in further],
            "further_set": any(key in rules for key in further),
            "is_refused": any(each["fault"] for each in inputs.values()),
        }

    def _input(self, name: str, game: Game[Any], key: str, rules: Mapping[str, Any]) -> dict[str, object]:
        option, attrs, fault = game.options[key], {"id": name}, None
        if self.refusal and key in rules and (self.refusal.field or "").split(".")[1:2] == [key]:
            fault = self.refusal.text
            attrs |= {"aria-invalid": "true", "aria-describedby": f"{name}-fault"}
        entry = input_for(option, name, _usual(game, key, in_tournament=self.in_tournament))
        html = entry.html(rules.get(key, BLANK), attrs)
        return {
            "id": name,
            "option": option,
            "html": html,
            "group": isinstance(option, Several),
            "fault": fault,
        }


class RulesField(forms.Field):
    widget = RulesWidget


class GameChoice(Form):
    """Cleans to `game` and `rules`. Saved house rules, if chosen, stand for both."""

    in_tournament = True
    # The fields that are hidden while house rules are chosen.
    ruled_by_the_house = ("game", "rules")

    house_rules = RowField(label=_("House rules"), required=False)
    game = forms.ChoiceField(label=_("Game"), choices=GAME_CHOICES, initial=DEFAULT_GAME)
    rules = RulesField(label="", required=False, help_text="")

    def offer_house_rules(self, club: Club | None) -> None:
        saved = {each.name: (each.name, each) for each in club.house_rules.all()} if club else {}
        self.rows("house_rules").offer(saved, blank=gettext("None: choose the game below"))
        if not saved:
            self.fields["house_rules"].widget = forms.HiddenInput()

    def get_context(self) -> Any:
        widget = self.fields["rules"].widget
        widget.game, widget.in_tournament = self["game"].value(), self.in_tournament
        return super().get_context()

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if saved := values.pop("house_rules", None):
            values.update(game=saved.game, rules=saved.rules)
        if game := GAMES.get(values.get("game", "")):
            try:
                preset = game.read_rules(values.get("rules")).preset
            except RuleError as error:
                self.fields["rules"].widget.refusal = error
                raise ValidationError({"rules": say(error.text)}) from error
            rules = {**(values.get("rules") or {}), "preset": preset}
            values["rules"] = game.tournament_rules(rules) if self.in_tournament else game.chosen_rules(rules)
        return values
