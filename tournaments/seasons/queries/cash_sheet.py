"""The cash sheet of a season, the same on a page and in a file."""

from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.money.queries.absences import missed_since_last_there
from tournaments.money.queries.accounts import Cash, Debts
from tournaments.money.queries.cash_sheets import (
    as_decimals,
    debt_headings,
    debts_section,
    numeric_columns,
    status_line,
    summary_section,
    warnings,
)
from tournaments.money_rules.amounts import Currency
from tournaments.reports.queries.documents import Column, Document, Section, Value
from tournaments.seasons.models import Season
from tournaments.seasons.queries.books import Book
from tournaments.seasons.queries.cash_shapes import books_json


def _evenings(books: list[Book], *, with_debts: bool) -> Section:
    """`with_debts` adds the other sums that are open, and a row for each player who has any."""
    debt_columns = len(Debts._fields) if with_debts else 1
    with_others = any(book.cash.income or book.cash.costs for book in books)

    def open_sums(debts: Debts, currency: Currency) -> list[Value]:
        return [*as_decimals(debts[:debt_columns], currency), *[currency.code] * (len(books) > 1)]

    def figures(cash: Cash, currency: Currency) -> list[Value]:
        debts = Debts(*(getattr(cash, name) for name in Debts._fields))
        others = [cash.income - cash.costs] * with_others
        sums = (cash.fees, cash.prizes, *others, cash.for_club, cash.in_box)
        return as_decimals(sums, currency) + open_sums(debts, currency)

    sums = numeric_columns(
        _("Fees"), _("Prizes"), *[_("Other")] * with_others, _("For the club"), _("In the cash box")
    )
    rows: list[list[Value]] = []
    for book in books:
        for each in book.evenings:
            day = each.tournament
            rows.append([day.date, day.name, *figures(each.cash, book.currency)])
        rows.append([None, _("Total"), *figures(book.cash, book.currency)])
        rows.extend(
            [None, each.player.name, *[None] * len(sums), *open_sums(each.debts, book.currency)]
            for each in book.players
            if with_debts and any(each.debts)
        )
    columns = [
        Column(_("Date")),
        Column(_("Evening"), wide=True),
        *sums,
        *numeric_columns(*debt_headings()[:debt_columns]),
        *[Column(_("Currency"))] * (len(books) > 1),
    ]
    evenings = (each for book in books for each in book.evenings)
    notes = [f"{each.tournament.name}: {text}" for each in evenings for text in warnings(each)]
    return Section(_("Evenings"), columns, rows, notes)


def _season_players(title: str, book: Book) -> Section:
    rows: list[list[Value]] = [
        [
            each.player.name,
            *as_decimals((each.fees.due, each.fees.paid, each.debts.to_collect, each.won), book.currency),
        ]
        for each in book.players
    ]
    sums = numeric_columns(_("Fees"), _("Paid"), _("Still owed"), _("Prizes"))
    return Section(title, [Column(_("Name"), wide=True), *sums], rows)


def _still_away(title: str, season: Season, book: Book) -> Section:
    """No evening has charged these yet."""
    missed = missed_since_last_there(
        list(season.tournaments.values_list("pk", flat=True)), book.currency.code
    )
    rows: list[list[Value]] = [
        [player.name, missed[player.pk].evenings, book.currency.decimal(missed[player.pk].amount)]
        for player in season.club.players.filter(pk__in=missed).order_by("name")
    ]
    return Section(title, [Column(_("Name"), wide=True), *numeric_columns(_("Evenings"), _("Amount"))], rows)


def season_sheet(season: Season, books: list[Book], *, one_table: bool = False) -> Document:
    sections = [_evenings(books, with_debts=one_table)]
    for book in books:
        code = f" ({book.currency.code})" if len(books) > 1 else ""
        sections.append(summary_section(_("The season") + code, book.cash, book.currency, []))
        sections.append(_season_players(_("Players") + code, book))
        by_name = ((each.player.name, each.debts) for each in book.players)
        if (debts := debts_section(_("Still to settle") + code, by_name, book.currency)).rows:
            sections.append(debts)
        if (away := _still_away(_("Missed evenings, due when they next come") + code, season, book)).rows:
            sections.append(away)
    return Document(
        title=season.name,
        club=season.club.name,
        date=timezone.localdate(),
        status=status_line(book.currency for book in books) if books else _("Cash sheet"),
        sections=sections,
        as_json=lambda: books_json(books),
    )
