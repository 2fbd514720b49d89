"""What the desk can do about an event's money."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Role
from scorekeeper.engines import phrases
from scorekeeper.people.queries.categories import category_names
from scorekeeper.web.fields import NumberField, RowField
from tournaments.events.actions.base import EntrantField, PlainAction, TournamentAction, table_field
from tournaments.events.models import MAX_SERIES
from tournaments.money.actions.fields import AmountField, AmountsField, CategoryPrizesField, MoneyField
from tournaments.money.models import Concession, Destination, Purpose, Terms
from tournaments.money.queries.accounts import terms_of
from tournaments.money.queries.currency import typed
from tournaments.money.services import bookkeeping
from tournaments.money_rules.amounts import CURRENCIES, Currency

# Stands for the event's copy of a prize table that the club has since changed or deleted.
_KEPT = "(kept)"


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

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        stored = {name: getattr(self.terms, name) for name in self.fields}
        sums = {
            name: typed(stored[name], self.currency) if stored[name] else ""
            for name in ("entry_fee", "stake")
        }
        return stored | sums | {"lost_games": [typed(each, self.currency) for each in self.terms.lost_games]}

    def perform(self, **values: Any) -> Step:
        values |= {name: values[name] or 0 for name in ("entry_fee", "stake")}
        return bookkeeping.terms_set(**self.context, text=phrases.gettext("The fees are set."), **values)


class SetPrizes(MoneyAction):
    key = "set-prizes"
    title = _("Set the prizes")
    explanation = _("Fixed sums come off the pot first. Percentages share the rest.")
    button = _("Save")

    event_prizes = RowField(label=_("Prize table for the event"), required=False)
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
    category_prizes = CategoryPrizesField(label=_("Category prizes"), required=False)
    one_prize_each = forms.BooleanField(
        label=_("A category prize passes over those who have a prize for the event"), required=False
    )

    @cached_property
    def saved(self) -> dict[str, dict[str, Any]]:
        tables = self.subject.club.prize_tables.filter(currency__in=["", self.currency.code])
        return {
            each.name: {"name": each.name, "currency": each.currency, "rows": each.rows} for each in tables
        }

    @cached_property
    def categories(self) -> dict[str, str]:
        """With those that have prizes here, though the club has since struck them off."""
        names = category_names(self.subject.club)
        return names | {
            key: key for each in self.terms.category_prizes if (key := each["category"]) not in names
        }

    def _choice(self, name: str) -> str:
        table = getattr(self.terms, name)
        if table is None:
            return ""
        return str(table["name"]) if table in self.saved.values() else _KEPT

    def prepare(self) -> None:
        super().prepare()
        for name in ("event_prizes", "series_prizes"):
            tables = {key: (key, table) for key, table in self.saved.items()}
            if self._choice(name) == _KEPT:
                kept = getattr(self.terms, name)
                tables[_KEPT] = (gettext("%(name)s, as it was") % kept, kept)
            self.rows(name).offer(tables, gettext("No prizes"))
        field = self.fields["category_prizes"]
        assert isinstance(field, CategoryPrizesField)
        field.offer(self.categories)
        field.help_text = gettext("Fixed sums, one category a line, such as “%(example)s”.") % vars(field)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        write = partial(typed, currency=self.currency)
        return {
            "event_prizes": self._choice("event_prizes"),
            "series_prizes": self._choice("series_prizes"),
            "series_percent": self.terms.series_percent,
            "rounding": write(self.terms.rounding),
            "category_prizes": [
                CategoryPrizesField.line(self.categories[each["category"]], each["prizes"], write)
                for each in self.terms.category_prizes
            ],
            "one_prize_each": self.terms.one_prize_each,
        }

    def perform(self, **values: Any) -> Step:
        values["rounding"] = values["rounding"] or 1
        return bookkeeping.terms_set(**self.context, text=phrases.gettext("The prizes are set."), **values)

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

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        entrant = self.given_entrant(given)
        granted = Concession.objects.filter(entrant=entrant).first() if entrant else None
        return {"plays_free": granted.plays_free, "no_prize": granted.no_prize} if granted else {}


class PaymentAction(MoneyAction):
    role = Role.DESK

    player = EntrantField(label=_("Player"), required=False, help_text=_("Empty means everybody."))
    purpose = forms.ChoiceField(
        label=_("For"), choices=[("", _("All fees")), *Purpose.choices], required=False
    )
    series = NumberField(label=_("Series"), min_value=0, max_value=MAX_SERIES, required=False)
    table = table_field(required=False)
    expected = forms.IntegerField(
        widget=forms.HiddenInput,
        required=False,
        help_text=_("Refuses unless the sum is this many cents; below zero for money that goes out."),
    )

    def expected_once(self, values: Mapping[str, Any]) -> int | None:
        """A page that is refused has said so, and may then be sent again."""
        self.data = {name: self.data.get(name) for name in self.fields if name != "expected"}
        expected: int | None = values["expected"]
        return expected

    def selection(self, values: Mapping[str, Any]) -> bookkeeping.Selection:
        if values["purpose"] == Purpose.PRIZE and not self.actor.is_organiser:
            raise PermissionDenied(gettext("Only an organiser can do this."))
        return bookkeeping.Selection(values["purpose"], values["series"], values["table"], values["player"])


class Pay(PaymentAction):
    key = "pay"
    title = _("Note a payment")
    explanation = _(
        "One player settles what is open, either way. From several, only what they owe is collected."
    )
    button = _("Paid")
    paid_already = False

    refunds = forms.BooleanField(
        label=_("Only refunds: fees that are paid back, or prizes that are handed back"), required=False
    )

    def perform(self, **values: Any) -> Step | None:
        step = bookkeeping.payments_note(
            **self.context,
            selection=self.selection(values),
            refunds=values["refunds"],
            expected=self.expected_once(values),
        )
        self.paid_already = step is None
        return step

    def notice(self) -> str:
        return gettext("That was paid already, so take no money for it.") if self.paid_already else ""

    def answer(self) -> dict[str, object]:
        return {"message": self.notice()} if self.paid_already else {}


class TakeBackPayments(PaymentAction):
    key = "take-back-payments"
    title = _("Take payments back")
    explanation = _("For a tick in the wrong place. Only the last tick is taken back.")
    button = _("Take back")

    def perform(self, **values: Any) -> Step:
        return bookkeeping.payments_take_back(
            **self.context, selection=self.selection(values), expected=self.expected_once(values)
        )


ACTIONS: list[type[TournamentAction]] = [SetFees, SetPrizes, ClearMoney, SetConcession, Pay, TakeBackPayments]
