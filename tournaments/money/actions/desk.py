"""Setting an event's fees and prizes."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.fields import NumberField, RowField
from tournaments.events.actions.base import EntrantField, PlainAction, TournamentAction
from tournaments.money.actions.fields import (
    AmountField,
    AmountsField,
    CategoryPrizesField,
    GoodsField,
    MoneyField,
    OwnPrizesField,
)
from tournaments.money.models import Concession, Destination, Terms
from tournaments.money.queries.absences import missed_before
from tournaments.money.queries.accounts import Account, terms_of
from tournaments.money.queries.currency import typed
from tournaments.money.queries.prize_list import side_rankings
from tournaments.money.services import bookkeeping
from tournaments.money_rules.amounts import CURRENCIES, Currency

# Stands for the event's copy of a prize table that the club has since changed or deleted.
_KEPT = "(kept)"
_AS_MEMBERS = _("Left empty, the same as for members.")


class MoneyAction(TournamentAction):
    section = "money"

    @cached_property
    def terms(self) -> Terms:
        return terms_of(self.subject)

    @property
    def currency(self) -> Currency:
        return CURRENCIES[self.terms.currency]

    def prepare(self) -> None:
        super().prepare()
        for field in self.fields.values():
            if isinstance(field, MoneyField):
                field.currency = self.currency
                field.label = f"{field.label} ({self.currency.symbol})"


def _destination(label: Any, initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=Destination, initial=initial)


class SetFees(MoneyAction):
    key = "set-fees"
    title = _("Set the fees")
    explanation = _("Leave empty what is not charged. The pot is what the prizes are paid from.")
    button = _("Save")

    entry_fee = AmountField(label=_("Entry fee"), required=False)
    entry_fee_to = _destination(_("Entry fees go"), Destination.POT)
    no_shows_refunded = forms.BooleanField(
        label=_("Whoever has paid and does not play gets the entry fee back"), required=False
    )
    stake = AmountField(label=_("Stake for each series"), required=False)
    stake_to = _destination(_("Stakes go"), Destination.POT)
    lost_games = AmountsField(
        label=_("Fees for lost games"),
        help_text=_(
            "For the first lost game of a series, the second, and so on; "
            "the last figure holds from there on. Such as: 0.50; 0.50; 0.50; 1"
        ),
        required=False,
    )
    lost_games_to = _destination(_("Fees for lost games go"), Destination.CLUB)
    passed_deal = AmountField(
        label=_("Fee for a passed deal"),
        help_text=_("From each player of the table. It goes where the fees for lost games go."),
        required=False,
    )
    absence = AmountField(
        label=_("Fee for missing this evening"),
        help_text=_("From members who have played earlier in the season, when they next come."),
        required=False,
    )
    guest_entry_fee = AmountField(label=_("Guests' entry fee"), help_text=_AS_MEMBERS, required=False)
    guest_stake = AmountField(label=_("Guests' stake"), help_text=_AS_MEMBERS, required=False)
    guest_lost_games = AmountsField(
        label=_("Guests' fees for lost games"), help_text=_AS_MEMBERS, required=False
    )

    further = ("passed_deal", "absence", "guest_entry_fee", "guest_stake", "guest_lost_games")
    # For guests, nothing is not the same as empty.
    _EMPTY_IS_ZERO = ("entry_fee", "stake", "passed_deal", "absence")

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        stored = {name: getattr(self.terms, name) for name in self.fields}
        for name, field in self.fields.items():
            if isinstance(field, AmountsField):
                stored[name] = [typed(each, self.currency) for each in stored[name]]
            elif isinstance(field, AmountField):
                empty = stored[name] == (0 if name in self._EMPTY_IS_ZERO else None)
                stored[name] = "" if empty else typed(stored[name], self.currency)
        return stored

    def perform(self, **values: Any) -> Step:
        values |= {name: values[name] or 0 for name in self._EMPTY_IS_ZERO}
        return bookkeeping.fees_set(**self.context, **values)


class SetPrizes(MoneyAction):
    key = "set-prizes"
    title = _("Set the prizes")
    explanation = _("Fixed sums come off the pot first. Percentages share the rest.")
    button = _("Save")

    money = OwnPrizesField(
        label=_("Prize money"),
        help_text=_(
            "From first place down: sums such as 100; 60; 40, or shares of the pot such as 50%; 30%; 20%."
        ),
        required=False,
    )
    event_prizes = RowField(label=_("Prize table for the event"), required=False)
    goods = GoodsField(label=_("Prizes in kind"), required=False)
    category_prizes = CategoryPrizesField(label=_("Money for categories and teams"), required=False)
    series_prizes = RowField(label=_("Prize table for each series"), required=False)
    series_percent = NumberField(
        label=_("The series' part of the pot, in per cent"),
        help_text=_("Only where both tables have percentages."),
        min_value=0,
        max_value=100,
        initial=50,
    )
    rounding = AmountField(
        label=_("Round prizes to"),
        help_text=_("What is left below this goes to first place."),
        required=False,
    )
    one_prize_each = forms.BooleanField(
        label=_("A category prize passes over those who have a prize for the event"), required=False
    )

    goods_after_money = forms.BooleanField(
        label=_("Prizes in kind begin at the first place that wins no money"), required=False
    )

    further = ("series_prizes", "series_percent", "rounding", "one_prize_each", "goods_after_money")

    @cached_property
    def saved(self) -> dict[str, dict[str, Any]]:
        tables = self.subject.club.prize_tables.filter(currency__in=["", self.currency.code])
        return {
            each.name: {"name": each.name, "currency": each.currency, "rows": each.rows} for each in tables
        }

    @cached_property
    def categories(self) -> dict[str, str]:
        """With those that have prizes here, though the club has since struck them off."""
        names = side_rankings(self.subject.club)
        keys = [each["category"] for each in self.terms.category_prizes]
        keys += self.subject.prizes_in_kind.exclude(category="").values_list("category", flat=True)
        return names | {key: key for key in keys if key not in names}

    def _choice(self, name: str) -> str:
        table = getattr(self.terms, name)
        if table is None or not table["name"]:
            return ""
        return str(table["name"]) if table in self.saved.values() else _KEPT

    def prepare(self) -> None:
        super().prepare()
        for name in ("event_prizes", "series_prizes"):
            tables = {key: (key, table) for key, table in self.saved.items()}
            if self._choice(name) == _KEPT:
                kept = getattr(self.terms, name)
                tables[_KEPT] = (gettext("%(name)s, as it was") % kept, kept)
            self.rows(name).offer(tables, "–")
            if not tables:
                self.fields[name].widget = forms.HiddenInput()
        for field in self.fields.values():
            if isinstance(field, CategoryPrizesField | GoodsField):
                field.offer(self.categories)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        write = partial(typed, currency=self.currency)
        own = self.fields["money"]
        assert isinstance(own, OwnPrizesField)
        return {
            "money": own.written(self.terms.event_prizes),
            "event_prizes": self._choice("event_prizes"),
            "series_prizes": self._choice("series_prizes"),
            "series_percent": self.terms.series_percent,
            "rounding": write(self.terms.rounding) if self.terms.rounding > 1 else "",
            "goods": [
                f"{self.categories[each.category]}: {each.text}" if each.category else each.text
                for each in self.subject.prizes_in_kind.all()
            ],
            "goods_after_money": self.terms.goods_after_money,
            "category_prizes": [
                CategoryPrizesField.line(self.categories[each["category"]], each["prizes"], write)
                for each in self.terms.category_prizes
            ],
            "one_prize_each": self.terms.one_prize_each,
        }

    def perform(self, **values: Any) -> Step:
        # Where both are given, the one that is new replaces the other.
        given = [each for each in (values.pop("money"), values["event_prizes"]) if each]
        new = [each for each in given if each != self.terms.event_prizes]
        if len(new) > 1:
            raise RuleError(
                "two-tables", phrases.gettext("Type the prize money or choose a table, not both."), "money"
            )
        values["event_prizes"] = next(iter(new or given), None)
        values["rounding"] = values["rounding"] or 1
        return bookkeeping.prizes_set(**self.context, **values)

    def back_url(self) -> str:
        return reverse("money-prizes", args=[self.subject.slug])


class ClearMoney(MoneyAction, PlainAction):
    key = "clear-money"
    title = _("Clear the fees and prizes")
    explanation = _("They can then be set afresh, in the club's present currency.")
    button = _("Clear")
    service = bookkeeping.terms_clear


class SetConcession(MoneyAction, PlainAction):
    key = "set-concession"
    title = _("Play free, or for no prize")
    button = _("Save")
    service = bookkeeping.concession_set

    player = EntrantField(label=_("Player"))
    plays_free = forms.BooleanField(label=_("Plays free: no entry fee, stake or lost games"), required=False)
    no_prize = forms.BooleanField(label=_("Plays for no prize: the next player moves up"), required=False)
    guest = forms.BooleanField(label=_("Pays the guests' rate"), required=False)
    excused = forms.BooleanField(
        label=_("Is excused for the evenings missed before this one"), required=False
    )

    def prepare(self) -> None:
        super().prepare()
        if not self.terms.guest_rate:
            del self.fields["guest"]
        if not missed_before(self.subject, self.currency.code):
            del self.fields["excused"]

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        entrant = self.given_entrant(given)
        if entrant is None:
            return {}
        granted = Concession.objects.filter(entrant=entrant).first() or Concession()
        flags = {name: getattr(granted, name) for name in ("plays_free", "no_prize", "excused")}
        return flags | {"guest": Account(entrant, granted).guest}


TERMS_ACTIONS: list[type[TournamentAction]] = [SetFees, SetPrizes, ClearMoney, SetConcession]
