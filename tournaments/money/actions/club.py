"""The club's currency and its prize tables."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import NameField, RowField
from tournaments.money.actions.fields import CurrencyField, PrizeRowsField
from tournaments.money.queries.currency import club_currency, percent, typed
from tournaments.money.services import bookkeeping
from tournaments.money_rules.amounts import CURRENCIES

_USUAL_ROWS = ["4: 100", "8: 60; 40", "12: 50; 30; 20", "20: 40; 25; 15; 12; 8"]


class ClubMoneyAction(ClubAction):
    def back_url(self) -> str:
        return reverse("club-money")


class SetCurrency(ClubMoneyAction):
    key = "set-currency"
    title = _("The club's currency")
    explanation = _("An event whose fees or prizes are set already keeps its currency.")
    button = _("Save")

    currency = CurrencyField()

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"currency": club_currency(self.subject.pk).code}

    def perform(self, **values: Any) -> Step:
        return bookkeeping.currency_set(club=self.subject, actor=self.actor, **values)


class SavePrizeTable(ClubMoneyAction):
    key = "save-prize-table"
    title = _("Save a prize table")
    explanation = _("It replaces a table of the same name. Events that use the old one keep it.")
    button = _("Save")

    name = NameField(label=_("Name"))
    kind = forms.ChoiceField(
        label=_("The prizes are"),
        choices=[("percent", _("Percentages of the pot")), ("fixed", _("Fixed sums"))],
        initial="percent",
        widget=forms.RadioSelect,
    )
    sizes = PrizeRowsField(
        label=_("Prizes by size of field"),
        help_text=_(
            "One line for each size. “8: 60; 40” means: from 8 players on, 60 for first and 40 for second."
        ),
    )

    def prepare(self) -> None:
        self.currency = club_currency(self.subject.pk)
        field = self.fields["sizes"]
        assert isinstance(field, PrizeRowsField)
        field.currency, field.fixed = self.currency, self.data.get("kind") == "fixed"

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        table = next(
            (each for each in self.subject.prize_tables.all() if each.name == given.get("name")), None
        )
        if table is None:
            return {"kind": "percent", "sizes": _USUAL_ROWS}
        write = partial(typed, currency=CURRENCIES[table.currency]) if table.currency else percent
        return {
            "kind": "fixed" if table.currency else "percent",
            "sizes": [PrizeRowsField.line(row["players"], row["prizes"], write) for row in table.rows],
        }

    def perform(self, **values: Any) -> Step:
        return bookkeeping.prize_table_save(
            club=self.subject,
            actor=self.actor,
            name=values["name"],
            currency=self.currency.code if values["kind"] == "fixed" else "",
            rows=sorted(values["sizes"], key=lambda row: row["players"]),
        )


class DeletePrizeTable(ClubMoneyAction):
    key = "delete-prize-table"
    title = _("Delete a prize table")
    explanation = _("Events that use it keep their prizes.")
    button = _("Delete")

    name = RowField(label=_("Name"))

    def prepare(self) -> None:
        self.rows("name").offer(
            {table.name: (table.name, table) for table in self.subject.prize_tables.all()}
        )

    def perform(self, **values: Any) -> Step:
        return bookkeeping.prize_table_delete(club=self.subject, actor=self.actor, table=values["name"])


CLUB_ACTIONS: list[type[ClubAction]] = [SetCurrency, SavePrizeTable, DeletePrizeTable]
