"""Money that changes hands at the desk."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Role
from scorekeeper.web.fields import NameField, NumberField, RowField
from tournaments.events.actions.base import EntrantField, PlainAction, TournamentAction, table_field
from tournaments.events.models import MAX_SERIES
from tournaments.money.actions.desk import MoneyAction
from tournaments.money.actions.fields import AmountField
from tournaments.money.models import TEXT_LENGTH, CashKind, Purpose
from tournaments.money.queries.currency import shown
from tournaments.money.queries.selection import NET, Selection
from tournaments.money.services import bookkeeping, payments


class TillAction(MoneyAction):
    """A desk helper handles the fees, and no prizes."""

    role = Role.DESK

    def allowed(self, purpose: str) -> str:
        if purpose in (Purpose.PRIZE, NET) and not self.actor.is_organiser:
            raise PermissionDenied(gettext("Only an organiser can do this."))
        return purpose


class Tick(TillAction):
    """A button that says its sum."""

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


class Admit(Tick):
    key = "admit"
    title = _("Check in and collect the entry fee")
    button = _("Check in")

    player = EntrantField(label=_("Player"))

    def perform(self, **values: Any) -> Step | None:
        expected = self.expected_once(values)
        return self.outcome(
            payments.entrant_admit(**self.context, entrant=values["player"], expected=expected)
        )

    def notice(self) -> str:
        return gettext("That was paid already, so take no money for it.") if self.changed_nothing else ""

    def back_url(self) -> str:
        return reverse("money-entry", args=[self.subject.slug])


class PaymentAction(Tick):
    player = EntrantField(label=_("Player"), required=False, help_text=_("Empty means everybody."))
    purpose = forms.ChoiceField(
        label=_("For"),
        choices=[("", _("All fees")), *Purpose.choices, (NET, _("Fees and prizes, net"))],
        required=False,
    )
    series = NumberField(label=_("Series"), min_value=0, max_value=MAX_SERIES, required=False)
    table = table_field(required=False)

    def selection(self, values: Mapping[str, Any]) -> Selection:
        return Selection(self.allowed(values["purpose"]), values["series"], values["table"], values["player"])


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
        step = payments.payments_note(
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
        return payments.payments_take_back(
            **self.context, selection=self.selection(values), expected=self.expected_once(values)
        )


class PayPart(TillAction):
    key = "pay-part"
    title = _("Note a part payment")
    explanation = _("It counts towards what is open with this player. The rest stays open.")
    button = _("Paid")

    player = EntrantField(label=_("Player"))
    amount = AmountField(label=_("Amount"), above_zero=True)
    prize = forms.BooleanField(label=_("It is part of a prize"), required=False)

    def prepare(self) -> None:
        super().prepare()
        if not self.actor.is_organiser:
            self.fields["prize"].widget = forms.HiddenInput()

    def perform(self, **values: Any) -> Step:
        purpose = self.allowed(Purpose.PRIZE if values["prize"] else "")
        return payments.part_payment_note(
            **self.context, entrant=values["player"], purpose=purpose, amount=values["amount"]
        )


class CashAction(MoneyAction, PlainAction):
    def back_url(self) -> str:
        return reverse("money-cash", args=[self.subject.slug])


class AddCashEntry(CashAction):
    key = "add-cash-entry"
    title = _("Other income or costs")
    button = _("Save")
    service = bookkeeping.cash_entry_add

    text = NameField(label=_("What for"), max_length=TEXT_LENGTH)
    amount = AmountField(label=_("Amount"), above_zero=True)
    kind = forms.ChoiceField(
        label=_("It is"), choices=CashKind, initial=CashKind.COST, widget=forms.RadioSelect
    )
    pot = forms.BooleanField(label=_("It goes into the pot, or is paid from it"), required=False)


class RemoveCashEntry(CashAction):
    key = "remove-cash-entry"
    title = _("Remove income or a cost")
    button = _("Remove")
    service = bookkeeping.cash_entry_remove

    entry = RowField(label=_("Item"))

    def prepare(self) -> None:
        self.rows("entry").offer(
            {
                each.pk: (f"{each.text}: {shown(each.into_box, self.currency)}", each)
                for each in self.subject.cash_entries.all()
            }
        )


PAYMENT_ACTIONS: list[type[TournamentAction]] = [
    Admit,
    Pay,
    PayPart,
    TakeBackPayments,
    AddCashEntry,
    RemoveCashEntry,
]
