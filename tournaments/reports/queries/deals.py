"""Every deal as a row of a sheet, for the club's statistician."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorekeeper.engines.columns import Columns
from scorekeeper.sheets.models import Seat
from scorekeeper.sheets.queries.listing import Line, Listing
from scorekeeper.web.wording import say
from tournaments.events.models import Table, Tournament
from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Column, Document, Section, Value

DEAL_FORMATS = ("xlsx", "csv")
MAX_DEALS = 100_000
_TABLES_AT_A_TIME = 100

# By heading.
Cells = dict[str, Value]


def deals_document(report: Report) -> Document:
    tournament = report.tournament
    assert tournament
    return deals_of(report, [tournament], tournament.name, tournament.date)


def deals_of(report: Report, tournaments: Sequence[Tournament], title: str, date: datetime.date) -> Document:
    """Dropped series count for nothing, so they are left out."""
    tables = Table.objects.filter(series__tournament__in=tournaments, series__dropped=False)
    if not report.internal:
        tables = tables.filter(series__held_back=False)
    count = sum(tables.values_list("sheet__deals_played", flat=True))
    if not count:
        raise LookupError(_("No list has been kept deal by deal. Lists from paper hold only totals."))
    if count > MAX_DEALS:
        raise LookupError(_("A sheet can have %(limit)s deals.") % {"limit": MAX_DEALS})
    if from_paper := tables.filter(sheet__from_paper=True).count():
        report.warning = ngettext(
            "%(count)s list from paper holds only totals, and is left out.",
            "%(count)s lists from paper hold only totals, and are left out.",
            from_paper,
        ) % {"count": from_paper}
    deals = []
    for tournament in tournaments:
        evening: Cells = (
            {} if report.tournament else {_("Played on"): tournament.date, _("Evening"): tournament.name}
        )
        own = tables.filter(series__tournament=tournament, sheet__deals_played__gt=0)
        deals += [(evening | deal, seats) for deal, seats in _deals(own, report.internal)]
        report.show_progress(len(deals), count)
    status = ngettext("%(count)s deal", "%(count)s deals", len(deals)) % {"count": len(deals)}
    return Document(title, report.club.name, date, status, [_section(deals)], as_json=list)


def _deals(tables: QuerySet[Table], internal: bool) -> Iterator[tuple[Cells, list[Value]]]:
    """What each deal was, and then the name and the points of each seat in turn."""
    seats = Prefetch("sheet__seats", Seat.objects.select_related("player"), to_attr="seats_read")
    tables = tables.select_related("series", "sheet__club").prefetch_related(seats)
    for table in tables.order_by("series__number", "number").iterator(_TABLES_AT_A_TIME):
        table.sheet.seat_list = vars(table.sheet)["seats_read"]
        listing = Listing(table.sheet, "french", internal=internal)
        columns = listing.result.game.columns(listing.result.rules, len(listing.names))
        place: Cells = {_("Series"): table.series.number, _("Table"): table.number}
        headings = _headings(columns)
        for line in listing.lines():
            written = columns.written(line.row.scored, line.row.outcome, line.cells)
            # A tick is a 1, so that a spreadsheet can add them up.
            figures = {
                name: 1 if cell == "×" else cell for name, cell in zip(headings, written, strict=False)
            }
            told = {_("Explanation"): line.row.scored.explanation.render(listing.words)}
            by_seat: list[Value] = [
                value
                for name, cell in zip(listing.words.players, line.cells, strict=True)
                for value in (name, cell.points if cell.plays or cell.points else None)
            ]
            yield place | _game(listing, line) | figures | told, by_seat


def _headings(columns: Columns) -> list[str]:
    """The printed list's, after the deal's number. One that comes twice belongs to the one before it."""
    names = [say(column.heading) for column in columns.before]
    return [f"{before}: {name}" if names.count(name) > 1 else name for before, name in pairwise(names)]


def _game(listing: Listing, line: Line) -> Cells:
    position, deal = line.row.position, line.row.scored
    cells: Cells = {_("Deal"): position.number, _("Dealer"): listing.name(position.dealer)}
    if contracts := listing.result.game.contracts:
        declarer = (*deal.won, *deal.lost) if deal.declared else ()
        cells |= {
            _("Declarer"): listing.name(declarer[0]) if declarer else None,
            _("Contract"): contracts[deal.declared].render(listing.words) if deal.declared else None,
            _("Won"): len(deal.won) if declarer else None,
        }
    return cells


def _section(deals: Sequence[tuple[Cells, list[Value]]]) -> Section:
    """An event of several games has the columns of them all."""
    headings = list(dict.fromkeys(heading for cells, _seats in deals for heading in cells))
    width = max(len(seats) for _cells, seats in deals)
    rows = [[*map(cells.get, headings), *seats, *[None] * (width - len(seats))] for cells, seats in deals]
    for seat in range(1, width // 2 + 1):
        headings += [
            each % {"number": seat} for each in (_("Seat %(number)s"), _("Points of seat %(number)s"))
        ]
    columns = [
        Column(heading, numeric=any(isinstance(row[index], int) for row in rows))
        for index, heading in enumerate(headings)
    ]
    return Section(_("All deals"), columns, rows)
