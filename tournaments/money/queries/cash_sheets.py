"""The cash sheets of an evening and of a season, the same on a page and in a file."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from tournaments.money.models import Purpose
from tournaments.money.queries.accounts import Account, Accounts, Cash, Debts
from tournaments.money.queries.currency import shown
from tournaments.money.queries.prize_list import unclaimed
from tournaments.money.queries.shapes import cash_json
from tournaments.money_rules.amounts import Currency
from tournaments.reports.queries.documents import Column, Document, Section, Value


def warnings(accounts: Accounts) -> list[str]:
    texts = [
        _("Series %(series)s, table %(table)s: the lost games are unknown, so none is charged.")
        % {"series": series, "table": table}
        for series, table in accounts.unknown_losses
    ]
    texts += [
        _("Series %(series)s, table %(table)s: the passed deals are unknown, so none is charged.")
        % {"series": series, "table": table}
        for series, table in accounts.unknown_passed_deals
    ]
    if held := sum(item.paid for item in accounts.items if item.refundable):
        text = _(
            "%(amount)s are paid in advance, and count for the prizes once those players are checked in."
        )
        texts.append(text % {"amount": shown(held, accounts.currency)})
    texts += [
        _("Nobody is there to win the prizes for “%(ranking)s”.") % {"ranking": title}
        for title in unclaimed(accounts.terms, accounts.prizes)
    ]
    if accounts.cash.shortfall:
        amount = shown(accounts.cash.shortfall, accounts.currency)
        texts.append(
            _("The fixed prizes exceed the pot by %(amount)s, which the club pays.") % {"amount": amount}
        )
    return texts


def numeric_columns(*headings: str) -> list[Column]:
    return [Column(heading, numeric=True) for heading in headings]


def as_decimals(amounts: Iterable[int], currency: Currency) -> list[Value]:
    return [currency.decimal(amount) for amount in amounts]


def _totals(rows: Sequence[Sequence[int]], currency: Currency) -> list[Value]:
    return as_decimals(map(sum, zip(*rows, strict=True)), currency)


def summary_section(title: str, cash: Cash, currency: Currency, notes: list[str]) -> Section:
    """Two ways to the same figure: from what is owed, and from what is in the box."""

    def if_any(*lines: tuple[str, int]) -> list[tuple[str, int | None, int | None]]:
        return [(label, amount, None) for label, amount in lines if amount]

    others = if_any((_("Other income"), cash.income), (_("Other costs"), -cash.costs))
    lines = [
        (_("Entry fees"), cash.entry_fees, None),
        (_("Stakes"), cash.stakes, None),
        (_("Lost games"), cash.lost_games, None),
        *if_any((_("Passed deals"), cash.passed_deals), (_("Missed evenings"), cash.absences)),
        (_("Prizes"), -cash.prizes, None),
        *others,
        (_("For the club"), None, cash.for_club),
        (_("Received"), cash.received, None),
        (_("Prizes paid out"), -cash.paid_out, None),
        *others,
        *if_any((_("Put into the box"), cash.put_in), (_("Not in the box"), -cash.taken_out)),
        (_("In the cash box"), None, cash.in_box),
        (_("Still to collect"), cash.to_collect, None),
        (_("To pay back"), -cash.to_pay_back, None),
        (_("Prizes still to pay"), -cash.prizes_to_pay, None),
        *if_any((_("Prizes to get back"), cash.prizes_to_get_back)),
        (_("In the cash box when all is paid"), None, cash.in_box_when_settled),
    ]
    rows: list[list[Value]] = [
        [label, *(None if amount is None else currency.decimal(amount) for amount in amounts)]
        for label, *amounts in lines
    ]
    columns = [
        Column(_("Item"), wide=True),
        *numeric_columns(_("Amount")),
        Column(_("Total"), True, strong=True),
    ]
    pot = _("The pot holds %(amount)s.") if others else _("Of the fees, %(amount)s go to the pot.")
    return Section(title, columns, rows, [pot % {"amount": shown(cash.pot, currency)}, *notes])


def _figures(account: Account, *, with_others: bool) -> list[int]:
    fees = account.fees
    entry = fees.of(Purpose.ENTRY).due
    others = fees.of(Purpose.ABSENCE).due + sum(item.for_passed for item in fees.items)
    stakes = sum(item.stake for item in fees.items)
    due = [entry, stakes, fees.due - entry - stakes - others, *[others] * with_others]
    return [*due, fees.paid, fees.owed_by_players, -account.prizes.due]


def _players(accounts: Accounts) -> Section:
    players = [account for account in accounts.players if account.fees.items or account.prizes.items]
    with_others = bool(accounts.cash.passed_deals or accounts.cash.absences)
    figures = [_figures(account, with_others=with_others) for account in players]
    rows: list[list[Value]] = [
        [account.entrant.start_number, account.entrant.name, *as_decimals(each, accounts.currency)]
        for account, each in zip(players, figures, strict=True)
    ]
    if rows:
        rows.append([None, _("Total"), *_totals(figures, accounts.currency)])
    sums = numeric_columns(
        _("Entry fee"),
        _("Stakes"),
        _("Lost games"),
        *[_("Other fees")] * with_others,
        _("Paid"),
        _("Still owed"),
        _("Prizes"),
    )
    return Section(_("Players"), [*numeric_columns(_("No.")), Column(_("Name"), wide=True), *sums], rows)


def debt_headings() -> list[str]:
    return [_("Still to collect"), _("To pay back"), _("Prizes still to pay"), _("Prizes to get back")]


def debts_section(title: str, debts: Iterable[tuple[str, Debts]], currency: Currency) -> Section:
    """By name, of those with whom anything is open."""
    unsettled = [(name, (*each, each.net)) for name, each in debts if any(each)]
    rows: list[list[Value]] = [[name, *as_decimals(each, currency)] for name, each in unsettled]
    if rows:
        rows.append([_("Total"), *_totals([each for _name, each in unsettled], currency)])
    return Section(title, [Column(_("Name"), wide=True), *numeric_columns(*debt_headings(), _("Net"))], rows)


def _entries(accounts: Accounts) -> Section:
    rows: list[list[Value]] = [
        [each.text, accounts.currency.decimal(each.into_box)] for each in accounts.entries
    ]
    return Section(
        _("Other income or costs"), [Column(_("Item"), wide=True), *numeric_columns(_("Amount"))], rows
    )


def _prizes(accounts: Accounts) -> Section:
    with_goods = any(each.goods for each in accounts.prizes)
    columns = [
        Column(_("Prize")),
        *numeric_columns(_("Place")),
        Column(_("Name"), wide=True),
        *[Column(_("Prize in kind"))] * with_goods,
        *numeric_columns(_("Amount")),
    ]
    rows: list[list[Value]] = [
        [
            each.title,
            each.place,
            each.line.name if each.line else "–",
            *[each.goods] * with_goods,
            accounts.currency.decimal(each.amount) if each.amount else None,
        ]
        for each in accounts.prizes
    ]
    provisional = any(each.provisional for each in accounts.prizes)
    return Section(
        _("Prizes"), columns, rows, [_("Not all lists are in, so prizes may change.")] * provisional
    )


def status_line(currencies: Iterable[Currency]) -> str:
    return _("Cash sheet in %(currency)s") % {"currency": ", ".join(each.code for each in currencies)}


def evening_sheet(accounts: Accounts, *, one_table: bool = False) -> Document:
    """A CSV file has `one_table`, the summary, so there it goes on with the other items and the debts."""
    tournament = accounts.tournament
    summary = summary_section(_("Summary"), accounts.cash, accounts.currency, warnings(accounts))
    entries = _entries(accounts)
    if one_table:
        summary.rows.extend([*row, None] for row in entries.rows)
        summary.rows.extend(
            [f"{heading}: {each.entrant.label}", accounts.currency.decimal(sign * amount), None]
            for each in accounts.players
            for heading, sign, amount in zip(debt_headings(), (1, -1, -1, 1), each.debts, strict=True)
            if amount
        )
    debts = debts_section(
        _("Still to settle"),
        ((each.entrant.label, each.debts) for each in accounts.players),
        accounts.currency,
    )
    return Document(
        title=tournament.name,
        club=tournament.club.name,
        date=tournament.date,
        status=status_line([accounts.currency]),
        sections=[
            each for each in (summary, entries, _players(accounts), _prizes(accounts), debts) if each.rows
        ],
        as_json=lambda: cash_json(accounts),
    )
