"""The desk's tab: who owes what, table by table, and who wins what."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.live import Context, live_page
from tournaments.events.models import MAX_SERIES, Attendance, Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.money.models import Purpose
from tournaments.money.queries.accounts import Account, Accounts, Bill, Item
from tournaments.money.queries.cash_sheets import warnings
from tournaments.money.queries.currency import club_currency
from tournaments.money.queries.prize_list import Prize, contest_title
from tournaments.money.queries.selection import NET, Selection


def desk_context(accounts: Accounts) -> Context:
    """A series that no longer counts keeps its tab while there are payments for it."""
    numbers = {series.number for series in accounts.standings.series}
    return {
        "tournament": accounts.tournament,
        "section": "money",
        "accounts": accounts,
        "currency": accounts.currency,
        "series_numbers": sorted(numbers | {item.series for item in accounts.of(Purpose.SERIES).items}),
    }


def _page(
    request: HttpRequest,
    tournament: Tournament,
    tab: str | int,
    part: str,
    more: Callable[[Accounts], Context],
) -> HttpResponse:
    def context() -> Context:
        accounts = Accounts(tournament)
        return desk_context(accounts) | {"tab": tab, "warnings": warnings(accounts)} | more(accounts)

    return live_page(request, tournament.stamp, "money/desk.html", f"money/{part}.html", context)


@require_safe
@at_the_desk(Role.DESK)
def players(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    """An organiser settles a player's fees and prizes at once."""
    selection = Selection(NET if member.is_organiser else "")

    def context(accounts: Accounts) -> Context:
        return {
            "other_currency": accounts.currency != club_currency(tournament.club_id),
            "purpose": selection.purpose,
            "rows": [(account, selection.bill_of(account)) for account in accounts.players],
            "everybody": selection.bill(accounts),
        }

    return _page(request, tournament, "players", "players", context)


@require_safe
@at_the_desk(Role.DESK)
def entry_fees(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    def context(accounts: Accounts) -> Context:
        rows = []
        for account in accounts.players:
            bill = account.fees.of(Purpose.ENTRY)
            awaited = account.entrant.attendance == Attendance.EXPECTED and not tournament.finished
            if bill.items or awaited:
                rows.append((account, bill, awaited, account.advance or max(bill.open, 0)))
        awaited_count = sum(awaited for _account, _bill, awaited, _to_pay in rows)
        return {"everybody": accounts.of(Purpose.ENTRY), "rows": rows, "awaited_count": awaited_count}

    return _page(request, tournament, "entry", "entry_fees", context)


def _rows(items: list[Item]) -> list[tuple[Item, Bill]]:
    return [(item, Bill([item])) for item in items]


@require_safe
@at_the_desk(Role.DESK)
def series(request: HttpRequest, member: Member, tournament: Tournament, number: int) -> HttpResponse:
    def context(accounts: Accounts) -> Context:
        tables = defaultdict(list)
        for item in sorted(accounts.of(Purpose.SERIES).items, key=lambda item: (item.table or 0, item.seat)):
            if item.series == number and (item.table or item.paid):
                tables[item.table].append(item)
        return {
            "tables": [(table, Bill(items), _rows(items)) for table, items in tables.items()],
            "everybody": Selection(Purpose.SERIES, number).bill(accounts),
        }

    if not 1 <= number <= MAX_SERIES:
        raise Http404
    return _page(request, tournament, number, "series", context)


@dataclass
class Payout:
    """All that one player wins in the event, or in one series, each prize with their part of its money.

    Without an account, nobody has won it yet.
    """

    series: int
    account: Account | None
    prizes: list[tuple[Prize, int]] = field(default_factory=list)

    @cached_property
    def _net(self) -> Bill:
        return Selection(NET, self.series).bill_of(self.account) if self.account else Bill()

    @property
    def purpose(self) -> str:
        """Fees that are open are set against the prize, and a tick that did so is taken back whole."""
        prizes, fees = self._net.prizes, self._net.fees
        set_off = {each.purpose == Purpose.PRIZE for each in self._net.last_tick} == {True, False}
        return NET if (fees.open if prizes.open else set_off) else Purpose.PRIZE

    @property
    def last_tick_is_a_fee(self) -> bool:
        return all(each.purpose != Purpose.PRIZE for each in self.bill.last_tick)

    @property
    def bill(self) -> Bill:
        return self._net if self.purpose == NET else self._net.prizes


def _payouts(accounts: Accounts) -> Context:
    contests: dict[int, list[Payout]] = defaultdict(list)
    won: dict[tuple[int, int], Payout] = {}

    def payout(series: int, key: int) -> Payout:
        if (series, key) not in won:
            won[series, key] = Payout(series, accounts.by_entrant[key])
            contests[series].append(won[series, key])
        return won[series, key]

    for prize in accounts.prizes:
        if prize.line is None:
            contests[prize.series].append(Payout(prize.series, None, [(prize, prize.amount)]))
        for taker, share in prize.shares:
            payout(prize.series, taker.pk).prizes.append((prize, share))
    # A correction can take away a prize that has been paid.
    for item in accounts.of(Purpose.PRIZE).items:
        if item.paid:
            payout(item.series, item.entrant.pk)
    return {"contests": [(number, contest_title(number), each) for number, each in sorted(contests.items())]}


@require_safe
@at_the_desk(Role.ORGANISER)
def prizes(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return _page(request, tournament, "prizes", "prizes", _payouts)
