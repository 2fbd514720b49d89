"""Form fields for amounts, typed as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from scorekeeper.base.names import fold
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.action_routes import NameOrNumber
from scorekeeper.web.api import Serializer
from scorekeeper.web.fields import LinesField, NameField, NumberField
from scorekeeper.web.wording import say
from tournaments.events.models import MAX_ENTRANTS, TeamKind
from tournaments.money.models import TEXT_LENGTH
from tournaments.money.queries.currency import percent
from tournaments.money.queries.currency import typed as as_typed
from tournaments.money.validators import MAX_FIGURES
from tournaments.money_rules.amounts import CURRENCIES, Currency, read_amount, read_stake
from tournaments.money_rules.prizes import HUNDRED_PER_CENT


@contextmanager
def _as_field_error() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise ValidationError(say(error.text), error.code) from error


def _figures(typed: str) -> list[str]:
    """A comma parts two figures only with a space after it, since it may be a decimal comma."""
    parts = re.split(r",\s|[\s;/、]", unicodedata.normalize("NFKC", typed))
    return [part for part in parts if part.strip("%€¥£$")]


def _percentages(figures: list[str]) -> list[int]:
    with _as_field_error():
        shares = [read_amount(each.rstrip("% ")) * 100 for each in figures]
    if any(share.denominator != 1 for share in shares):
        raise ValidationError(_("A percentage can have two decimals at most."))
    if sum(shares) != HUNDRED_PER_CENT:
        raise ValidationError(
            _("These add up to %(sum)s per cent, not 100.") % {"sum": percent(int(sum(shares)))}
        )
    return [int(share) for share in shares]


def _falling(prizes: list[int]) -> list[int]:
    if len(prizes) > MAX_FIGURES:
        raise ValidationError(_("That is more than %(limit)s prizes.") % {"limit": MAX_FIGURES})
    if not all(prizes) or prizes != sorted(prizes, reverse=True):
        raise ValidationError(_("Give the prizes from the highest down, each above zero."))
    return prizes


class CurrencyField(forms.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        names = [(code, lazy(say, str)(each.name)) for code, each in CURRENCIES.items()]
        super().__init__(label=gettext_lazy("Currency"), choices=names, **kwargs)


class MoneyField(forms.Field):
    currency: Currency

    def amount(self, typed: object) -> int:
        with _as_field_error():
            return self.currency.read(str(typed))


class AmountField(MoneyField):
    widget = forms.TextInput({"class": "number", "inputmode": "decimal", "autocomplete": "off"})

    def __init__(self, *, above_zero: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.above_zero = above_zero

    def to_python(self, value: Any) -> int | None:
        return None if value is None or not str(value).strip() else self.amount(value)

    def validate(self, value: int | None) -> None:
        super().validate(value)
        if self.above_zero and value == 0:
            raise ValidationError(_("Give an amount above zero."))


class AmountsField(MoneyField, LinesField):
    widget: Any = forms.TextInput({"autocomplete": "off"})
    max_lines = MAX_FIGURES

    def split(self, typed: str) -> list[Any]:
        return _figures(typed)

    def clean_line(self, line: Any) -> int:
        return self.amount(line)

    def placed(self, number: int, message: str) -> str:
        return message

    def prepare_value(self, value: Any) -> Any:
        return "; ".join(map(str, value)) if isinstance(value, list) else value


class OwnPrizesField(MoneyField):
    """Sums, or with a % sign shares of the pot. It gives a prize table of one row, and no name."""

    widget = forms.TextInput({"autocomplete": "off"})

    def to_python(self, value: Any) -> dict[str, Any] | None:
        text = unicodedata.normalize("NFKC", str(value or ""))
        if not (figures := _figures(text)):
            return None
        fixed = "%" not in text
        prizes = _falling([self.amount(each) for each in figures] if fixed else _percentages(figures))
        return {
            "name": "",
            "currency": self.currency.code if fixed else "",
            "rows": [{"players": 1, "prizes": prizes}],
        }

    def written(self, table: Mapping[str, Any] | None) -> str:
        if table is None or table["name"]:
            return ""
        prizes = table["rows"][0]["prizes"]
        return "; ".join(
            as_typed(each, self.currency) if table["currency"] else f"{percent(each)}%" for each in prizes
        )


class StakeField(forms.Field):
    widget = forms.TextInput({"class": "number", "autocomplete": "off"})

    def to_python(self, value: Any) -> Fraction | None:
        with _as_field_error():
            return read_stake(str(value)) if value else None


class PrizeLinesField(MoneyField, LinesField):
    """On a page, lines such as "8: 60; 40". In the API, objects with `head` and `prizes`."""

    max_lines = MAX_FIGURES
    head: str
    example: str

    def read_head(self, typed: str) -> object:
        raise NotImplementedError

    def read_prizes(self, figures: list[str]) -> list[int]:
        return [self.amount(each) for each in figures]

    def clean_line(self, line: Any) -> dict[str, Any]:
        if isinstance(line, Mapping):
            head, figures = line[self.head], line["prizes"]
        else:
            head, _colon, rest = line.replace("：", ":").rpartition(":")
            figures = _figures(rest)
        if not (head and figures):
            raise ValidationError(_("Write it like this: %(example)s") % {"example": self.example})
        prizes = _falling(self.read_prizes(figures))
        return {self.head: self.read_head(str(head)), "prizes": prizes}

    def validate(self, value: Any) -> None:
        super().validate(value)
        heads = [line[self.head] for line in value]
        for head in heads:
            if heads.count(head) > 1:
                raise ValidationError(_("There are two lines for “%(name)s”.") % {"name": head})

    @staticmethod
    def line(head: object, prizes: list[int], write: Callable[[int], str]) -> str:
        return f"{head}: {'; '.join(map(write, prizes))}"


class PrizeRow(Serializer):
    players = serializers.IntegerField(help_text="The size of field from which this row holds.")
    prizes = serializers.ListField(child=NameOrNumber())


class PrizeRowsField(PrizeLinesField):
    head = "players"
    example = "8: 60; 40"
    fixed = False

    def read_head(self, typed: str) -> object:
        return NumberField(min_value=1, max_value=MAX_ENTRANTS).clean(typed)

    def read_prizes(self, figures: list[str]) -> list[int]:
        if self.fixed:
            return super().read_prizes(figures)
        return _percentages(figures)

    def api_field(self, **common: Any) -> serializers.ListField:
        return serializers.ListField(child=PrizeRow(), **common)


def _key_of(typed: str, names: Mapping[str, str]) -> str | None:
    return next((key for key, name in names.items() if fold(typed) in (fold(key), fold(name))), None)


class GoodsField(LinesField):
    """Each line gives a category's key, or none, and a prize."""

    widget = forms.Textarea({"rows": 5})
    max_lines = MAX_ENTRANTS
    line_field = NameField(max_length=TEXT_LENGTH)
    names: Mapping[str, str]

    def offer(self, names: Mapping[str, str]) -> None:
        self.names = names
        text = _(
            "One a line, the best first. For a category or a team, begin with “%(women)s:” or “%(teams)s:”."
        )
        self.help_text = text % {"women": names["women"], "teams": names[TeamKind.TEAM.ranking_key]}

    def clean_line(self, line: Any) -> tuple[str, str]:
        head, colon, rest = str(line).replace("：", ":").partition(":")
        key = _key_of(head, self.names) if colon else None
        return (key, self.line_field.clean(rest)) if key else ("", self.line_field.clean(line))


class CategoryPrizes(Serializer):
    category = serializers.CharField()
    prizes = serializers.ListField(child=NameOrNumber())


class CategoryPrizesField(PrizeLinesField):
    widget = forms.Textarea({"rows": 3})
    head = "category"
    names: Mapping[str, str]

    def offer(self, names: Mapping[str, str]) -> None:
        self.names = names
        self.example = f"{names['women']}: 10; 5"
        text = _("Fixed sums, a line for each, such as “%(example)s” or “%(teams)s: 40; 20”.")
        self.help_text = text % {"example": self.example, "teams": names[TeamKind.TEAM.ranking_key]}

    def read_head(self, typed: str) -> object:
        if key := _key_of(typed, self.names):
            return key
        values = {"name": typed[:100], "names": ", ".join(self.names.values())}
        raise ValidationError(_("“%(name)s” is no category. There are: %(names)s.") % values)

    def api_field(self, **common: Any) -> serializers.ListField:
        return serializers.ListField(child=CategoryPrizes(), **common)
