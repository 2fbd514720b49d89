"""A casual table that plays for a stake."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _
from rest_framework.request import Request

from scorekeeper.base.names import told_apart
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.access import visit_to_read
from scorekeeper.web.forms import Form
from tournaments.money.actions.fields import AmountField, CurrencyField, StakeField
from tournaments.money.queries.currency import club_currency
from tournaments.money_rules.amounts import CURRENCIES, Currency
from tournaments.money_rules.fees import capped, gains_by_deal, table_gains, transfers


@dataclass(frozen=True)
class Party:
    number: int
    name: str
    total: int


@dataclass(frozen=True)
class Settlement:
    currency: Currency
    gains: list[tuple[Party, int]]
    # Who pays, who is paid, and how much.
    payments: list[tuple[Party, Party, int]]
    is_capped: bool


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
    cap = AmountField(
        label=_("The most that one player pays"),
        help_text=_("Such as 5 for five euros. Left empty, there is no limit."),
        required=False,
    )
    currency = CurrencyField(required=False)

    def __init__(self, data: Mapping[str, Any] | None, sheet: Sheet) -> None:
        usual = club_currency(sheet.club_id)
        super().__init__(data, initial={"currency": usual.code})
        self.sheet = sheet
        self.money = CURRENCIES.get((data or {}).get("currency", ""), usual)
        cap = self.fields["cap"]
        assert isinstance(cap, AmountField)
        cap.currency = self.money

    def settle(self) -> Settlement:
        full, cap = self._gains(), self.cleaned_data["cap"]
        gains = full if cap is None else capped(full, cap)
        named = zip(self.sheet.seat_list, told_apart(self.sheet.names), strict=True)
        seats = [Party(seat.number, name, seat.total) for seat, name in named]
        payments = [(seats[each.payer - 1], seats[each.payee - 1], each.amount) for each in transfers(gains)]
        return Settlement(self.money, list(zip(seats, gains, strict=True)), payments, gains != full)

    def _gains(self) -> list[int]:
        sheet, stake = self.sheet, self.cleaned_data["stake"]
        if sheet.from_paper or "changes" not in sheet.contents:
            return table_gains([seat.total for seat in sheet.seat_list], stake)
        rows = score_record(sheet.record).rows
        deals = [{seat: row.scored.points[seat - 1] for seat in row.position.present} for row in rows]
        return gains_by_deal(deals, len(sheet.seat_list), stake)
