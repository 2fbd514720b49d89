"""The desk's tab: who owes what, table by table, and who wins what."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.live import Context, live_page
from tournaments.events.models import MAX_SERIES, Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.money.models import Purpose
from tournaments.money.queries.accounts import Accounts, Bill, Item
from tournaments.money.queries.cash_sheets import warnings
from tournaments.money.queries.currency import club_currency
from tournaments.money.queries.prize_list import Prize, contest_title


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
    return _page(
        request,
        tournament,
        "players",
        "players",
        lambda accounts: {
            "other_currency": accounts.currency != club_currency(tournament.club_id),
            "everybody": accounts.fees,
        },
    )


@require_safe
@at_the_desk(Role.DESK)
def entry_fees(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    def context(accounts: Accounts) -> Context:
        rows = []
        for account in accounts.players:
            bill = Bill([item for item in account.fees.items if item.purpose == Purpose.ENTRY])
            if bill.items or account.advance:
                rows.append((account, bill))
        return {"everybody": accounts.of(Purpose.ENTRY), "rows": rows}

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
        return {"tables": [(table, Bill(items), _rows(items)) for table, items in tables.items()]}

    if not 1 <= number <= MAX_SERIES:
        raise Http404
    return _page(request, tournament, number, "series", context)


@dataclass(frozen=True)
class Payout:
    """All that one player wins in the event, or in one series. Without an item, nobody has won it yet."""

    prizes: list[Prize]
    item: Item | None

    @property
    def bill(self) -> Bill:
        return Bill([self.item] if self.item else [])


def _payouts(accounts: Accounts) -> Context:
    items = {(item.series, item.entrant.pk): item for item in accounts.of(Purpose.PRIZE).items}
    contests: dict[int, list[Payout]] = defaultdict(list)
    won: dict[tuple[int, int], Payout] = {}
    for prize in accounts.prizes:
        if prize.winner is None:
            contests[prize.series].append(Payout([prize], None))
        elif (key := (prize.series, prize.winner.pk)) in won:
            won[key].prizes.append(prize)
        else:
            won[key] = Payout([prize], items[key])
            contests[prize.series].append(won[key])
    # A correction can take away a prize that has been paid.
    for key, item in items.items():
        if key not in won and item.paid:
            contests[item.series].append(Payout([], item))
    return {"contests": [(number, contest_title(number), each) for number, each in sorted(contests.items())]}


@require_safe
@at_the_desk(Role.ORGANISER)
def prizes(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return _page(request, tournament, "prizes", "prizes", _payouts)
