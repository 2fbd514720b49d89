"""The line of a printed list in which its keeper notes the fees that they collect at the table."""

from django.utils.translation import gettext as _

from tournaments.events.models import Series, Table
from tournaments.money.models import Purpose
from tournaments.money.queries.accounts import Accounts, terms_of
from tournaments.money.queries.currency import shown, shown_scale, typed
from tournaments.money_rules.amounts import CURRENCIES


class ListFees:
    """Only `filled` lists have figures."""

    def __init__(self, series: Series, *, filled: bool) -> None:
        self.terms = terms_of(series.tournament)
        self.currency = CURRENCIES[self.terms.currency]
        self.charged = series.engine.counts_games and bool(
            self.terms.charges_lost_games or self.terms.passed_deal
        )
        items = Accounts(series.tournament).of(Purpose.SERIES).items if self.charged and filled else []
        self.figures = {
            (item.table, item.seat): typed(item.due - item.stake, self.currency)
            for item in items
            if item.series == series.number and item.lost is not None
        }

    def line(self, table: Table | None, seats: int) -> dict[str, object] | None:
        if not self.charged:
            return None
        return {
            "label": _("Fees for lost games (%(currency)s)") % {"currency": self.currency.symbol},
            "figures": [
                self.figures.get((table.number if table else None, seat)) for seat in range(1, seats + 1)
            ],
            "rates": " ".join(self._rates()),
        }

    def _rates(self) -> list[str]:
        terms, currency = self.terms, self.currency
        rates = [
            (_("Lost games"), terms.lost_games and shown_scale(terms.lost_games, currency)),
            (_("Guests"), terms.guest_lost_games and shown_scale(terms.guest_lost_games, currency)),
            (_("A passed deal, from each"), terms.passed_deal and shown(terms.passed_deal, currency)),
        ]
        return [f"{label}: {rate}" for label, rate in rates if rate]
