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
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.options import Choice, Flag, Number, Option, Several
from scorekeeper.web.fields import RowField, read_whole_number
from scorekeeper.web.forms import Form
from scorekeeper.web.wording import say

GAME_CHOICES = [(key, lazy(say, str)(game.name)) for key, game in GAMES.items()]
_LENGTH_OPTIONS = ("rounds", "target")


class OptionInput:
    """An option's input on the page. Left blank, the option stays as the preset has it."""

    def __init__(self, option: Option) -> None:
        self.option = option

    def widget(self, usual: str) -> forms.Widget:
        return forms.TextInput({"class": "number", "inputmode": "numeric", "placeholder": usual})

    def shown(self, value: Any) -> Any:
        return 0 if value is None else value

    def read(self, typed: Any) -> object:
        """The option's JSON. What cannot be read goes on as it was typed, for the engine to refuse."""
        number = read_whole_number(typed)
        if number == 0 and isinstance(self.option, Number) and self.option.optional:
            return None
        return typed if number is None else number


class ChoiceInput(OptionInput):
    def choices(self) -> list[tuple[str, str]]:
        assert isinstance(self.option, Choice | Several)
        return [(key, say(label)) for key, label in self.option.choices.items()]

    def widget(self, usual: str) -> forms.Widget:
        return forms.Select(choices=[("", usual), *self.choices()])

    def shown(self, value: Any) -> Any:
        return value

    def read(self, typed: Any) -> object:
        return typed


class FlagInput(ChoiceInput):
    def choices(self) -> list[tuple[str, str]]:
        return [(str(value), say(self.option.describe(value))) for value in (True, False)]

    def read(self, typed: Any) -> object:
        return bool(typed == "True")


class SeveralInput(ChoiceInput):
    def widget(self, usual: str) -> forms.Widget:
        return forms.CheckboxSelectMultiple(choices=self.choices())


OPTION_INPUTS: dict[type[Option], type[OptionInput]] = {
    Number: OptionInput,
    Flag: FlagInput,
    Choice: ChoiceInput,
    Several: SeveralInput,
}


def _input_for(option: Option) -> OptionInput:
    return next(OPTION_INPUTS[kind] for kind in type(option).__mro__ if kind in OPTION_INPUTS)(option)


class RulesWidget(forms.Widget):
    """Holds the options of all games; a script shows those of the chosen one."""

    game = ""
    in_tournament = True

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        if name in data or (game := GAMES.get(str(data.get("game")))) is None:
            return data.get(name)
        rules: dict[str, object] = {}
        if preset := data.get(f"{name}-{game.key}-preset"):
            rules["preset"] = preset
        for key, option in game.options.items():
            entry = _input_for(option)
            if typed := entry.widget("").value_from_datadict(data, files, f"{name}-{game.key}-{key}"):
                rules[key] = entry.read(typed)
        return rules

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        rules = value if isinstance(value, dict) else {}
        games = [self._game(name, game, rules if game.key == self.game else {}) for game in GAMES.values()]
        return render_to_string("forms/rules.html", {"games": games})

    def _game(self, name: str, game: Game[Any], rules: Mapping[str, Any]) -> dict[str, object]:
        usual = game.read_rules(game.tournament_rules({}) if self.in_tournament else {})
        presets = [game.read_rules({"preset": preset}) for preset in game.presets]
        inputs = []
        for key, option in game.options.items():
            entry, id_ = _input_for(option), f"{name}-{game.key}-{key}"
            if len({repr(getattr(preset, key)) for preset in presets}) > 1:
                placeholder = gettext("as in the preset")
            else:
                placeholder = say(option.describe(getattr(usual, key)))
            widget = entry.widget(placeholder)
            html = widget.render(id_, entry.shown(rules[key]) if key in rules else None, {"id": id_})
            inputs.append(
                {"id": id_, "key": key, "option": option, "html": html, "group": isinstance(option, Several)}
            )
        further = [each for each in inputs if each["key"] not in _LENGTH_OPTIONS]
        return {
            "game": game,
            "prefix": f"{name}-{game.key}",
            "preset": rules.get("preset"),
            "length": [each for each in inputs if each["key"] in _LENGTH_OPTIONS],
            "further": further,
            "further_set": any(each["key"] in rules for each in further),
        }


class RulesField(forms.Field):
    widget = RulesWidget


class GameChoice(Form):
    """Cleans to `game` and `rules`. Saved house rules, if chosen, stand for both."""

    in_tournament = True

    house_rules = RowField(label=_("House rules"), required=False)
    game = forms.ChoiceField(label=_("Game"), choices=GAME_CHOICES, initial="skat")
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
                raise ValidationError({"rules": say(error.text)}) from error
            rules = {**(values.get("rules") or {}), "preset": preset}
            values["rules"] = game.tournament_rules(rules) if self.in_tournament else rules
        return values
