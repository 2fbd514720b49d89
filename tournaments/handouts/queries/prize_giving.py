"""The list for the ceremony, in the order in which it is read out: the winner comes last."""

from itertools import groupby

from django.utils.translation import gettext as _

from tournaments.handouts.queries.printing import NothingToPrint, tournament_of
from tournaments.money.queries.accounts import Accounts
from tournaments.money.queries.prize_list import Prize
from tournaments.money.queries.shapes import PrizeAnswer
from tournaments.money_rules.prizes import EVENT
from tournaments.reports.models import Format, Report
from tournaments.reports.queries.documents import Column, Document, Section, Value

_LINE_TO_SIGN = "_" * 19


def _in_order(prizes: list[Prize]) -> list[list[Prize]]:
    """By ranking: the series, then categories and teams, then the event."""
    rankings = [
        list(group)[::-1] for _key, group in groupby(prizes, lambda each: (each.series, each.category))
    ]
    return sorted(rankings, key=lambda each: (each[0].series == EVENT, not each[0].category))


def _section(accounts: Accounts, rankings: list[list[Prize]], *, on_paper: bool) -> Section:
    """Open fees stand beside a player's first prize, to be settled then. Empty columns are left out."""
    owed = {key: account.fees.open for key, account in accounts.by_entrant.items()}

    def money(amount: int) -> Value:
        return accounts.currency.decimal(amount) if amount else None

    rows: list[list[Value]] = [
        [
            prize.title if len(rankings) > 1 else None,
            prize.place,
            f"{prize.line.name} ({prize.line.detail})"
            if prize.winner and prize.line.detail
            else prize.line.name,
            prize.line.score.points,
            prize.goods,
            money(prize.amount),
            money(max(owed.pop(prize.winner.pk, 0), 0)) if prize.winner else None,
        ]
        for prizes in rankings
        for prize in prizes
        if prize.line
    ]
    columns = [
        Column(_("Ranking")),
        Column(_("Place"), numeric=True, strong=True),
        Column(_("Name"), wide=True),
        Column(_("Points"), numeric=True),
        Column(_("Prize in kind")),
        Column(accounts.currency.symbol, numeric=True, strong=True),
        Column(_("Still owed"), numeric=True),
    ]
    kept = [index for index in range(len(columns)) if any(row[index] not in (None, "") for row in rows)]
    provisional = any(prize.provisional for prizes in rankings for prize in prizes)
    return Section(
        _("Prize-giving"),
        [*(columns[index] for index in kept), Column(_("Signature"), wide=True)],
        [[*(row[index] for index in kept), _LINE_TO_SIGN if on_paper else None] for row in rows],
        [_("Not all lists are in, so prizes may change.")] * provisional,
    )


def prize_giving(report: Report) -> Document:
    # It is read out before held-back results are released, and names everybody.
    report.internal = True
    report.save(update_fields=["internal"])
    tournament = tournament_of(report)
    accounts = Accounts(tournament)
    rankings = _in_order([prize for prize in accounts.prizes if prize.line])
    if not rankings:
        raise NothingToPrint(_("Nobody has won a prize yet. Prizes are set under “Money”."))
    prizes = [prize for each in rankings for prize in each]
    return Document(
        title=tournament.name,
        club=tournament.club.name,
        date=tournament.date,
        status=_("Prize-giving"),
        sections=[_section(accounts, rankings, on_paper=report.format in (Format.PDF, Format.HTML))],
        as_json=lambda: {
            "prizes": PrizeAnswer(prizes, many=True, context={"currency": accounts.currency}).data
        },
    )
