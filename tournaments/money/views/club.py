"""The club's currency and prize tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from tournaments.money.models import PrizeTable
from tournaments.money.queries.currency import club_currency, percent, shown
from tournaments.money_rules.amounts import CURRENCIES


def _prize(figure: int, table: PrizeTable) -> str:
    return shown(figure, CURRENCIES[table.currency]) if table.currency else f"{percent(figure)}\N{NBSP}%"


@require_safe
@signed_in(Role.ORGANISER)
def club_money(request: HttpRequest, member: Member) -> HttpResponse:
    tables = [
        (table, [(row["players"], [_prize(each, table) for each in row["prizes"]]) for row in table.rows])
        for table in member.club.prize_tables.all()
    ]
    return render(request, "money/club.html", {"currency": club_currency(member.club_id), "tables": tables})
