"""A casual table that plays for a stake."""

from dataclasses import dataclass
from fractions import Fraction

from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _
from rest_framework.request import Request

from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.queries.access import visit_to_read
from scorekeeper.web.forms import Form
from tournaments.money.actions.fields import CurrencyField, StakeField
from tournaments.money.queries.currency import club_currency
from tournaments.money_rules.amounts import CURRENCIES, Currency
from tournaments.money_rules.fees import table_gains, transfers


@dataclass(frozen=True)
class Settlement:
    currency: Currency
    gains: list[tuple[Seat, int]]
    # Who pays, who is paid, and how much.
    payments: list[tuple[Seat, Seat, int]]


def casual_sheet(request: HttpRequest | Request, key: str) -> Sheet:
    """A tournament's table pays its fees at the desk."""
    visit = visit_to_read(request, key)
    if visit.event_table:
        raise Http404
    return visit.sheet


class StakeForm(Form):
    stake = StakeField(
        label=_("Stake for a point, in cents"),
        help_text=_("1/4 or 0.25 is a quarter of a cent. If you play for yen, this is in yen."),
    )
    currency = CurrencyField(required=False)

    def settle(self, sheet: Sheet) -> Settlement:
        stake: Fraction = self.cleaned_data["stake"]
        currency = CURRENCIES.get(self.cleaned_data["currency"]) or club_currency(sheet.club_id)
        seats = sheet.seat_list
        gains = table_gains([seat.total for seat in seats], stake)
        payments = [(seats[each.payer - 1], seats[each.payee - 1], each.amount) for each in transfers(gains)]
        return Settlement(currency, list(zip(seats, gains, strict=True)), payments)
